import { z } from 'zod';
import { badInput } from '../core/errors';
import { fileNameSchema, gameChoiceSchema, idSchema } from '../core/schemas';
import { formatNames, tableNames, type FormatListing } from '../document/format';
import type { Size } from '../figure/geometry';
import { GRAPH_FORMATS } from '../graph/service/formats';
import { GRAPH_JOBS, GRAPH_QUERIES, graphExportSchema } from '../graph/service/methods';
import { TREE_PARTS } from '../strategic/model/source';
import { TREE_FORMATS } from '../strategic/service/formats';
import { TREE_QUERIES } from '../strategic/service/methods';
import { STUDY_METHODS, type StudyMethod } from '../study/methods';
import { VALUES_QUERIES } from '../values/service/methods';
import type { Command } from './commands';
import type { Failure } from './failure';
import type { Results } from './results';

export { failureOf, type Failure } from './failure';
export type { WalkedLine } from '../graph/schemas';
export type { LineRequest } from '../graph/service/methods';

/** The page names its own sessions, so that it can watch one that is still opening. */
const session = idSchema;
/** Only tells the page's questions about one tree from those about the next. */
const revision = z.int();

type Extended<Methods extends Record<string, z.ZodObject>, Shape extends z.ZodRawShape> = {
  [M in keyof Methods]: z.ZodObject<Methods[M]['shape'] & Shape>;
};

/** A service's methods, each with the further parameters that a call from the page has. */
function extendAll<Methods extends Record<string, z.ZodObject>, Shape extends z.ZodRawShape>(
  methods: Methods,
  shape: Shape,
): Extended<Methods, Shape> {
  const entries = Object.entries(methods).map(([name, schema]) => [name, schema.extend(shape)]);
  return Object.fromEntries(entries) as Extended<Methods, Shape>;
}

/** Both models' formats. A name that they share comes once for each. */
export const EXPORT_FORMATS: readonly FormatListing[] = [...GRAPH_FORMATS, ...TREE_FORMATS];

const exportRequest = graphExportSchema.extend({
  format: z.enum(formatNames(EXPORT_FORMATS)),
  table: z.enum(tableNames(EXPORT_FORMATS)).optional(),
  /** For a tree with chance: whether its solution goes with it. */
  answers: z.boolean().optional(),
  /** For CSV: whether it begins with a byte-order mark. */
  bom: z.boolean().optional(),
});
export type ExportRequest = z.infer<typeof exportRequest>;

/** What the host does itself. */
const HOST_METHODS = {
  catalogue: z.object({}),
  cost: z.object({ session, choice: gameChoiceSchema }),
  open: z.object({ session, choice: gameChoiceSchema }),
  openTree: z.object({ session, source: TREE_PARTS.source }),
  close: z.object({ session }),
  progress: z.object({ session }),
  cancel: z.object({ session }),
  export: z.object({ session, name: fileNameSchema, request: exportRequest }),
  /** Saves what the page has made. Desktop only: a browser downloads it. */
  save: z.object({ name: fileNameSchema, bytes: z.instanceof(Uint8Array) }),
};

/** Side jobs, for which the session needs no open game. */
const JOBS = { ...GRAPH_JOBS, ...VALUES_QUERIES };

/** Every method's parameters. */
const METHODS = {
  ...HOST_METHODS,
  ...STUDY_METHODS,
  ...extendAll(GRAPH_QUERIES, { session }),
  ...extendAll(TREE_QUERIES, { session, revision }),
  ...extendAll(JOBS, { session }),
} satisfies Record<keyof Results, z.ZodType>;

export type Method = keyof typeof METHODS;
export type Query = keyof typeof GRAPH_QUERIES;
export type TreeQuery = keyof typeof TREE_QUERIES;
export type Job = keyof typeof JOBS;
/** Whatever a worker answers. */
export type Asked = Query | TreeQuery | Job;
export type Params<M extends Method> = z.infer<(typeof METHODS)[M]>;
export type Result<M extends Method> = Results[M];

export type Request<M extends Method = Method> = { [K in M]: { method: K; params: Params<K> } }[M];

export type Reply<T = unknown> = { value: T } | { error: Failure };

/** What the desktop's preload script gives the page. */
export interface DesktopBridge {
  /** Gives a `Reply` as JSON, which crosses into the page far faster than its objects would. */
  call(method: Method, params: unknown): Promise<string>;
  onCommand(listener: (command: Command) => void): void;
  /** Offers a dropped `File` to be opened. False if it is no file on disk. */
  offerFile(file: object): boolean;
  /** Opens the system's dialog for pages of this size, in points. Gives the reason if printing fails. */
  print(size: Size): Promise<string | null>;
}

function isMethod(method: unknown): method is Method {
  return typeof method === 'string' && Object.hasOwn(METHODS, method);
}

export function isStudyRequest(request: Request): request is Request<StudyMethod> {
  return Object.hasOwn(STUDY_METHODS, request.method);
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
