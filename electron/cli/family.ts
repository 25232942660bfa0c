import { badInput, tooLarge } from '../../shared/core/errors';
import { capitalise, formatCount } from '../../shared/core/text';
import { explanationFigure } from '../../shared/document/explanation-figure';
import { chartFigure, type Figure } from '../../shared/document/figure';
import { LIGHT } from '../../shared/figure/palette';
import type { OpenGame } from '../../shared/graph/service/open';
import type { SolvedFamily } from '../../shared/graph/answers';
import { FAMILY_SECONDS, mostOf } from '../../shared/graph/model/family';
import { solveFamily } from '../../shared/graph/service/family';
import {
  familyGrid,
  lossWords,
  periodsOf,
  periodWords,
  sequenceExplanations,
  sequenceTitle,
  stopWords,
  usualLast,
} from '../../shared/graph/views/table/family';
import {
  FIGURE_SIDE,
  heatChart,
  heatTable,
  MAX_SHAPES,
  type HeatMap,
} from '../../shared/values/views/heat-map';
import { familyLoader } from '../worker/load';
import { alignColumns } from './columns';
import { warn } from './progress';
import { withGame, type GameFlags } from './rules';

function familyJson(solved: SolvedFamily): object {
  const { family, last, stop, outcomes, values } = solved;
  const size = last + 1;
  const inRows = <T>(cells: T[]): T[][] =>
    Array.from({ length: size }, (_, row) => cells.slice(row * size, (row + 1) * size));
  if (family.axes.length === 2)
    return { last, stop, outcomes: inRows(outcomes), values: values && inRows(values) };
  const periods = periodsOf(solved);
  return { last, stop, outcomes, values, period: values ? periods.values : periods.outcomes };
}

function heatMapOf(solved: SolvedFamily): HeatMap {
  const [down, across] = solved.family.axes;
  return {
    table: { title: '', axes: [down, across], first: 0 },
    grid: familyGrid(solved),
    byValue: solved.values !== null,
    side: FIGURE_SIDE,
  };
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
  const { columns, rows } = heatTable(heatMapOf(solved));
  const header = ['', ...(columns ?? []).slice(1)];
  return [
    `${what}, with the ${family.axes[0]} down and the ${family.axes[1]} across:`,
    ...alignColumns([header, ...rows]),
  ];
}

const CURES: Partial<Record<string, string>> = {
  time: ' Ask for less with --up-to, or give “plyscope family” more --seconds.',
};

interface FamilyFlags {
  upTo?: number;
  seconds?: number;
  from?: string;
}

async function familyOf(
  { overview, solution: { progress } }: OpenGame,
  {
    upTo,
    from,
    seconds = upTo === undefined ? FAMILY_SECONDS.usual : FAMILY_SECONDS.chosen,
  }: FamilyFlags,
): Promise<SolvedFamily> {
  const { family, game, rules, start } = overview;
  if (!family)
    throw badInput(
      'A family is your own rules, whose position is one or two whole numbers, with no limit on moves.',
    );
  if (upTo !== undefined && from !== undefined)
    throw badInput('--from has no effect with --up-to: a family is solved from every position.');
  const last = upTo ?? usualLast(family, start.position);
  const most = mostOf(family);
  if (last > most) throw tooLarge(`For this family, --up-to can be at most ${formatCount(most)}.`);
  const solved = await solveFamily(
    { progress, loadFamily: familyLoader(progress) },
    { choice: { game, rules }, last, seconds },
  );
  if (solved.stop)
    warn([{ message: `${stopWords(solved, { last, seconds })}${CURES[solved.stop] ?? ''}` }]);
  return solved;
}

function refuseImage(): never {
  throw tooLarge(
    `Here a heat map goes up to ${MAX_SHAPES - 1}. Export a larger one from the window.`,
  );
}

/** The plot and the list, or the heat map. */
export async function familyFigure(open: OpenGame, flags: FamilyFlags): Promise<Figure> {
  const solved = await familyOf(open, flags);
  const subject = { ...open.overview, from: null };
  if (solved.family.axes.length === 1)
    return explanationFigure(sequenceTitle(solved), sequenceExplanations(solved, []), subject);
  const chart = heatChart(heatMapOf(solved), LIGHT, refuseImage);
  return chartFigure({ ...chart, title: capitalise(chart.title.replace(/^: /, '')) }, subject);
}

export function printFamily(game: string, flags: GameFlags & FamilyFlags): Promise<void> {
  return withGame(
    game,
    flags,
    async (open) => {
      const { overview } = open;
      const solved = await familyOf(open, flags);
      if (flags.json) return familyJson(solved);
      return [`${overview.title}. ${overview.words}`, '', ...familyLines(solved)].join('\n');
    },
    { startOnly: flags.from === undefined },
  );
}
