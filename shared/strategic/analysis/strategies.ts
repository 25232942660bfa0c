import { memoize } from '../../core/memoize';
import type { GameTree, InfoSet } from '../model/tree';
import { sequences, type Sequences } from './sequences';

/** The action at each set where it chooses. */
export type Strategy = Map<InfoSet, number>;

/** In halves, since multiplying a huge number by one small one after another is slow. */
export function product(factors: readonly bigint[]): bigint {
  if (factors.length < 2) return factors.at(0) ?? 1n;
  const half = factors.length >> 1;
  return product(factors.slice(0, half)) * product(factors.slice(half));
}

/** The reduced strategies that are left to choose: after each sequence, and at each set. */
export const reducedCounts = memoize(({ sets, first, next, count }: Sequences) => {
  const after = Array<bigint>(count).fill(1n);
  const at = sets.map(() => 0n);
  const following = (sequence: number): bigint =>
    product(next[sequence].map(({ number }) => at[number - 1]));
  for (let index = sets.length - 1; index >= 0; index--)
    for (const action of sets[index].actions.keys()) {
      const sequence = first[index] + action;
      after[sequence] = following(sequence);
      at[index] += after[sequence];
    }
  after[0] = following(0);
  return { after, at };
});

const fullCount = memoize(({ sets }: Sequences) =>
  product(sets.map(({ actions }) => BigInt(actions.length))),
);

/** Reduced strategies are counted only for a player who never forgets. */
export function strategyCount(tree: GameTree, player: number, reduced: boolean): bigint {
  const own = sequences(tree)[player];
  return reduced ? reducedCounts(own).after[0] : fullCount(own);
}

/** Splits an index into digits with these radices, the first the most significant. */
function digitsOf(index: bigint, radices: readonly bigint[]): bigint[] {
  if (radices.length < 2 || index === 0n) return radices.map(() => index);
  const half = radices.length >> 1;
  const lower = product(radices.slice(half));
  return [
    ...digitsOf(index / lower, radices.slice(0, half)),
    ...digitsOf(index % lower, radices.slice(half)),
  ];
}

/** Strategies are numbered from 0, in the order of a dictionary. */
export function strategyAt(
  tree: GameTree,
  player: number,
  reduced: boolean,
  index: bigint,
): Strategy {
  const own = sequences(tree)[player];
  if (!reduced) {
    const digits = digitsOf(
      index,
      own.sets.map(({ actions }) => BigInt(actions.length)),
    );
    return new Map(own.sets.map((set, place) => [set, Number(digits[place])]));
  }
  const { after, at } = reducedCounts(own);
  const chosen: [InfoSet, number][] = [];
  const waiting: [number, bigint][] = [[0, index]];
  for (const [sequence, rest] of waiting) {
    const sets = own.next[sequence];
    digitsOf(
      rest,
      sets.map(({ number }) => at[number - 1]),
    ).forEach((digit, place) => {
      const first = own.first[sets[place].number - 1];
      let action = 0;
      let left = digit;
      while (left >= after[first + action]) {
        left -= after[first + action];
        action++;
      }
      chosen.push([sets[place], action]);
      waiting.push([first + action, left]);
    });
  }
  return new Map(chosen.sort(([a], [b]) => a.id - b.id));
}

/** By node, for a player who always knows where they are: 1 at an end, a sum at their own, else a product. */
export function countsByNode({ nodes }: GameTree, player: number): bigint[] {
  const counts = Array<bigint>(nodes.length).fill(1n);
  for (let id = nodes.length - 1; id >= 0; id--) {
    const below = nodes[id].children.map((child) => counts[child.id]);
    counts[id] =
      nodes[id].set?.player === player ? below.reduce((sum, count) => sum + count) : product(below);
  }
  return counts;
}
