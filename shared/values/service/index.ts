import type { Answerers, AnyAnswerers, ReturnsOf } from '../../core/service';
import { totalOf } from '../model/summand';
import { compareTyped } from '../model/typed-value';
import { calculate, evaluate, stalkFor } from './calculator';
import { cutReports, drawingReport } from './drawing';
import { explainPart } from './explain';
import type { VALUES_QUERIES } from './methods';
import { openValues, type OpenValues } from './open';
import { equivalence, partsOf, playSum, sizeTable, sumReport } from './sums';
import { coolingReport, temperatureReport } from './temperature';
import { sumVersions } from './versions';

const QUERIES = {
  sum: (open, params) => sumReport(params, open),
  playSum: ({ algebra, graphs }, params) => playSum(params, algebra, graphs),
  explainPart: ({ algebra, graphs }, params) => explainPart(params, algebra, graphs),
  equivalence: ({ algebra, graphs }, { expressions }) => equivalence(expressions, algebra, graphs),
  compareTyped: ({ algebra, graphs }, { typed, expression }) =>
    compareTyped(typed, totalOf(partsOf(expression, algebra, graphs), algebra), algebra),
  calculate: ({ algebra, graphs }, { expression }) => calculate(expression, algebra, graphs),
  evaluate: ({ algebra, graphs }, { expression }) => evaluate(expression, algebra, graphs),
  temperature: temperatureReport,
  cooling: coolingReport,
  sumVersions,
  stalk: ({ algebra }, { expression }) => stalkFor(expression, algebra),
  drawing: ({ algebra }, { picture }) => drawingReport(picture, algebra),
  cuts: ({ algebra }, { picture }) => cutReports(picture, algebra),
  sizeTable: ({ algebra }, params) => sizeTable(params, algebra),
} satisfies AnyAnswerers<OpenValues, typeof VALUES_QUERIES>;

export type ValuesResults = ReturnsOf<typeof QUERIES>;

const queries: Answerers<OpenValues, typeof VALUES_QUERIES, ValuesResults> = QUERIES;

/** Values and sums: the one way in. It writes no files, as a sum is exported through its graph. */
export const valuesService = { open: openValues, queries };
