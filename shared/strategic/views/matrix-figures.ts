import { chartFigure, describeStep, joinSentences, type Figure } from '../../document/figure';
import { tableFigure } from '../../document/table-figure';
import type { DominanceReport, NormalFormReport, TreeOverview } from '../results';
import { matrixChart } from './matrix-chart';
import { normalFormTable, type MatrixMarks } from './tables';

const MAX_DRAWN = 8;
const MAX_DRAWN_WIDTH = 600;

/** Without a `zoom`, a small matrix is enlarged. */
export function matrixFigure(
  form: NormalFormReport,
  overview: TreeOverview,
  marks: MatrixMarks,
  zoom?: number,
): Figure {
  const { title, matrix, players } = overview;
  const { key, ...table } = normalFormTable(form, overview, marks);
  const order = players.length > 1 && `Payoffs are in the order ${players.join(', ')}.`;
  const heading = matrix ? title : `${title}: the normal form`;
  const isSmall = players.length === 2 && form.strategies.every((own) => own.length <= MAX_DRAWN);
  const chart = isSmall ? matrixChart(form, players, marks) : null;
  // A table can be wrapped and cut into pages, and a drawing cannot.
  if (!chart || chart.width > MAX_DRAWN_WIDTH)
    return tableFigure(heading, joinSentences(order, key), [{ table }]);
  const words = joinSentences(order, marks.answers && 'Underlined: a best reply.', key);
  return {
    ...chartFigure(chart, { title, words, from: null }, zoom),
    title: heading,
    caption: words,
  };
}

/** After so many strategies have been removed. */
export function dominanceMarks(
  { steps }: DominanceReport,
  { players }: TreeOverview,
  step: number,
): MatrixMarks {
  const taken = steps.slice(0, step);
  const last = taken.at(-1);
  return {
    answers: false,
    removed: players.map((_, player) =>
      taken.filter((each) => each.player === player).map(({ strategy }) => strategy),
    ),
    beating: players.map((_, player) => (last?.player === player ? last.by : [])),
  };
}

export function dominanceWords({ steps, conclusion }: DominanceReport, step: number): string {
  const opening =
    steps.length > 0 &&
    'Every strategy is still in play. Look for one that another, or a mix of others, always beats.';
  return joinSentences(
    step > 0 ? steps[step - 1].words : opening,
    step === steps.length && conclusion,
  );
}

export function dominanceFrames(
  form: NormalFormReport,
  overview: TreeOverview,
  report: DominanceReport,
): Figure[] {
  const last = report.steps.length;
  return Array.from({ length: last + 1 }, (_, step) => ({
    ...matrixFigure(form, overview, dominanceMarks(report, overview, step)),
    step: describeStep(step, last, dominanceWords(report, step)),
  }));
}
