import { hasBit, lowestIn, setBit } from '../../core/bits';
import { ListBuilder } from '../../core/lists';
import type { Spread } from '../../graph/model/game';
import type { Coding } from './codings';
import type { Numbered } from './list-rules';
import { sum, type Numbers } from './numbers';

// Games of ordered heaps, where a move takes any one amount from each heap of a group. The moves of
// one group lie along a line: their numbers are a fixed stride apart.

/** A solve takes about this many steps along each of a position's lines. */
export const STEPS_PER_LINE = 2;

const DOWN = -1;
const UP = 1;
type Direction = typeof DOWN | typeof UP;

interface Lines {
  /** By group: how far a position's number falls when one is taken from each of its heaps. */
  strides: Int32Array;
  /** By group: how many steps its line has from a position. The next call overwrites them. */
  lengthsFrom(position: number, direction: Direction): Int32Array;
}

function linesOf(coding: Coding, bound: Numbers, groups: Numbers[]): Lines {
  const strides = Int32Array.from(groups, (heaps) =>
    sum(heaps.map((heap) => coding.drop(heap, 0))),
  );
  const builder = new ListBuilder();
  for (const heaps of groups) builder.add(heaps);
  const { first, values: members } = builder.finish();
  const max = Int32Array.from(bound);
  // By heap: how far it can go.
  const room = new Int32Array(bound.length);
  const lengths = new Int32Array(groups.length);
  return {
    strides,
    lengthsFrom(position, direction) {
      for (let heap = 0, rest = position | 0; heap < max.length; heap++) {
        const higher = (rest / (max[heap] + 1)) | 0;
        const size = rest - higher * (max[heap] + 1);
        room[heap] = direction === UP ? max[heap] - size : size;
        rest = higher;
      }
      for (let group = 0; group < lengths.length; group++) {
        let length = room[members[first[group]]];
        for (let i = first[group] + 1; i < first[group + 1]; i++)
          length = Math.min(length, room[members[i]]);
        lengths[group] = length;
      }
      return lengths;
    },
  };
}

function listAlong(lines: Lines, position: number, direction: Direction, out: Uint32Array): number {
  const lengths = lines.lengthsFrom(position, direction);
  let count = 0;
  for (let group = 0; group < lengths.length; group++) {
    const stride = direction * lines.strides[group];
    for (let to = position, left = lengths[group]; left > 0; left--) {
      to += stride;
      out[count++] = to;
    }
  }
  return count;
}

/**
 * Each part is one word of the set. A line is followed only as far as the next member of the set,
 * which marks the rest of it. So a whole generation goes down each line once.
 */
function spreadAlong(lines: Lines, size: number): Spread {
  return {
    parts: Math.ceil(size / 32),
    falling: true,
    mark(word, from, marks) {
      for (let rest = from[word]; rest !== 0; rest &= rest - 1) {
        const position = lowestIn(word, rest);
        const lengths = lines.lengthsFrom(position, DOWN);
        for (let group = 0; group < lengths.length; group++) {
          for (let to = position, left = lengths[group]; left > 0; left--) {
            to -= lines.strides[group];
            setBit(marks, to);
            if (hasBit(from, to)) break;
          }
        }
      }
    },
    countMoves(first, last, degree) {
      let moves = 0;
      for (let position = first; position < last; position++) {
        const lengths = lines.lengthsFrom(position, DOWN);
        let count = 0;
        for (let group = 0; group < lengths.length; group++) count += lengths[group];
        degree[position] = count;
        moves += count;
      }
      return moves;
    },
  };
}

export function numberedLines(coding: Coding, bound: Numbers, groups: Numbers[]): Numbered {
  const lines = linesOf(coding, bound, groups);
  const mostPredecessors = sum(
    groups.map((heaps) => Math.min(...heaps.map((heap) => bound[heap]))),
  );
  return {
    successors: (position, out) => listAlong(lines, position, DOWN, out),
    predecessors: (position, out) => listAlong(lines, position, UP, out),
    mostPredecessors,
    spread: spreadAlong(lines, coding.size),
  };
}
