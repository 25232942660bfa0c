import { lengthOf, type Lists } from '../../core/lists';
import { Cache } from '../../core/memoize';
import type { Spread } from '../../graph/model/game';
import type { HandSets } from './hand-sets';

// Counts the moves of a whole row of two players' positions, which is one mover against every other.
// Each of the mover's strengths adds its own row of counts, whatever their other hands are.

/** How many hits one strength has on each set of hands. */
interface HitCounts {
  /** The counts, as several to a word, so that one addition does for them all. */
  words: Int32Array;
  /** By set: the sum of the counts before it. */
  before: Uint32Array;
}

/** `mostMoves` is as many as any position has. */
export function moveCounter(
  sets: HandSets,
  ownMoves: Lists,
  fingers: number,
  mostMoves: number,
): Spread['countMoves'] {
  const { count: n, firstIn, strengths, hits, knockOuts } = sets;
  const Row = mostMoves <= 0xff ? Uint8Array : Uint16Array;
  const row = new Row(4 * Math.ceil(n / 4));
  const rowWords = new Int32Array(row.buffer);
  const known = new Cache<number, HitCounts>();

  /** Only the mover's strongest hand counts the knock-outs. */
  function countHits(strength: number, isStrongest: boolean): HitCounts {
    const counts = new Row(row.length);
    const before = new Uint32Array(n + 1);
    for (let set = 0; set < n; set++) {
      const list = set * fingers + strength;
      const knockOutCount = lengthOf(knockOuts, list);
      counts[set] = lengthOf(hits, list) + (isStrongest ? knockOutCount : 0);
      before[set + 1] = before[set] + counts[set];
    }
    return { words: new Int32Array(counts.buffer), before };
  }

  function addToRow(words: Int32Array): void {
    // Named outside the loop, it is a constant to V8.
    const sum = rowWords;
    for (let word = 0; word < sum.length; word++) sum[word] += words[word];
  }

  /** Fills `row`, and gives its sum from `from` up to `to`. */
  function countRow(mover: number, from: number, to: number): number {
    const own = lengthOf(ownMoves, mover);
    row.fill(own);
    row.fill(0, 0, firstIn);
    let sum = own * (Math.max(to, firstIn) - Math.max(from, firstIn));
    const strongest = strengths.first[mover];
    for (let i = strongest; i < strengths.first[mover + 1]; i++) {
      const strength = strengths.values[i];
      const key = i === strongest ? -strength : strength;
      const { words, before } = known.get(key, () => countHits(strength, i === strongest));
      addToRow(words);
      sum += before[to] - before[from];
    }
    return sum;
  }

  return (first, last, degree) => {
    let moves = 0;
    for (let mover = Math.floor(first / n); mover * n < last; mover++) {
      const from = Math.max(0, first - mover * n);
      const to = Math.min(n, last - mover * n);
      moves += countRow(mover, from, to);
      degree.set(row.subarray(from, to), mover * n + from);
    }
    return moves;
  };
}
