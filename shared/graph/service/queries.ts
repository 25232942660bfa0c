import { censusOf, membersOf } from '../analysis/census';
import type { Params, Query, Request, Result } from '../../protocol';
import { solvedAt } from '../views/solved-position';
import { explain } from './explain';
import { exportSize } from './exports';
import { pathwaysOf, summaryOf, trapList, trapReport, trapTable } from './findings';
import { lineOf, review } from './lines';
import { positionOf, type OpenGame } from './open';
import { planReport, reply, strategyTable } from './play';
import { find, inspect } from './positions';
import { drawExercise } from './practice';
import { viewOf } from './views';

type Handlers = { [Q in Query]: (open: OpenGame, params: Params<Q>) => Result<Q> };

const HANDLERS: Handlers = {
  inspect: ({ solution }, { at }) => inspect(solution, at),
  find: ({ solution }, { text, side }) => find(solution, text, side),
  view: ({ solution }, { request }) => viewOf(solution, request),
  traps: ({ solution }, { limit }) => trapList(solution, limit),
  trap: ({ solution }, { position }) => trapReport(solution, positionOf(solution, position)),
  trapTable: ({ solution }, { model }) => trapTable(solution, model),
  line: ({ solution }, { request, index }) => lineOf(solution, request, index),
  review: ({ solution }, { line }) => review(solution, line),
  reply: ({ solution }, params) => reply(solution, params),
  strategy: ({ solution }, { root, inDraw }) => strategyTable(solution, root, inDraw),
  plan: (open, { plan }) => planReport(open, plan),
  explain,
  exercise: ({ solution }, params) => drawExercise(solution, params),
  census: ({ solution }) => censusOf(solution),
  members: ({ solution }, { group, page }) =>
    membersOf(solution, group, page).map((position) => solvedAt(solution, position)),
  exportSize: (open, { request }) => exportSize(open, request),
  pathways: ({ solution }) => pathwaysOf(solution),
  summary: ({ solution }) => summaryOf(solution),
};

export function answer<Q extends Query>(open: OpenGame, request: Request<Q>): Result<Q> {
  return HANDLERS[request.method](open, request.params);
}
