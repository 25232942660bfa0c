import { chartFigure, joinSentences, type Figure } from '../../../document/figure';
import { tableFigure } from '../../../document/table-figure';
import type { NormalFormReport, TreeOverview } from '../../results';
import { matrixChart } from './chart';
import { normalFormTable, type MatrixMarks } from '../tables';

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
