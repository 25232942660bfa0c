import { pluralise } from '../../core/text';
import { joinSentences } from '../../document/figure';
import type { CellMark, TableData } from '../../document/table';
import type { EquilibriaReport, NormalFormReport, TreeOverview } from '../results';

// The tables that both the window and the report show.

export const NORMAL_FORM_KEY =
  '* A pure equilibrium. ‡ Strictly and † weakly dominated by another pure strategy.';

export function strategyCountTable(
  { players, informationSets, strategies, reducedStrategies }: TreeOverview,
  write: (count: string) => string,
): TableData {
  return {
    columns: ['Player', 'Sets', 'Full', 'Reduced'],
    rows: players.map((name, player) => [
      name,
      informationSets[player],
      write(strategies[player]),
      reducedStrategies ? write(reducedStrategies[player]) : '–',
    ]),
    numeric: [2, 3],
  };
}

/** In a tree with a constant sum, every equilibrium is worth the same, and one is enough to show. */
export function isAboutEquilibria({ players, matrix, constantSum }: TreeOverview): boolean {
  return players.length > 1 && (matrix || !constantSum);
}

export function describeKind(
  { pure, subgamePerfect, continuum }: EquilibriaReport['rows'][number],
  { matrix }: TreeOverview,
): string {
  const kinds = [pure ? 'pure' : 'mixed'];
  if (!matrix) kinds.push(subgamePerfect ? 'subgame-perfect' : 'not subgame-perfect');
  if (continuum !== null) kinds.push(`continuum ${continuum}`);
  return kinds.join(', ');
}

export function equilibriaTable(
  { rows, total }: EquilibriaReport,
  overview: TreeOverview,
): TableData {
  const listed = `Only the first ${rows.length} of ${pluralise(total, 'equilibrium', 'equilibria')} are listed.`;
  return {
    columns: ['No.', ...overview.players, 'Payoffs', 'Kind'],
    rows: rows.map((row, index) => [
      index + 1,
      ...row.plays,
      row.payoffs.join(', '),
      describeKind(row, overview),
    ]),
    key: rows.length < total ? listed : undefined,
  };
}

/** The first player has the rows. A column is one strategy for each of the others. */
export function normalFormColumns({ strategies }: NormalFormReport): number[][] {
  return strategies
    .slice(1)
    .reduce<number[][]>(
      (all, own) => all.flatMap((before) => own.map((_, index) => [...before, index])),
      [[]],
    );
}

/** What is marked on a normal form. The lists are by player. */
export interface MatrixMarks {
  /** Best responses, pure equilibria and dominated strategies. */
  answers: boolean;
  /** An equilibrium: each strategy's probability, or nothing for 0. */
  mix?: string[][] | null;
  /** In the removal of dominated strategies: those that have gone, and those that beat the last. */
  removed?: number[][];
  beating?: number[][];
}

export function strategyHeading(
  { strategies }: NormalFormReport,
  players: string[],
  [player, index]: number[],
  { answers }: MatrixMarks,
): string {
  const { name, dominatedBy, strictly } = strategies[player][index];
  const dagger = strictly ? ' ‡' : ' †';
  const sign = answers && dominatedBy ? dagger : '';
  const owner = player > 0 && players.length > 2 ? `${players[player]}: ` : '';
  return `${owner}${name}${sign}`;
}

/** `chosen` is a strategy for each player. */
export function isPlayed(chosen: number[], { mix }: MatrixMarks): boolean {
  return chosen.every((strategy, player) => Boolean(mix?.[player][strategy]));
}

export function isRemoved(chosen: number[], { removed }: MatrixMarks): boolean {
  return chosen.some((strategy, player) => removed?.[player].includes(strategy));
}

/** How a tree's strategies are named. A matrix's have names of their own. */
export function orderNotes(
  { orders }: NormalFormReport,
  { players, matrix }: TreeOverview,
): string[] {
  if (matrix) return [];
  return orders.flatMap((order, player) =>
    order === ''
      ? []
      : `Each strategy of ${players[player]} has one move for each case, in this order: ${order}.`,
  );
}

export function normalFormTable(
  form: NormalFormReport,
  overview: TreeOverview,
  marks: MatrixMarks,
): TableData {
  const { players } = overview;
  const { answers, mix, removed } = marks;
  const columns = normalFormColumns(form);
  function nameOf(player: number, index: number): string {
    const name = strategyHeading(form, players, [player, index], marks);
    if (removed?.[player].includes(index)) return `${name} (out)`;
    return mix?.[player][index] ? `${name} (${mix[player][index]})` : name;
  }
  const cellMarks = form.cells.flatMap((_, cell): CellMark[] => {
    const place = { row: Math.floor(cell / columns.length), column: (cell % columns.length) + 1 };
    const chosen = [place.row, ...columns[place.column - 1]];
    if (isPlayed(chosen, marks)) return [{ ...place, emphasis: 'ring' }];
    return isRemoved(chosen, marks) ? [{ ...place, tone: 'draw' }] : [];
  });
  return {
    columns: [
      players.join(' / '),
      ...columns.map(
        (column) => column.map((index, i) => nameOf(i + 1, index)).join('; ') || 'Payoff',
      ),
    ],
    rows: form.strategies[0].map((_, row) => [
      nameOf(0, row),
      ...columns.map((_, column) => {
        const { payoffs, best } = form.cells[row * columns.length + column];
        return payoffs.join(', ') + (answers && best.every(Boolean) ? ' *' : '');
      }),
    ]),
    marks: cellMarks,
    key: joinSentences(
      answers && NORMAL_FORM_KEY,
      mix && 'Framed: an equilibrium, with its probabilities in brackets.',
      ...orderNotes(form, overview),
    ),
  };
}
