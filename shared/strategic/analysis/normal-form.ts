import { tooLarge } from '../../core/errors';
import { Fraction, overOneDenominator } from '../../core/fraction';
import type { Progress } from '../../core/progress';
import { formatCount, formatHugeCount } from '../../core/text';
import { cellCount, isMatrix, strategiesIn } from '../model/matrix';
import type { GameTree } from '../model/tree';
import { cellsOfBlock, leafBlocks } from './leaf-blocks';
import { paidAt, reachChances } from './payoffs';
import { strategyAt, strategyCount, type Strategy } from './strategies';

export const MAX_CELLS = 10_000;
const MAX_STRATEGIES = 500;

export interface PayoffTable {
  /** By player. */
  strategies: Strategy[][];
  counts: number[];
  denominators: bigint[];
  /** By cell and player, over that player's denominator. The last player's strategy changes fastest. */
  wholes: bigint[][];
}

export interface Domination {
  by: number;
  strictly: boolean;
}

function countsOf(tree: GameTree, reduced: boolean): number[] {
  return tree.players.map((_, player) => Number(strategyCount(tree, player, reduced)));
}

/** Null if the normal form is small enough to work out. A matrix is its own. */
export function whyNoTable(tree: GameTree, reduced: boolean): string | null {
  const counts = countsOf(tree, reduced);
  const isSmall = isMatrix(tree) || cellCount(counts) <= MAX_CELLS;
  if (isSmall && Math.max(...counts) <= MAX_STRATEGIES) return null;
  const sides = tree.players.map((_, player) =>
    formatHugeCount(strategyCount(tree, player, reduced)),
  );
  const cellLimit = isMatrix(tree) ? '' : ` and ${formatCount(MAX_CELLS)} cells`;
  return `A normal form is worked out for up to ${MAX_STRATEGIES} strategies a player${cellLimit}, and this one is ${sides.join(' by ')}.`;
}

export function payoffTable(tree: GameTree, reduced: boolean, progress: Progress): PayoffTable {
  const { players, nodes } = tree;
  const refusal = whyNoTable(tree, reduced);
  if (refusal !== null) throw tooLarge(refusal);
  const counts = countsOf(tree, reduced);
  const cells = cellCount(counts);
  const strategies = counts.map((count, player) =>
    Array.from({ length: count }, (_, index) => strategyAt(tree, player, reduced, BigInt(index))),
  );
  const paid = paidAt(tree);
  const reach = reachChances(tree, () => null);
  const scaled = players.map((_, player) =>
    overOneDenominator(nodes.map(({ id }) => paid[id][player].mul(reach[id]))),
  );

  const wholes = Array.from({ length: cells }, () => players.map(() => 0n));
  const blocks = leafBlocks(tree, strategies);
  for (const [index, block] of blocks.entries()) {
    progress('Filling the normal form', index, blocks.length);
    const sums = scaled.map((own) => block.leaves.reduce((sum, id) => sum + own.wholes[id], 0n));
    for (const cell of cellsOfBlock(block, counts))
      for (const player of sums.keys()) wholes[cell][player] += sums[player];
  }
  return { strategies, counts, wholes, denominators: scaled.map(({ denominator }) => denominator) };
}

export function payoffsOfCell({ wholes, denominators }: PayoffTable, cell: number): Fraction[] {
  return wholes[cell].map((whole, player) => new Fraction(whole, denominators[player]));
}

/** By a player's strategy: its cells, in the order of the others' strategies. */
export function cellsByStrategy({ counts, wholes }: PayoffTable, player: number): number[][] {
  const rows = Array.from({ length: counts[player] }, (): number[] => []);
  const stride = cellCount(counts.slice(player + 1));
  for (const cell of wholes.keys()) rows[Math.floor(cell / stride) % counts[player]].push(cell);
  return rows;
}

/** The same, with the player's payoff for each cell. */
export function payoffRows(table: PayoffTable, player: number): bigint[][] {
  return cellsByStrategy(table, player).map((row) => row.map((cell) => table.wholes[cell][player]));
}

/** By cell and player: whether no other strategy of theirs would do better there. */
export function bestResponses(table: PayoffTable): boolean[][] {
  const { wholes, counts } = table;
  const isBest = wholes.map(() => counts.map(() => false));
  for (const player of counts.keys()) {
    const rows = cellsByStrategy(table, player);
    for (const column of rows[0].keys()) {
      const payoffs = rows.map((row) => wholes[row[column]][player]);
      const best = payoffs.reduce((max, payoff) => (payoff > max ? payoff : max));
      for (const [strategy, row] of rows.entries())
        isBest[row[column]][player] = payoffs[strategy] === best;
    }
  }
  return isBest;
}

/** Each is a strategy for every player. */
export function pureEquilibria(table: PayoffTable): number[][] {
  return bestResponses(table).flatMap((isBest, cell) =>
    isBest.every(Boolean) ? [strategiesIn(cell, table.counts)] : [],
  );
}

/** Another strategy that is never worse and sometimes better, and always better if there is one. */
export function domination(rows: bigint[][], strategy: number): Domination | null {
  const own = rows[strategy];
  const strict = rows.findIndex((row) => row.every((payoff, i) => payoff > own[i]));
  if (strict >= 0) return { by: strict, strictly: true };
  const by = rows.findIndex(
    (row) => row.every((payoff, i) => payoff >= own[i]) && row.some((payoff, i) => payoff > own[i]),
  );
  return by < 0 ? null : { by, strictly: false };
}
