import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { expect } from 'vitest';
import { ROOT } from './files';

/** What the first release wrote and printed. The README there describes each file. */
export const RELEASE = path.join(ROOT, 'tests/fixtures/release-1');

/** The studies and the profile that the second release wrote, with its verdicts on them. */
export const RELEASE_2 = path.join(ROOT, 'tests/fixtures/release-2');

/** Takes out the `attr.type` that the two yFiles keys of a GraphML file have gained, for Gephi. */
function withoutGraphicsTypes(text) {
  return text.replace(/(yfiles\.type="\w+") attr\.type="string"/g, '$1');
}

/**
 * GraphML now marks the start on its node, since yEd gives nodes new ids. It is compared without
 * that mark, which tests/electron/warnings.test.ts checks, and without the places, sizes and looks of its nodes.
 */
function graphIn(graphml) {
  return withoutGraphicsTypes(graphml)
    .replace(/<key id="node_is_start".*\n|<data key="node_is_start">true<\/data>/g, '')
    .replace(/(<y:Geometry|<data key="node_[xy]">)[^<]*/g, '$1')
    .replace(/(<y:(Fill|BorderStyle|Shape) |<data key="node_[rgb]">)[^<]*/g, '$1')
    .replace(/ fontSize="\d+"/g, '');
}

/** The labels of a picture's nodes, moves and payoffs. Its longer words depend on its layout. */
function labelsIn(svg) {
  const texts = Array.from(svg.matchAll(/<text [^>]*>([^<]*)</g), ([, text]) => text);
  return [
    ...new Set(texts.filter((text) => /^.{1,5}$/.test(text) && !/^(in |over)|\.$/.test(text))),
  ].sort();
}

const digestOf = (text) => createHash('sha256').update(text).digest('hex');

/** Puts a text in the form of its recording: its lines or, for a long one, its digest. */
function inFormOf(recorded, text) {
  return Array.isArray(recorded) ? text.split('\n') : { sha256: digestOf(text) };
}

/** The files that have a layout, by their digests. Layouts may improve, so only their content is compared. */
const LAID_OUT = new Map(
  ['network.graphml', 'network.svg', 'poker.svg'].map((name) => {
    const text = fs.readFileSync(path.join(RELEASE, name), 'utf8');
    return [digestOf(text), { text, contentOf: name.endsWith('.svg') ? labelsIn : graphIn }];
  }),
);

/** A DOT file's colours, its shapes and the key to them may improve. Its graph and its facts may not. */
function withoutLooks(line) {
  return line.replace(/\\n(Box|Wide base): [^"]*|(shape|style|fillcolor|fontcolor)="[^"]*", /g, '');
}

export function expectAsRecorded(recorded, text) {
  const released = LAID_OUT.get(recorded.sha256);
  if (released) expect(released.contentOf(text)).toEqual(released.contentOf(released.text));
  else if (text.startsWith('digraph'))
    expect(text.split('\n').map(withoutLooks)).toEqual(recorded.map(withoutLooks));
  else expect(inFormOf(recorded, withoutGraphicsTypes(text))).toEqual(recorded);
}

/** Leaves out the games that were not recorded, and each one's options and presets that come after those that were. */
export function withoutLaterEntries(games, recorded) {
  const released = games.filter(({ name }) => recorded.some((game) => game.name === name));
  return released.map((game, index) => ({
    ...game,
    options: game.options.slice(0, recorded[index].options.length),
    presets: game.presets.slice(0, recorded[index].presets.length),
  }));
}
