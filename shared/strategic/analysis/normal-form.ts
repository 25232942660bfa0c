import { tooLarge } from '../../core/errors';
import type { Progress } from '../../core/progress';
import { Fraction, overOneDenominator } from '../../core/fraction';
import { CHANCE, type GameTree } from '../model/tree';
import { formatCount } from '../../core/text';
import { paidAt, reachChances } from './payoffs';
import { strategyAt, strategyCount, type Strategy } from './strategies';

const MAX_CELLS = 10_000;
const MAX_STRATEGIES = 500;
const MAX_VISITS = 300_000_000;

export interface Domination {
  by: number;
  strictly: boolean;
}

export interface NormalForm {
  /** By player. */
  strategies: Strategy[][];
  dominated: (Domination | null)[][];
  /** A cell for each choice of strategies, the last player's changing fastest. */
  payoffs: Fraction[][];
  /** By cell and player: whether no other strategy of theirs would do better there. */
  bestResponses: boolean[][];
}

/** Another strategy that is never worse and sometimes better, and always better if there is one. */
function domination(rows: bigint[][], strategy: number): Domination | null {
  const own = rows[strategy];
  const strict = rows.findIndex((row) => row.every((payoff, i) => payoff > own[i]));
  if (strict >= 0) return { by: strict, strictly: true };
  const by = rows.findIndex(
    (row) => row.every((payoff, i) => payoff >= own[i]) && row.some((payoff, i) => payoff > own[i]),
  );
  return by < 0 ? null : { by, strictly: false };
}

export function normalForm(tree: GameTree, reduced: boolean, progress: Progress): NormalForm {
  const { players, nodes } = tree;
  const counts = players.map((_, player) => Number(strategyCount(tree, player, reduced)));
  const cells = counts.reduce((all, count) => all * count, 1);
  if (
    cells > MAX_CELLS ||
    Math.max(...counts) > MAX_STRATEGIES ||
    cells * nodes.length > MAX_VISITS
  ) {
    throw tooLarge(
      `The normal form is shown for up to ${MAX_STRATEGIES} strategies a player and ${formatCount(Math.min(MAX_CELLS, Math.floor(MAX_VISITS / nodes.length)))} cells, and this one is larger.`,
    );
  }
  const strategies = counts.map((count, player) =>
    Array.from({ length: count }, (_, index) => strategyAt(tree, player, reduced, BigInt(index))),
  );
  const strides = counts.map((_, player) =>
    counts.slice(player + 1).reduce((all, count) => all * count, 1),
  );
  const chosen = (cell: number, player: number): number =>
    Math.floor(cell / strides[player]) % counts[player];
  const paid = paidAt(tree);
  const reach = reachChances(tree, () => null);
  const scaled = players.map((_, player) =>
    overOneDenominator(nodes.map(({ id }) => paid[id][player].mul(reach[id]))),
  );

  const sums = Array.from({ length: cells }, (_, cell) => {
    progress('Filling the normal form', cell, cells);
    const sum = players.map(() => 0n);
    for (let waiting = [nodes[0]], node; (node = waiting.pop());) {
      const { set, children, id } = node;
      if (!set)
        scaled.forEach(({ wholes }, player) => {
          sum[player] += wholes[id];
        });
      else if (set.player === CHANCE) for (const child of children) waiting.push(child);
      else waiting.push(children[strategies[set.player][chosen(cell, set.player)].get(set) ?? 0]);
    }
    return sum;
  });

  const bestResponses = sums.map(() => players.map(() => false));
  const dominated = counts.map((count, player) => {
    const firsts = [...sums.keys()].filter((cell) => chosen(cell, player) === 0);
    const rows = Array.from({ length: count }, (_, strategy) =>
      firsts.map((cell) => sums[cell + strategy * strides[player]][player]),
    );
    firsts.forEach((cell, column) => {
      const best = rows.reduce(
        (max, row) => (row[column] > max ? row[column] : max),
        rows[0][column],
      );
      rows.forEach((row, strategy) => {
        bestResponses[cell + strategy * strides[player]][player] = row[column] === best;
      });
    });
    return rows.map((_, strategy) => domination(rows, strategy));
  });
  const payoffs = sums.map((sum) =>
    sum.map((whole, player) => new Fraction(whole, scaled[player].denominator)),
  );
  return { strategies, dominated, payoffs, bestResponses };
}
