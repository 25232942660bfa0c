import { lowestIn } from '../../core/bits';
import type { Stage } from '../stages';
import { countFillings, cutInTwo, halfOf, kindOf, type Half } from './halves';
import { NO_NUMBER, type Numbering } from './numbering';
import { arrangementsIn, type Pile } from './piles';

// Numbers every way to arrange each stage's pieces, with no list of positions. A *block* is a stage
// and a kind of high filling, which settle the low kind too. Its positions are a table, with a row
// for each high filling and a column for each low one.

/** A half has a table with an entry for each of its fillings. */
const MAX_FILLINGS = 3 ** 13;
/** A table of where blocks begin has an entry for every 2^7 positions. */
const COARSE_BITS = 7;

/** How many positions a ranking of these stages has. */
export function rankedSize(piles: readonly Pile[], stages: readonly Stage[]): number {
  const ways = arrangementsIn(piles.map(({ length }) => length));
  return stages.reduce((sum, { counts: [a, b] }) => sum + ways[a][b], 0);
}

export function canRank(piles: readonly Pile[], shared: boolean): boolean {
  return countFillings(cutInTwo(piles, shared)[0], shared) <= MAX_FILLINGS;
}

/** A block's entries: its first position, the one after its last, its width, its stage, where its two kinds' fillings begin, and its high kind. */
export const FIRST = 0;
const END = 1;
export const WIDTH = 2;
export const STAGE = 3;
export const LOW = 4;
export const HIGH = 5;
export const KIND = 6;
export const BLOCK_SIZE = 7;

interface Blocks {
  size: number;
  /** The positions where A moves come first. */
  sizeOfA: number;
  blocks: Int32Array;
  /** Where a block's entries are: by stage and high kind, and by its first position, coarsely. */
  blockOfKind: Int32Array;
  blockNear: Int32Array;
}

function countOf({ sites, countOfKind }: Half, a: number, b: number): number {
  return a + b > sites ? 0 : countOfKind[kindOf(sites, a, b)];
}

function blocksOf(low: Half, high: Half, stages: readonly Stage[]): Blocks {
  const kinds = high.firstOfKind.length;
  const blocks: number[] = [];
  const blockOfKind = new Int32Array(stages.length * kinds);
  const byMover = Array.from(stages.keys()).sort(
    (one, other) => stages[one].mover - stages[other].mover,
  );
  let size = 0;
  let sizeOfA = 0;
  for (const stage of byMover) {
    const [a, b] = stages[stage].counts;
    for (let highA = 0; highA <= a; highA++) {
      for (let highB = 0; highB <= b; highB++) {
        const width = countOf(low, a - highA, b - highB);
        const count = width * countOf(high, highA, highB);
        if (count === 0) continue;
        const kind = kindOf(high.sites, highA, highB);
        const lowFirst = low.firstOfKind[kindOf(low.sites, a - highA, b - highB)];
        blockOfKind[stage * kinds + kind] = blocks.length;
        blocks.push(size, size + count, width, stage, lowFirst, high.firstOfKind[kind], kind);
        size += count;
      }
    }
    if (stages[stage].mover === 0) sizeOfA = size;
  }
  const blockNear = new Int32Array(Math.ceil(size / 2 ** COARSE_BITS));
  for (let entry = 0, block = 0; entry < blockNear.length; entry++) {
    while (blocks[block + END] <= entry << COARSE_BITS) block += BLOCK_SIZE;
    blockNear[entry] = block;
  }
  return { size, sizeOfA, blocks: Int32Array.from(blocks), blockOfKind, blockNear };
}

/** By each set of `count` sites from the `first`: what they weigh in the low half and in the high, in a pair. */
function weightTable(low: Half, high: Half, first: number, count: number): Int32Array {
  const table = new Int32Array(2 * 2 ** count);
  for (let mask = 1; mask < 2 ** count; mask++) {
    const site = first + lowestIn(0, mask);
    const others = mask & (mask - 1);
    table[2 * mask] = table[2 * others] + low.weights[site];
    table[2 * mask + 1] = table[2 * others + 1] + high.weights[site];
  }
  return table;
}

export interface Ranking extends Numbering {
  low: Half;
  high: Half;
  blocks: Int32Array;
  /** Where the entries are of a position's block, and of that of a stage and a high kind. */
  blockAt: (position: number) => number;
  blockOf: (stage: number, kind: number) => number;
}

export function rankingOf(
  piles: readonly Pile[],
  shared: boolean,
  stages: readonly Stage[],
): Ranking {
  const [low, high] = cutInTwo(piles, shared).map((half) => halfOf(half, shared));
  const { size, sizeOfA, blocks, blockOfKind, blockNear } = blocksOf(low, high, stages);
  // The solver's time is spent below, where a constant is quicker to reach than an object's field.
  const { places: lowPlaces, pieces: lowPieces, occupied: lowOccupied } = low;
  const { places: highPlaces, pieces: highPieces, occupied: highOccupied, kinds } = high;
  const kindCount = high.firstOfKind.length;
  const stageCount = stages.length;
  const sites = low.sites + high.sites;
  const mayFloat = piles.length < sites;
  const split = Math.ceil(sites / 2);
  const earlySites = (1 << split) - 1;
  const early = weightTable(low, high, 0, split);
  const late = weightTable(low, high, split, sites - split);

  function blockAt(position: number): number {
    let block = blockNear[position >> COARSE_BITS];
    while (blocks[block + END] <= position) block += BLOCK_SIZE;
    return block;
  }

  return {
    size,
    low,
    high,
    blocks,
    blockAt,
    blockOf: (stage, kind) => blockOfKind[stage * kindCount + kind],
    moverAt: (position) => (position < sizeOfA ? 0 : 1),
    load(position, state) {
      const block = blockAt(position);
      const offset = position - blocks[block + FIRST];
      const width = blocks[block + WIDTH];
      const row = (offset / width) | 0;
      const lower = 2 * (blocks[block + LOW] + offset - row * width);
      const higher = 2 * (blocks[block + HIGH] + row);
      state[0] = lowPieces[lower] | highPieces[higher];
      state[1] = lowPieces[lower + 1] | highPieces[higher + 1];
      state[2] = blocks[block + STAGE];
    },
    numberOf(a, b, stage) {
      if (stage >= stageCount) return NO_NUMBER;
      const earlyA = 2 * (a & earlySites);
      const earlyB = 2 * (b & earlySites);
      const lateA = 2 * (a >>> split);
      const lateB = 2 * (b >>> split);
      const lowCode = early[earlyA] + late[lateA] + 2 * (early[earlyB] + late[lateB]);
      const highCode =
        early[earlyA + 1] + late[lateA + 1] + 2 * (early[earlyB + 1] + late[lateB + 1]);
      // A typed position may have a piece with a gap under it, and so another's code.
      if (mayFloat && (lowOccupied[lowCode] | highOccupied[highCode]) !== (a | b)) return NO_NUMBER;
      const block = blockOfKind[stage * kindCount + kinds[highCode]];
      return (
        blocks[block + FIRST] + highPlaces[highCode] * blocks[block + WIDTH] + lowPlaces[lowCode]
      );
    },
  };
}
