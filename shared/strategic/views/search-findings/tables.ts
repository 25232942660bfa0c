import { formatHugeCount } from '../../../core/text';
import type { TableData } from '../../../document/table';
import type { Course } from '../../../search/course';
import { showMean } from '../../../search/monte-carlo-trace';
import type { Tally } from '../../../search/monte-carlo';
import type { MoveOrder } from '../../../search/settings';
import type { SearchCounts, WorkDone } from '../../results';

export const ORDER_NAMES: Record<MoveOrder, string> = {
  given: 'As given',
  best: 'Best first',
  worst: 'Worst first',
  hand: 'By hand',
};

/** Minimax, then alpha-beta in each of these orders, then the least possible. */
export function countsTable(
  { minimax, alphaBeta }: SearchCounts,
  orders: readonly MoveOrder[],
  show: (count: string) => string = formatHugeCount,
): TableData {
  const row = (name: string, { nodes, leaves }: WorkDone): string[] => [
    name,
    show(nodes),
    show(leaves),
  ];
  const frame = { columns: ['Search', 'Nodes', 'Leaves'], numeric: [1, 2] };
  if (!alphaBeta) return { ...frame, rows: [row('Expectimax', minimax)] };
  return {
    ...frame,
    rows: [
      row('Minimax', minimax),
      ...orders.map((order) =>
        row(`Alpha-beta, ${ORDER_NAMES[order].toLowerCase()}`, alphaBeta[order]),
      ),
      row('Least in any order', alphaBeta.least),
    ],
  };
}

export function rootMovesTable({ moves }: Course, tallies: readonly Tally[]): TableData {
  const rows = moves.map(({ name, worth, truth, isBest }, move) => {
    const { visits = 0, total = 0 } = tallies.at(move) ?? {};
    const mean = visits === 0 ? '' : showMean(total / visits);
    return [isBest ? `${name} ★` : name, visits, mean, worth, showMean(truth)];
  });
  const star = moves.some(({ isBest }) => isBest) ? ' ★ is a best move.' : '';
  return {
    columns: ['Move', 'Visits', 'Mean', 'True value', 'Scaled'],
    rows,
    numeric: [1, 2, 3, 4],
    key: `The true value is what MAX gets with best play. Scaled from 0 for the worst end to 1 for the best, it is what the mean estimates.${star}`,
  };
}

/** The numbers behind the chart. */
export function courseTable({ moves, points }: Course): TableData {
  return {
    columns: ['Round', 'Choice', 'Mean', 'True value, scaled'],
    rows: points.map(({ round, move, mean, truth }) => [
      round,
      move === null ? '' : moves[move].name,
      Number(mean.toFixed(4)),
      Number(truth.toFixed(4)),
    ]),
  };
}
