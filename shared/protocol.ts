import { z } from 'zod';
import type { Command } from './commands';
import { badInput, PlyscopeError, type ErrorCode } from './model/errors';
import type { Results } from './results';

const text = z.string().max(10_000);
const side = z.union([z.literal(0), z.literal(1)]);
const spot = z.object({ position: text, side });
const line = z.array(text).max(100_000);
const nodeIds = z.array(z.string()).max(10_000);
const session = z.string().max(64);

export const gameChoice = z.object({
  game: text,
  preset: text.optional(),
  rules: z.record(text, z.union([z.number(), z.boolean(), text])),
  from: text.optional(),
});
export type GameChoice = z.infer<typeof gameChoice>;

const viewRequest = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('network'),
    seated: z.boolean(),
    aspect: z.number().min(0.1).max(10),
    centre: spot.optional(),
  }),
  z.object({
    kind: z.literal('tree'),
    root: spot,
    generations: z.int().min(1).nullable(),
    opened: nodeIds,
    closed: nodeIds,
    reveal: z.array(line).max(16),
    cutRepeats: z.boolean().nullable(),
  }),
]);
export type ViewRequest = z.infer<typeof viewRequest>;

export const EXPORT_FORMATS = ['graphml'] as const;

const exportRequest = z.object({
  format: z.enum(EXPORT_FORMATS),
  /** The whole graph if absent. */
  view: viewRequest.optional(),
});
export type ExportRequest = z.infer<typeof exportRequest>;

const fileName = z.string().regex(/^[\w .-]{1,120}\.[a-z]+$/);

/** Questions about an open game, which its worker answers. */
const QUERIES = {
  inspect: z.object({ session, at: spot }),
  find: z.object({ session, text, side: side.optional() }),
  view: z.object({ session, request: viewRequest }),
  traps: z.object({ session, limit: z.int().min(0) }),
  trap: z.object({ session, position: text }),
  pathways: z.object({ session }),
  summary: z.object({ session }),
};

/** Every method's parameters. The page names its own sessions, so it can watch one that is opening. */
const METHODS = {
  games: z.object({}),
  open: z.object({ session, choice: gameChoice }),
  close: z.object({ session }),
  progress: z.object({ session }),
  cancel: z.object({ session }),
  export: z.object({ session, name: fileName, request: exportRequest }),
  /** Saves what the page has made. Desktop only: a browser downloads it. */
  save: z.object({ name: fileName, bytes: z.instanceof(Uint8Array) }),
  ...QUERIES,
} satisfies Record<keyof Results, z.ZodType>;

export type Method = keyof typeof METHODS;
export type Query = keyof typeof QUERIES;
export type Params<M extends Method> = z.infer<(typeof METHODS)[M]>;
export type Result<M extends Method> = Results[M];

export type Request<M extends Method = Method> = { [K in M]: { method: K; params: Params<K> } }[M];

export interface Failure {
  code: ErrorCode;
  message: string;
}

export type Reply<T = unknown> = { value: T } | { error: Failure };

/** What the desktop's preload script gives the page. */
export interface DesktopBridge {
  call(method: Method, params: unknown): Promise<Reply>;
  onCommand(listener: (command: Command) => void): void;
}

function isMethod(method: unknown): method is Method {
  return typeof method === 'string' && Object.hasOwn(METHODS, method);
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
  if (error instanceof PlyscopeError) return { code: error.code, message: error.message };
  const message = error instanceof Error ? error.message : String(error);
  if (error instanceof RangeError && /allocation failed/i.test(message)) {
    return { code: 'too-large', message: 'There is not enough free memory for that.' };
  }
  return { code: 'internal', message: `Something went wrong inside Plyscope: ${message}` };
}
