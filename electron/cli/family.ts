import { badInput } from '../../shared/core/errors';
import { formatCount } from '../../shared/core/text';
import type { SolvedFamily } from '../../shared/graph/answers';
import { solveFamily } from '../../shared/graph/service/family';
import {
  familyGrid,
  lossWords,
  periodsOf,
  periodWords,
  USUAL_LAST,
} from '../../shared/graph/views/family';
import { heatTable } from '../../shared/values/views/heat-map';
import { loadFamily } from '../worker/load';
import { alignColumns } from './reports';
import { withGame, type GameFlags } from './rules';

function familyJson(solved: SolvedFamily): object {
  const { family, last, outcomes, values } = solved;
  const size = last + 1;
  const inRows = <T>(cells: T[]): T[][] =>
    Array.from({ length: size }, (_, row) => cells.slice(row * size, (row + 1) * size));
  if (family.axes.length === 2)
    return { last, outcomes: inRows(outcomes), values: values && inRows(values) };
  const periods = periodsOf(solved);
  return { last, outcomes, values, period: values ? periods.values : periods.outcomes };
}

function familyLines(solved: SolvedFamily): string[] {
  const { family, last, outcomes, values } = solved;
  const what = values ? 'Grundy values' : 'Outcomes';
  if (family.axes.length === 1) {
    const listed = values ?? outcomes.map((outcome) => outcome[0].toUpperCase());
    return [
      `${what} from 0 to ${formatCount(last)}:`,
      listed.join(' '),
      '',
      lossWords(solved),
      periodWords(solved),
    ];
  }
  const table = {
    title: '',
    axes: [family.axes[0], family.axes[1]] satisfies [string, string],
    first: 0,
  };
  const { columns, rows } = heatTable({
    table,
    grid: familyGrid(solved),
    byValue: values !== null,
    side: 0,
  });
  const header = ['', ...(columns ?? []).slice(1)];
  return [
    `${what}, with the ${table.axes[0]} down and the ${table.axes[1]} across:`,
    ...alignColumns([header, ...rows.map((row) => row.map(String))]),
  ];
}

export function printFamily(
  game: string,
  flags: GameFlags & { json?: boolean; upTo?: number },
): Promise<void> {
  return withGame(game, flags, async ({ overview, solution: { progress } }) => {
    const { family } = overview;
    if (!family)
      throw badInput(
        'A family is your own rules, whose position is one or two whole numbers, with no limit on moves.',
      );
    const last = flags.upTo ?? (family.axes.length === 1 ? USUAL_LAST.sequence : USUAL_LAST.table);
    const solved = await solveFamily(
      { progress, loadFamily: (choice) => loadFamily(choice, last, progress) },
      { choice: { game: overview.game, rules: overview.rules }, last },
    );
    if (flags.json) return JSON.stringify(familyJson(solved), null, 2);
    return [`${overview.title}. ${overview.words}`, '', ...familyLines(solved)].join('\n');
  });
}
