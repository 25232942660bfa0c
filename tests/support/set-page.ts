import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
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

/** Opens a page on a phone with no network. `faults` gathers its errors, and any request but for itself. */
export async function onPhone(chromium, file, hash = '') {
  const context = await chromium.newContext({
    viewport: { width: 360, height: 740 },
    isMobile: true,
    hasTouch: true,
    offline: true,
  });
  const { href } = pathToFileURL(file);
  const faults = [];
  context.on('request', (request) => request.url().startsWith(href) || faults.push(request.url()));
  context.on('weberror', (failure) => faults.push(failure.error()));
  context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  const page = await context.newPage();
  await page.goto(href + hash);
  return { context, page, faults };
}
