import { setWordAt, transpose, wordAt, type Bits } from '../../core/bits';
import { lengthOf, type Lists } from '../../core/lists';
import { Cache } from '../../core/memoize';
import type { Spread } from '../../graph/model/game';
import type { HandSets } from './hand-sets';

// Makes each move in 32 positions at once. Two players' positions form a square table, with a row for
// the mover's set of hands and a column for the other's. A hit changes only the other's set, so it
// does the same in every row whose mover has that strength. The mover's own move changes only the
// mover's set, so it does the same in every column. A band of 32 rows, or of 32 columns, is held as
// one word for each set, and a move then costs one `|`.

const BAND = 32;

/** Counts the moves of a whole row at once, by adding up a row of counts for each of its mover's strengths. */
function moveCounter(sets: HandSets, ownMoves: Lists, fingers: number): Spread['countMoves'] {
  const { count: n, firstIn, strengths } = sets;
  // A word holds two counts, so that one addition does for both.
  const words = Math.ceil(n / 2);
  const row = new Uint16Array(2 * words);
  const rowWords = new Int32Array(row.buffer);

  /** By strength: the length of each set's list. Each is made when it is first wanted. */
  function lengthsIn(lists: Lists): (strength: number) => Int32Array {
    const known = new Cache<number, Int32Array>(fingers);
    return (strength) =>
      known.get(strength, () => {
        const lengths = new Uint16Array(row.length);
        for (let set = 0; set < n; set++) lengths[set] = lengthOf(lists, set * fingers + strength);
        return new Int32Array(lengths.buffer);
      });
  }
  const hitCounts = lengthsIn(sets.hits);
  const knockOutCounts = lengthsIn(sets.knockOuts);

  function addToRow(counts: Int32Array): void {
    for (let word = 0; word < words; word++) rowWords[word] += counts[word];
  }

  function countRow(mover: number): void {
    row.fill(lengthOf(ownMoves, mover));
    row.fill(0, 0, firstIn);
    if (mover < firstIn) return;
    const strongest = strengths.first[mover];
    addToRow(knockOutCounts(strengths.values[strongest]));
    for (let i = strongest; i < strengths.first[mover + 1]; i++)
      addToRow(hitCounts(strengths.values[i]));
  }

  return (first, last, degree) => {
    for (let mover = Math.floor(first / n); mover * n < last; mover++) {
      countRow(mover);
      const from = Math.max(0, first - mover * n);
      const to = Math.min(n, last - mover * n);
      degree.set(row.subarray(from, to), mover * n + from);
    }
  };
}

export function duelSpread(sets: HandSets, ownMoves: Lists, fingers: number): Spread {
  const { count: n, firstIn, strengths, hits, knockOuts } = sets;
  /** By set: the band's positions before a move, and after it. */
  const before = new Int32Array(n + BAND);
  const after = new Int32Array(n + BAND);
  const square = new Int32Array(BAND);
  /** The strengths that a band's movers have, and for each the rows that have it. */
  const held = new Int32Array(fingers);
  const holders = new Int32Array(fingers);

  /** Fills `before` from a band of rows. */
  function readRows(from: Bits, top: number, height: number): void {
    for (let left = 0; left < n; left += BAND) {
      const width = Math.min(BAND, n - left);
      let any = 0;
      for (let row = 0; row < BAND; row++) {
        square[row] = row < height ? wordAt(from, (top + row) * n + left, width) : 0;
        any |= square[row];
      }
      if (any !== 0) transpose(square);
      for (let column = 0; column < BAND; column++) before[left + column] = square[column];
    }
  }

  /** Adds `after` to a band of rows. */
  function writeRows(to: Bits, top: number, height: number): void {
    for (let left = 0; left < n; left += BAND) {
      let any = 0;
      for (let column = 0; column < BAND; column++) {
        square[column] = after[left + column];
        any |= square[column];
      }
      if (any === 0) continue;
      transpose(square);
      for (let row = 0; row < height; row++) setWordAt(to, (top + row) * n + left, square[row]);
    }
  }

  /** Fills `held` and `holders` from each mover's `most` highest strengths, and gives their length. */
  function listStrengths(top: number, height: number, most: number): number {
    const rowsWith = new Int32Array(fingers);
    for (let row = 0; row < height; row++) {
      const first = strengths.first[top + row];
      const end = Math.min(first + most, strengths.first[top + row + 1]);
      for (let i = first; i < end; i++) rowsWith[strengths.values[i]] |= 1 << row;
    }
    let count = 0;
    for (let strength = 1; strength < fingers; strength++) {
      if (rowsWith[strength] === 0) continue;
      held[count] = strength;
      holders[count++] = rowsWith[strength];
    }
    return count;
  }

  /** Makes one table's hits, with the first `count` strengths of `held`. */
  function hitWith({ first, values }: Lists, count: number): void {
    for (let other = firstIn; other < n; other++) {
      const movers = before[other];
      if (movers === 0) continue;
      for (let place = 0; place < count; place++) {
        // There may be none, but a test for that costs about as much as it saves.
        const hitters = movers & holders[place];
        const list = other * fingers + held[place];
        for (let i = first[list], end = first[list + 1]; i < end; i++) after[values[i]] |= hitters;
      }
    }
  }

  /** The hits of a band of movers. The victim moves next, so the band becomes one of columns. */
  function markHits(from: Bits, to: Bits, top: number, height: number): void {
    readRows(from, top, height);
    after.fill(0);
    hitWith(hits, listStrengths(top, height, fingers));
    hitWith(knockOuts, listStrengths(top, height, 1));
    for (let victim = 0; victim < n; victim++)
      if (after[victim] !== 0) setWordAt(to, victim * n + top, after[victim]);
  }

  /** Every mover's own moves, against a band of others. They move next, so the band becomes one of rows. */
  function markOwnMoves(from: Bits, to: Bits, left: number, width: number): void {
    const { first, values } = ownMoves;
    after.fill(0);
    for (let mover = firstIn; mover < n; mover++) {
      const others = wordAt(from, mover * n + left, width);
      if (others === 0) continue;
      for (let i = first[mover], end = first[mover + 1]; i < end; i++) after[values[i]] |= others;
    }
    writeRows(to, left, width);
  }

  return {
    parts: Math.ceil((n - firstIn) / BAND),
    mark(part, from, to) {
      const start = firstIn + part * BAND;
      const width = Math.min(BAND, n - start);
      markHits(from, to, start, width);
      markOwnMoves(from, to, start, width);
    },
    countMoves: moveCounter(sets, ownMoves, fingers),
  };
}
