import { calculate, evaluate, stalkFor } from './calculator';
import { cutReports, drawingReport } from './drawing';
import { explainPart } from './explain';
import type { ValuesParams, ValuesQuery, ValuesResults } from './methods';
import { openValues, type OpenValues } from './open';
import { equivalence, playSum, sizeTable, sumReport } from './sums';
import { coolingReport, temperatureReport } from './temperature';
import { sumVersions } from './versions';

type Queries = {
  [M in ValuesQuery]: (open: OpenValues, params: ValuesParams<M>) => ValuesResults[M];
};

const queries: Queries = {
  sum: (open, params) => sumReport(params, open),
  playSum: ({ algebra, graphs }, params) => playSum(params, algebra, graphs),
  explainPart: ({ algebra, graphs }, params) => explainPart(params, algebra, graphs),
  equivalence: ({ algebra, graphs }, { expressions }) => equivalence(expressions, algebra, graphs),
  calculate: ({ algebra, graphs }, { expression }) => calculate(expression, algebra, graphs),
  evaluate: ({ algebra, graphs }, { expression }) => evaluate(expression, algebra, graphs),
  temperature: temperatureReport,
  cooling: coolingReport,
  sumVersions,
  stalk: ({ algebra }, { expression }) => stalkFor(expression, algebra),
  drawing: ({ algebra }, { picture }) => drawingReport(picture, algebra),
  cuts: ({ algebra }, { picture }) => cutReports(picture, algebra),
  sizeTable: ({ algebra }, params) => sizeTable(params, algebra),
};

/** Values and sums: the one way in. It writes no files, as a sum is exported through its graph. */
export const valuesService = { open: openValues, queries };
