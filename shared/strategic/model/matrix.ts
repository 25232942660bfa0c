import { NOUGHT, type Fraction } from '../../core/fraction';
import { memoize } from '../../core/memoize';
import { checkTreeSize, grownTree, newNode, newSet, type GameTree, type TreeNode } from './tree';

// A matrix is kept as a tree in which each player moves once, in turn, and sees nothing.

export interface Matrix extends Pick<GameTree, 'title' | 'comment' | 'players'> {
  /** By player: the names of their strategies. */
  strategies: string[][];
  /** By cell and player. The last player's strategy changes fastest. */
  payoffs: Fraction[][];
}

export const isMatrix = memoize(({ players, sets, nodes }: GameTree): boolean => {
  if (players.length < 2 || sets.length !== players.length) return false;
  return nodes.every(({ set, depth }) => (set ? set.player === depth : depth === players.length));
});

export function cellCount(counts: readonly number[]): number {
  return counts.reduce((all, count) => all * count, 1);
}

/** By player: the strategy that they have in a cell. */
export function strategiesIn(cell: number, counts: readonly number[]): number[] {
  return counts.map(
    (count, player) => Math.floor(cell / cellCount(counts.slice(player + 1))) % count,
  );
}

export function cellOf(chosen: readonly number[], counts: readonly number[]): number {
  return chosen.reduce((cell, strategy, player) => cell * counts[player] + strategy, 0);
}

export function rootOfMatrix({
  strategies,
  payoffs,
}: Pick<Matrix, 'strategies' | 'payoffs'>): TreeNode {
  checkTreeSize(payoffs.length);
  let level = payoffs.map((cell) => newNode('', null, [], { name: '', payoffs: [...cell] }));
  for (const [player, names] of [...strategies.entries()].reverse()) {
    const set = newSet(player, '', [...names]);
    const below = level;
    level = Array.from({ length: below.length / names.length }, (_, index) =>
      newNode('', set, below.slice(index * names.length, (index + 1) * names.length)),
    );
  }
  return level[0];
}

/** For two players: `part` is written over `whole` from a row and a column, and `whole` grows to hold it. */
export function overlaid(whole: Matrix, part: Matrix, corner: readonly number[]): Matrix {
  const countsOf = ({ strategies }: Matrix): number[] => strategies.map(({ length }) => length);
  const strategies = whole.strategies.map((names, player) => {
    const length = Math.max(names.length, corner[player] + part.strategies[player].length);
    return Array.from({ length }, (_, index) => names.at(index) ?? String(index + 1));
  });
  const counts = strategies.map(({ length }) => length);
  checkTreeSize(cellCount(counts));
  const payoffs = Array.from({ length: cellCount(counts) }, () => [NOUGHT, NOUGHT]);
  function write(matrix: Matrix, from: readonly number[]): void {
    for (const [cell, paid] of matrix.payoffs.entries()) {
      const chosen = strategiesIn(cell, countsOf(matrix)).map((own, player) => own + from[player]);
      payoffs[cellOf(chosen, counts)] = paid;
    }
  }
  write(whole, [0, 0]);
  write(part, corner);
  return { ...whole, comment: part.comment, strategies, payoffs };
}

export function treeOfMatrix(matrix: Matrix): GameTree {
  return grownTree(matrix, rootOfMatrix(matrix));
}
