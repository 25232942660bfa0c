import { lowestIn, setBit, setWordAt, wordAt, type Bits } from '../../core/bits';
import { lengthOf, type Lists } from '../../core/lists';
import type { Spread } from '../../graph/model/game';
import type { HandSets } from './hand-sets';

// Makes each move in 32 positions at once. Two players' positions form a square table, with a row for
// the mover's set of hands and a column for the other's. A hit changes only the other's set, so it
// does the same in every row whose mover has that strength. The mover's own move changes only the
// mover's set, so it does the same in every column. A band of 32 rows, or of 32 columns, is held as
// one word for each set, and a move then costs one `|`.

const BAND = 32;

/** Adds a word to the result of every move in one list. */
function moveWord({ first, values }: Lists, list: number, word: number, results: Int32Array): void {
  for (let i = first[list], end = first[list + 1]; i < end; i++) results[values[i]] |= word;
}

export function duelSpread(sets: HandSets, fingers: number): Spread {
  const { count: n, firstIn, strengths, hits, knockOuts, ownMoves } = sets;
  const { first: firstStrength, values: strengthAt } = strengths;
  /** By set: the band's positions before a move, and after it. */
  const before = new Int32Array(n);
  const after = new Int32Array(n);

  /** By strength: which of a band's movers have it. */
  function holdersOf(top: number, width: number): Int32Array {
    const holders = new Int32Array(fingers);
    for (let row = 0; row < width; row++)
      for (let i = firstStrength[top + row]; i < firstStrength[top + row + 1]; i++)
        holders[strengthAt[i]] |= 1 << row;
    return holders;
  }

  /** Fills `before` from a band of rows. */
  function readRows(from: Bits, top: number, width: number): void {
    before.fill(0);
    for (let row = 0; row < width; row++) {
      for (let left = 0; left < n; left += BAND) {
        const word = wordAt(from, (top + row) * n + left, Math.min(BAND, n - left));
        for (let rest = word; rest !== 0; rest &= rest - 1)
          before[left + lowestIn(0, rest)] |= 1 << row;
      }
    }
  }

  /** The hits of a band of movers. The victim moves next, so the band becomes one of columns. */
  function markHits(from: Bits, to: Bits, top: number, width: number): void {
    const holders = holdersOf(top, width);
    readRows(from, top, width);
    after.fill(0);
    for (let other = firstIn; other < n; other++) {
      if (before[other] === 0) continue;
      for (let strength = 1; strength < fingers; strength++) {
        const hitters = before[other] & holders[strength];
        if (hitters === 0) continue;
        moveWord(hits, other * fingers + strength, hitters, after);
        moveWord(knockOuts, other * fingers + strength, hitters, after);
      }
    }
    for (let victim = 0; victim < n; victim++)
      if (after[victim] !== 0) setWordAt(to, victim * n + top, after[victim]);
  }

  /** Every mover's own moves, against a band of others. They move next, so the band becomes one of rows. */
  function markOwnMoves(from: Bits, to: Bits, left: number, width: number): void {
    after.fill(0);
    for (let mover = firstIn; mover < n; mover++) {
      const others = wordAt(from, mover * n + left, width);
      if (others !== 0) moveWord(ownMoves, mover, others, after);
    }
    for (let result = 0; result < n; result++)
      for (let rest = after[result]; rest !== 0; rest &= rest - 1)
        setBit(to, (left + lowestIn(0, rest)) * n + result);
  }

  return {
    parts: Math.ceil((n - firstIn) / BAND),
    mark(part, from, to) {
      const start = firstIn + part * BAND;
      const width = Math.min(BAND, n - start);
      markHits(from, to, start, width);
      markOwnMoves(from, to, start, width);
    },
    countMoves(position) {
      const mover = (position / n) | 0;
      const other = position - mover * n;
      if (mover < firstIn || other < firstIn) return 0;
      const row = other * fingers;
      let count =
        lengthOf(ownMoves, mover) + lengthOf(knockOuts, row + strengthAt[firstStrength[mover]]);
      for (let i = firstStrength[mover], end = firstStrength[mover + 1]; i < end; i++)
        count += lengthOf(hits, row + strengthAt[i]);
      return count;
    },
  };
}
