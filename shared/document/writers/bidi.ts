// The order of mixed text, by Unicode's bidirectional algorithm.
import bidiFactory from 'bidi-js';
import { lazily } from '../../core/memoize';
import { MOVE_ARROW, readsFromRight, RIGHT_TO_LEFT } from '../../figure/direction';

/** A character, with the marks and the joiners that follow it. */
const CLUSTER = /[^][\p{M}\u200c\u200d]*/gu;

export interface Cluster {
  text: string;
  /** How deeply it lies in changes of direction. Text at an odd level runs from right to left. */
  level: number;
}

const bidi = lazily(bidiFactory);

/** The library reads 16-bit units, so each cluster is shown to it as one unit of the same direction. */
function standIn(cluster: string): string {
  const [character] = cluster;
  if (character === MOVE_ARROW) return 'a';
  if (character.length === 1) return character;
  return /\p{L}/u.test(character) ? 'a' : '•';
}

/** A line's clusters as they were typed, and their indices as they stand from left to right. */
export function orderLine(line: string): { clusters: Cluster[]; order: number[] } {
  const texts = line.match(CLUSTER) ?? [];
  if (!RIGHT_TO_LEFT.test(line))
    return { clusters: texts.map((text) => ({ text, level: 0 })), order: [...texts.keys()] };

  const units = texts.map(standIn).join('');
  const embedding = bidi().getEmbeddingLevels(units, readsFromRight(line) ? 'rtl' : 'ltr');
  return {
    clusters: texts.map((text, index) => ({ text, level: embedding.levels[index] })),
    order: bidi().getReorderedIndices(units, embedding),
  };
}

/** In text that runs from the right, a bracket faces the other way. */
export function mirrored({ text, level }: Cluster): string {
  return level % 2 === 1 ? (bidi().getMirroredCharacter(text) ?? text) : text;
}
