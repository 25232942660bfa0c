import { joinSentences } from '../../document/figure';
import type { TableData } from '../../document/table';
import type { NormalFormReport, TreeOverview } from '../results';

// The tables that both the window and the report show.

const NORMAL_FORM_KEY =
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

export function strategyHeading(
  { name, dominatedBy, strictly }: NormalFormReport['strategies'][number][number],
  players: string[],
  player: number,
  answers: boolean,
): string {
  const dagger = strictly ? ' ‡' : ' †';
  const sign = answers && dominatedBy ? dagger : '';
  const owner = player > 0 && players.length > 2 ? `${players[player]}: ` : '';
  return `${owner}${name}${sign}`;
}

export function normalFormTable(
  form: NormalFormReport,
  players: string[],
  answers: boolean,
): TableData {
  const columns = normalFormColumns(form);
  const nameOf = (player: number, index: number): string =>
    strategyHeading(form.strategies[player][index], players, player, answers);
  const orders = form.orders.map(
    (order, player) => `A strategy of ${players[player]} names these choices in turn: ${order}.`,
  );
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
    key: joinSentences(answers && NORMAL_FORM_KEY, ...orders),
  };
}
