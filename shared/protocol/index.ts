import { z } from 'zod';
import { badInput, PlyscopeError, type ErrorCode } from '../core/errors';
import {
  fileNameSchema,
  gameChoiceSchema,
  longTextSchema,
  rulesSchema,
  sideSchema,
  storedGameSchema,
  textSchema,
} from '../core/schemas';
import { termsSchema } from '../document/explanation';
import { PATHWAY_KINDS } from '../graph/analysis/pathways';
import { CSV_TABLES } from '../graph/formats/csv';
import {
  arrangementSchema,
  colourBySchema,
  computerSchema,
  lineSchema,
  lureModelSchema,
  planSchema,
  sightSchema,
  unfoldingSchema,
} from '../graph/schemas';
import { TREE_PARTS } from '../strategic/model/source';
import { TREE_QUERIES } from '../strategic/results';
import { STUDY_METHODS } from '../study/methods';
import type { Command } from './commands';
import type { Results } from './results';

const text = textSchema;
const side = sideSchema;
const expression = longTextSchema;
const rules = rulesSchema;
const line = lineSchema;
const layout = arrangementSchema;
const lureModel = lureModelSchema;
const plan = planSchema;
const folds = unfoldingSchema.shape;
const sight = sightSchema;
const sequenceLength = termsSchema;
const computer = computerSchema;
const spot = z.object({ position: text, side });
/** Settles a choice that is left to chance. */
const luck = z.number().min(0).lt(1);
const session = z.string().max(64);

const gameChoice = gameChoiceSchema;

/** What `own(…)` stands for in an expression. */
const own = storedGameSchema.optional();

const viewRequest = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('network'),
    seated: z.boolean(),
    aspect: z.number().min(0.1).max(10),
    centre: spot.optional(),
    under: spot.optional(),
    neutral: z.boolean().optional(),
    nearby: z.boolean().nullable().optional(),
  }),
  z.object({
    kind: z.literal('tree'),
    root: spot,
    layout,
    ...folds,
    /** Makes the tree a strategy: the winner's, or in a draw this side's. */
    strategyInDraw: side.optional(),
    neutral: z.boolean().optional(),
  }),
  z.object({ kind: z.literal('table'), show: colourBySchema.optional() }),
  z.object({ kind: z.literal('trap'), position: text }),
]);
export type ViewRequest = z.infer<typeof viewRequest>;

export const EXPORT_FORMATS = ['graphml', 'svg', 'dot', 'csv', 'efg'] as const;

const exportRequest = z.object({
  format: z.enum(EXPORT_FORMATS),
  table: z.enum(CSV_TABLES).optional(),
  /** For a tree with chance: whether its solution goes with it. */
  answers: z.boolean().optional(),
  /** The whole graph, unless one of these is given. */
  view: viewRequest.optional(),
  under: spot.optional(),
});
export type ExportRequest = z.infer<typeof exportRequest>;

const lineRequest = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum([...PATHWAY_KINDS, 'longestSimple']) }),
  z.object({ kind: z.literal('shortestWin'), side }),
  z.object({ kind: z.literal('route'), from: text, to: text }),
]);
export type LineRequest = z.infer<typeof lineRequest>;

const walkedLine = z.object({ positions: line.min(1), side });
export type WalkedLine = z.infer<typeof walkedLine>;

const fileName = fileNameSchema;

const band = z.tuple([z.int().min(0), z.int().min(0)]);
const group = z.object({
  outcome: z.enum(['win', 'loss', 'draw']),
  distances: band,
  generations: band,
});

/** Questions about an open game, which its worker answers. */
const QUERIES = {
  inspect: z.object({ session, at: spot }),
  find: z.object({ session, text, side: side.optional() }),
  view: z.object({ session, request: viewRequest }),
  traps: z.object({ session, limit: z.int().min(0) }),
  trap: z.object({ session, position: text }),
  pathways: z.object({ session }),
  summary: z.object({ session }),
  trapTable: z.object({ session, model: lureModel }),
  line: z.object({ session, request: lineRequest, index: z.int().min(0) }),
  review: z.object({ session, line: walkedLine }),
  reply: z.object({
    session,
    at: spot,
    opponent: computer,
    sight,
    horizon: lureModel.shape.horizon,
    luck,
  }),
  strategy: z.object({ session, root: spot, inDraw: side }),
  plan: z.object({ session, plan }),
  explain: z.object({ session, at: spot, terms: sequenceLength }),
  exercise: z.object({ session, round: z.int().min(0), luck, seen: line }),
  census: z.object({ session }),
  members: z.object({ session, group, page: z.int().min(0) }),
  exportSize: z.object({ session, request: exportRequest }),
};

