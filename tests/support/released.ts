import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from './files';

/** What the first release wrote, printed and answered. The README there describes each file. */
export const RELEASE = path.join(ROOT, 'tests/fixtures/release-1');

export function readRecording(name) {
  return JSON.parse(fs.readFileSync(path.join(RELEASE, name), 'utf8'));
}

/** Puts a text in the form of its recording: its lines or, for a long one, its digest. */
export function inFormOf(recorded, text) {
  if (Array.isArray(recorded)) return text.split('\n');
  return { sha256: createHash('sha256').update(text).digest('hex') };
}

/** Takes out the `attr.type` that the two yFiles keys of a GraphML file have gained, for Gephi. */
export function withoutGraphicsTypes(text) {
  return text.replace(/(yfiles\.type="\w+") attr\.type="string"/g, '$1');
}
