import fs from 'node:fs';
import path from 'node:path';
import { inflateRawSync } from 'node:zlib';
import { formatStudy } from '../../shared/study/file';
import { newStudyData } from '../../shared/study/schema';
import { plyscope } from './process';

/** Saves sets as a study, and runs `plyscope exercises` on it. */
export function exportSets(folder, sets, ...args) {
  const study = path.join(folder, 'sets.plyscope');
  const file = path.join(folder, 'set.html');
  fs.writeFileSync(study, formatStudy(newStudyData({ sets })));
  return { file, ...plyscope('exercises', study, ...args, '--output', file) };
}

/** What a page's player is given. */
export function dataIn(file) {
  const [, packed] = /id="data"[^>]*>([^<]*)/.exec(fs.readFileSync(file, 'utf8'));
  return JSON.parse(inflateRawSync(Buffer.from(packed, 'base64')).toString());
}