/** Side jobs, for which the session needs no open game. */
const JOBS = {
  overview: z.object({ session, choice: gameChoice }),
  compare: z.object({ session, choices: z.tuple([gameChoice, gameChoice]) }),
  sum: z.object({ session, own, expression }),
  playSum: z.object({
    session,
    own,
    expression,
    side,
    part: z.int().min(0),
    index: z.int().min(0),
  }),
  explainPart: z.object({ session, own, expression, terms: sequenceLength }),
  equivalence: z.object({ session, own, expressions: z.tuple([expression, expression]) }),
  calculate: z.object({ session, own, expression }),
  stalk: z.object({ session, expression }),
  drawing: z.object({ session, picture: expression }),
  cuts: z.object({ session, picture: expression }),
  covers: z.object({ session }),
  sizeTable: z.object({ session, game: text, largest: z.int() }),
};

/** Every method's parameters. The page names its own sessions, so it can watch one that is opening. */
const METHODS = {
  games: z.object({}),
  cost: z.object({ choice: gameChoice }),
  open: z.object({ session, choice: gameChoice }),
  trees: z.object({}),
  openTree: z.object({ session, source: TREE_PARTS.source }),
  close: z.object({ session }),
  progress: z.object({ session }),
  cancel: z.object({ session }),
  export: z.object({ session, name: fileName, request: exportRequest }),
  /** Saves what the page has made. Desktop only: a browser downloads it. */
  save: z.object({ name: fileName, bytes: z.instanceof(Uint8Array) }),
  ...STUDY_METHODS,
  ...QUERIES,
  ...TREE_QUERIES,
  ...JOBS,
} satisfies Record<keyof Results, z.ZodType>;

export type Method = keyof typeof METHODS;
export type Query = keyof typeof QUERIES;
export type TreeQuery = keyof typeof TREE_QUERIES;
export type Job = keyof typeof JOBS;
/** Whatever a worker answers. */
export type Asked = Query | TreeQuery | Job;
export type Params<M extends Method> = z.infer<(typeof METHODS)[M]>;
export type Result<M extends Method> = Results[M];

export type Request<M extends Method = Method> = { [K in M]: { method: K; params: Params<K> } }[M];

export interface Failure {
  code: ErrorCode;
  message: string;
  expression?: string;
  line?: number;
}

export type Reply<T = unknown> = { value: T } | { error: Failure };

/** What the desktop's preload script gives the page. */
export interface DesktopBridge {
  /** Gives a `Reply` as JSON, which crosses into the page far faster than its objects would. */
  call(method: Method, params: unknown): Promise<string>;
  onCommand(listener: (command: Command) => void): void;
  /** Offers a dropped `File` to be opened. False if it is no file on disk. */
  offerFile(file: object): boolean;
}

function isMethod(method: unknown): method is Method {
  return typeof method === 'string' && Object.hasOwn(METHODS, method);
}

export function isTreeQuery(request: Request): request is Request<TreeQuery> {
  return Object.hasOwn(TREE_QUERIES, request.method);
}

export function isJob(request: Request): request is Request<Job> {
  return Object.hasOwn(JOBS, request.method);
}

/** Checks a request that has come from the page. */
export function parseRequest(method: unknown, params: unknown): Request {
  if (!isMethod(method)) throw badInput('There is no such method.');
  const parsed = METHODS[method].safeParse(params);
  if (!parsed.success)
    throw badInput(`Bad request for ${method}: ${z.prettifyError(parsed.error)}`);
  return { method, params: parsed.data } as Request;
}

export function failureOf(error: unknown): Failure {
  if (error instanceof PlyscopeError) {
    const { code, message, expression, line } = error;
    return { code, message, expression, line };
  }
  const message = error instanceof Error ? error.message : String(error);
  if (error instanceof RangeError && /allocation failed/i.test(message)) {
    return { code: 'too-large', message: 'There is not enough free memory for that.' };
  }
  return { code: 'internal', message: `Something went wrong inside Plyscope: ${message}` };
}
