import type { Answerers, AnyAnswerers, ReturnsOf } from '../../core/service';
import { Answers } from '../../core/reading';
import { orFault } from '../../conditions/fault';
import type { Resources } from '../../values/service/open';
import { censusOf, membersOf } from '../analysis/census';
import { evaluationHelp } from '../analysis/evaluation';
import { solvedAt } from '../drawing/solved-position';
import { conditionHelp, matchesAmong, matchesOf } from './conditions';
import { explain } from './explain';
import { exportSize, exportText, exportWarnings } from './exports';
import { solveFamily, type FamilyResources } from './family';
import { graphFigures } from './figures';
import { pathwaysOf, subgameReport, summaryOf } from './findings';
import { GRAPH_FORMATS } from './formats';
import { compareGames, drawCovers, overviewOf } from './jobs';
import { lineOf, review } from './lines';
import { GRAPH_JOBS, GRAPH_QUERIES } from './methods';
import { checkChoice, needsSearch, openGame, type OpenGame } from './open';
import { planReport, reply, strategyTable } from './play';
import { exactValue, find, inspect, movePage } from './positions';
import { lineAsPlayed, pictureAt } from './following';
import { partsAlong } from '../kept-line';
import { settlePosition } from './typed-position';
import { drawExercise } from './practice';
import { proofOf } from './proofs';
import { relocate } from './relocation';
import { reportFacts } from './report';
import { bestPlan, cheatSheet, checkSheetSize } from './cheat-sheets';
import { markedTraps, trapList, trapReport, trapsWithMoves, trapTable, weighLures } from './traps';
import { positionVersions } from './versions';
import { positionOf } from '../analysis/subgame';
import { packGame } from '../snapshot/page';
import { viewOf } from '../views';

const QUERIES = {
  inspect: ({ solution }, { at, limit, passed }) => inspect(solution, at, limit, passed),
  asPlayed: ({ solution }, { line }) => lineAsPlayed(solution, line),
  partsAlong: ({ solution }, { line }) => partsAlong(solution, line),
  pictures: ({ solution }, { of }) => of.map((at) => pictureAt(solution, at)),
  moves: ({ solution }, params) => movePage(solution, params),
  valueAt: ({ solution }, { position }) => exactValue(solution, position),
  settlePosition: (open, { text, read }) => settlePosition(open, text, new Answers(read)),
  find: ({ solution }, { text, side, ...options }) => find(solution, text, side, options),
  relocate: ({ solution }, { positions }) => relocate(solution, positions),
  view: ({ solution }, { request }) => viewOf(solution, request),
  traps: ({ solution }, { limit, where }) => trapList(solution, limit, where),
  markedTraps: ({ solution }, { count }) => markedTraps(solution, count),
  trap: ({ solution }, { position, side, limit }) =>
    trapReport(solution, positionOf(solution, position), side, limit),
  pathways: ({ solution }, { limit }) => pathwaysOf(solution, limit),
  subgame: subgameReport,
  summary: ({ solution }, { limit }) => summaryOf(solution, limit),
  weighLures: ({ solution }, { model, where }) => weighLures(solution, model, where),
  trapTable: ({ solution }, { model, where }) => trapTable(solution, model, where),
  line: ({ solution }, { request, index, from, limit }) =>
    lineOf(solution, request, index, { from, limit }),
  review: ({ solution }, { line }) => review(solution, line),
  reply: ({ solution }, params) => reply(solution, params),
  strategy: ({ solution }, { root, inDraw }) => strategyTable(solution, root, inDraw),
  plan: (open, { plan, limit }) => planReport(open, plan, limit),
  bestPlan,
  cheatSheet,
  proof: ({ solution }, { at }) => proofOf(solution, at),
  matches: ({ solution }, { condition, limit }) =>
    orFault(() => matchesOf(solution, condition, limit)),
  matchesAmong: ({ solution }, { condition, positions }) =>
    matchesAmong(solution, condition, positions),
  conditionHelp,
  evaluationHelp: ({ solution }, { text }) => evaluationHelp(solution, text),
  explain,
  exercise: ({ solution }, params) => drawExercise(solution, params),
  positionVersions,
  report: (open, { traps, noted }) => reportFacts(open, traps, noted),
  census: ({ solution }) => censusOf(solution),
  members: ({ solution }, { group, page }) =>
    membersOf(solution, group, page).map((position) => solvedAt(solution, position)),
  gamePage: packGame,
  exportSize: (open, { request }) => exportSize(open, request),
  exportWarnings: (open, { request }) => exportWarnings(open, request),
} satisfies AnyAnswerers<OpenGame, typeof GRAPH_QUERIES>;

const JOBS = {
  overview: overviewOf,
  compare: compareGames,
  family: solveFamily,
  covers: drawCovers,
} satisfies AnyAnswerers<Resources & FamilyResources, typeof GRAPH_JOBS>;

type Returns = ReturnsOf<typeof QUERIES & typeof JOBS>;
export type GraphResults = { [M in keyof Returns]: Awaited<Returns[M]> };

const queries: Answerers<OpenGame, typeof GRAPH_QUERIES, Returns> = QUERIES;
const jobs: Answerers<Resources & FamilyResources, typeof GRAPH_JOBS, Returns> = JOBS;

/** Games of positions: the way in, for the worker and the command line alike. */
export const graphService = {
  check: checkChoice,
  needsSearch,
  checkSheetSize,
  open: openGame,
  queries,
  jobs,
  formats: GRAPH_FORMATS,
  write: exportText,
  figures: graphFigures,
  trapsWithMoves,
};
