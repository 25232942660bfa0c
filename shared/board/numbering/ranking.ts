import { bitCount } from '../../core/bits';
import type { Stage } from '../stages';
import { NO_NUMBER, type Numbering } from './numbering';

// Numbers every way to arrange each stage's pieces, with no list of positions. The board is cut into
// a low half and a high half. A *filling* is an arrangement of one half, and its *kind* is how many
// pieces each side has there. A *block* is a stage and a kind of high filling, which settle the low
// kind too. Its positions are a table, with a row for each high filling and a column for each low one.

/** A half has a table with an entry for each of its fillings. */
const MAX_FILLINGS = 3 ** 13;
/** A table of where blocks begin has an entry for every 2^7 positions. */
const COARSE_BITS = 7;

function choose(all: number, some: number): number {
  let ways = 1;
  for (let step = 1; step <= some; step++) ways = (ways * (all - some + step)) / step;
  return Math.round(ways);
}

function arrangements(sites: number, a: number, b: number): number {
  return a < 0 || b < 0 || a + b > sites ? 0 : choose(sites, a) * choose(sites - a, b);
}

/** How many positions a ranking of these stages has. */
export function rankedSize(sites: number, stages: readonly Stage[]): number {
  return stages.reduce((sum, { counts }) => sum + arrangements(sites, ...counts), 0);
}

/** A site is free or has a piece, of which there are two sorts unless they are shared. */
function radixOf(shared: boolean): number {
  return shared ? 2 : 3;
}

export function canRank(sites: number, shared: boolean): boolean {
  return radixOf(shared) ** Math.ceil(sites / 2) <= MAX_FILLINGS;
}

interface Half {
  sites: number;
  /** By mask: the number with those digits. A filling's *code* is that of A's pieces, and twice B's. */
  digits: Int32Array;
  /** By code: its kind, and its place among those of its kind. */
  kinds: Uint16Array;
  places: Int32Array;
  /** A's pieces in the low 16 bits and B's in the high, with each kind together from `firstOfKind`. */
  fillings: Int32Array;
  firstOfKind: Int32Array;
}

function kindOf(sites: number, a: number, b: number): number {
  return a * (sites + 1) + b;
}

function halfOf(sites: number, shared: boolean): Half {
  const radix = radixOf(shared);
  const masks = 2 ** sites;
  const digits = new Int32Array(masks);
  for (let mask = 1; mask < masks; mask++) digits[mask] = radix * digits[mask >> 1] + (mask & 1);

  const firstOfKind = new Int32Array((sites + 1) ** 2);
  let total = 0;
  for (let a = 0; a <= sites; a++) {
    for (let b = 0; b <= (shared ? 0 : sites); b++) {
      firstOfKind[kindOf(sites, a, b)] = total;
      total += arrangements(sites, a, b);
    }
  }

  const places = new Int32Array(total);
  const fillings = new Int32Array(total);
  const kinds = new Uint16Array(total);
  const seen = new Int32Array(firstOfKind.length);
  for (let a = 0; a < masks; a++) {
    const free = shared ? 0 : (masks - 1) & ~a;
    const countOfA = bitCount(a);
    let b = 0;
    do {
      const code = digits[a] + 2 * digits[b];
      const kind = kindOf(sites, countOfA, bitCount(b));
      kinds[code] = kind;
      places[code] = seen[kind]++;
      fillings[firstOfKind[kind] + places[code]] = a | (b << 16);
      // The next subset of the free sites.
      b = (b - free) & free;
    } while (b !== 0);
  }
  return { sites, digits, kinds, places, fillings, firstOfKind };
}

/** A block's entries: its first position, the one after its last, its width, its stage, and where its two kinds' fillings begin. */
const FIRST = 0;
const END = 1;
const WIDTH = 2;
const STAGE = 3;
const LOW = 4;
const HIGH = 5;
const BLOCK_SIZE = 6;

interface Blocks {
  size: number;
  blocks: Int32Array;
  /** Where a block's entries are: by stage and high kind, and by its first position, coarsely. */
  blockOfKind: Int32Array;
  blockNear: Int32Array;
}

/** The positions where A moves come first. */
function blocksOf(low: Half, high: Half, stages: readonly Stage[]): Blocks {
  const kinds = high.firstOfKind.length;
  const blocks: number[] = [];
  const blockOfKind = new Int32Array(stages.length * kinds);
  const byMover = Array.from(stages.keys()).sort(
    (one, other) => stages[one].mover - stages[other].mover,
  );
  let size = 0;
  for (const stage of byMover) {
    const [a, b] = stages[stage].counts;
    for (let highA = 0; highA <= a; highA++) {
      for (let highB = 0; highB <= b; highB++) {
        const width = arrangements(low.sites, a - highA, b - highB);
        const count = width * arrangements(high.sites, highA, highB);
        if (count === 0) continue;
        const highKind = kindOf(high.sites, highA, highB);
        const lowFirst = low.firstOfKind[kindOf(low.sites, a - highA, b - highB)];
        blockOfKind[stage * kinds + highKind] = blocks.length;
        blocks.push(size, size + count, width, stage, lowFirst, high.firstOfKind[highKind]);
        size += count;
      }
    }
  }
  const blockNear = new Int32Array(Math.ceil(size / 2 ** COARSE_BITS));
  for (let entry = 0, block = 0; entry < blockNear.length; entry++) {
    while (blocks[block + END] <= entry << COARSE_BITS) block += BLOCK_SIZE;
    blockNear[entry] = block;
  }
  return { size, blocks: Int32Array.from(blocks), blockOfKind, blockNear };
}

export function rankingOf(sites: number, shared: boolean, stages: readonly Stage[]): Numbering {
  const low = halfOf(Math.ceil(sites / 2), shared);
  const high = sites % 2 === 0 ? low : halfOf(sites >> 1, shared);
  const { size, blocks, blockOfKind, blockNear } = blocksOf(low, high, stages);
  // The solver's time is spent below, where a constant is quicker to reach than an object's field.
  const { sites: split, digits, places: lowPlaces, fillings: lowFillings } = low;
  const { kinds: highKinds, places: highPlaces, fillings: highFillings } = high;
  const kindCount = high.firstOfKind.length;
  const stageCount = stages.length;
  const lowSites = (1 << split) - 1;
  const sizeOfA = rankedSize(
    sites,
    stages.filter(({ mover }) => mover === 0),
  );
  return {
    size,
    moverAt: (position) => (position < sizeOfA ? 0 : 1),
    load(position, state) {
      let block = blockNear[position >> COARSE_BITS];
      while (blocks[block + END] <= position) block += BLOCK_SIZE;
      const offset = position - blocks[block + FIRST];
      const width = blocks[block + WIDTH];
      const row = (offset / width) | 0;
      const lower = lowFillings[blocks[block + LOW] + offset - row * width];
      const higher = highFillings[blocks[block + HIGH] + row];
      state[0] = (lower & 0xffff) | ((higher & 0xffff) << split);
      state[1] = (lower >>> 16) | ((higher >>> 16) << split);
      state[2] = blocks[block + STAGE];
    },
    numberOf(a, b, stage) {
      if (stage >= stageCount) return NO_NUMBER;
      const lowCode = digits[a & lowSites] + 2 * digits[b & lowSites];
      const highCode = digits[a >>> split] + 2 * digits[b >>> split];
      const block = blockOfKind[stage * kindCount + highKinds[highCode]];
      return (
        blocks[block + FIRST] + highPlaces[highCode] * blocks[block + WIDTH] + lowPlaces[lowCode]
      );
    },
  };
}
