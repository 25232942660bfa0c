// A part of a sum whose rules have heaps that split. Each heap is valued once, so it needs no graph.
import { nimSum, sum } from '../../games/impartial/numbers';
import { mex } from '../algebra/value';
import { memoize } from '../../core/memoize';
import { heapsKey } from '../../games/own/game';
import type { HeapMoves } from '../../graph/model/move-graph';
import type { Algebra } from '../algebra/algebra';
import type { Summand } from '../model/summand';

/** A picture has room for this many heaps. */
const MAX_DRAWN = 40;

function valueOfHeaps(heaps: number[], values: Map<number, number>): number {
  return nimSum(heaps.map((heap) => values.get(heap) ?? 0));
}

/** A move leaves only smaller heaps, so they are valued in order of size. */
const grundyValues = memoize((moves: HeapMoves): Map<number, number> => {
  const values = new Map<number, number>();
  for (const [heap, options] of [...moves].sort(([a], [b]) => a - b))
    values.set(heap, mex(options.map(({ leaves }) => valueOfHeaps(leaves, values))));
  return values;
});

/** There are no more lists of heaps than there are partitions of the numbers up to their total. */
function mostPositions(total: number): number {
  const hardyRamanujanBound = Math.exp(Math.PI * Math.sqrt((2 * total) / 3));
  if (total > 1000) return Math.min(Number.MAX_VALUE, hardyRamanujanBound);
  const partitions = [1, ...Array<number>(total).fill(0)];
  for (let part = 1; part <= total; part++)
    for (let n = part; n <= total; n++) partitions[n] += partitions[n - part];
  return sum(partitions);
}

export interface HeapGame {
  title: string;
  moves: HeapMoves;
  /** The expression for the position with this key. */
  textOf(key: string): string;
}

export function heapsPart(game: HeapGame, key: string, algebra: Algebra): Summand {
  const heaps = JSON.parse(key) as number[];
  const optionsOf = (heap: number): ReturnType<Summand['moves']> => {
    const others = heaps.filter((_, index) => index !== heaps.indexOf(heap));
    return (game.moves.get(heap) ?? []).map(({ leaves, label }) => ({
      to: heapsPart(game, heapsKey([...others, ...leaves].join()) ?? key, algebra),
      label,
      verbatim: true,
      action: `${heap}→${leaves.join('+')}`,
      arrow: `from ${heap}`,
      gestures: [],
      merit: () => 0,
    }));
  };
  const largest = heaps[0];
  return {
    title: game.title,
    impartial: true,
    text: () => game.textOf(key),
    short: () => (heaps.length > 1 ? `(${heaps.join('+')})` : String(largest)),
    value: () => algebra.nimber(valueOfHeaps(heaps, grundyValues(game.moves))),
    moves: () => [...new Set(heaps)].flatMap(optionsOf),
    picture: () => ({
      kind: 'heaps',
      heaps: heaps.slice(0, MAX_DRAWN),
      piece: 'counter',
      longest: largest,
    }),
    size: () => ({
      positions: mostPositions(sum(heaps)),
      degree: heaps.reduce((count, heap) => count + (game.moves.get(heap)?.length ?? 0), 0),
    }),
  };
}
