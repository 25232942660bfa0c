import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from './files';

/** What the first release wrote, printed and answered. The README there describes each file. */
export const RELEASE = path.join(ROOT, 'tests/fixtures/release-1');

export function readRecording(name) {
  return JSON.parse(fs.readFileSync(path.join(RELEASE, name), 'utf8'));
}

/**
 * GraphML now marks the start on its node, since yEd gives nodes new ids. The two recordings of such
 * a file are compared without that mark, which tests/electron/warnings.test.ts checks.
 */
function withoutStartMark(text) {
  return text.replace(/<key id="node_is_start".*\n|<data key="node_is_start">true<\/data>/g, '');
}

/** Puts a text in the form of its recording: its lines or, for a long one, its digest. */
export function inFormOf(recorded, text) {
  if (Array.isArray(recorded)) return text.split('\n');
  return { sha256: createHash('sha256').update(withoutStartMark(text)).digest('hex') };
}

/** Takes out the `attr.type` that the two yFiles keys of a GraphML file have gained, for Gephi. */
export function withoutGraphicsTypes(text) {
  return text.replace(/(yfiles\.type="\w+") attr\.type="string"/g, '$1');
}
