import { parse, type ParseError } from 'jsonc-parser';
import { z } from 'zod';
import { badInput } from '../core/errors';
import { LIMITS } from '../core/limits';
import {
  longTextSchema,
  rulesSchema,
  sideSchema,
  storedGameSchema,
  textSchema,
} from '../core/schemas';
import { termsSchema } from '../document/explanation';
import {
  arrangementSchema,
  colourBySchema,
  lineSchema,
  lureModelSchema,
  planSchema,
  unfoldingSchema,
} from '../graph/schemas';
import {
  DEFAULT_SETUP,
  DEFAULT_SUMS,
  DEFAULT_TREES,
  STUDY_FORMAT,
  STUDY_VERSION,
  SUM_TABS,
  VIEW_NAMES,
  WORKSPACES,
} from './defaults';
import { treesState } from './trees-state';

const text = textSchema;
const side = sideSchema;
const expression = longTextSchema;
const rules = rulesSchema;
const line = lineSchema;
const layout = arrangementSchema;
const lureModel = lureModelSchema;
const plan = planSchema;
const folds = unfoldingSchema.shape;
const terms = termsSchema;
const colourBy = colourBySchema;
const sweepAxis = z.object({ option: text, from: z.int(), to: z.int() });
const game = storedGameSchema.shape;
const ownGame = storedGameSchema;

/** How the window is set. Every key may be left out of a file. */
const setup = z.object({
  name: z.enum(VIEW_NAMES),
  seated: z.boolean(),
  highlights: z.object({
    regions: z.boolean(),
    traps: z.boolean(),
    shortest: z.boolean(),
    longest: z.boolean(),
    bestPlay: z.boolean(),
  }),
  colourBy,
  markedTraps: z.int().min(1).max(LIMITS.markedTraps),
  layout,
  strategySide: side,
  strategyAsTable: z.boolean(),
  lure: lureModel,
  plan,
  compareWith: rules.nullable(),
  /** The game that those rules are for, if it is not the open one. */
  compareGame: text.nullable(),
  sweep: z.object({ rows: sweepAxis, columns: sweepAxis.nullable() }),
  terms,
  heatMap: z.int().min(1).nullable(),
  census: z.boolean(),
});

/** The sums workbench. Every key may be left out of a file. */
const sums = z.object({
  tab: z.enum(SUM_TABS),
  line: z.array(expression).min(1).max(LIMITS.sumMoves),
  cursor: z.int().min(0),
  first: side,
  computer: side.nullable(),
  equivalence: z.tuple([expression, expression]),
  kept: z.array(expression).max(LIMITS.keptSums),
  drawing: expression,
  /** What `own(…)` stands for. */
  own: ownGame.optional(),
});

/** The rules editor. Its text is kept even when it does not run. */
const editor = z.object({
  text: expression,
  /** The texts that it has replaced, latest first. */
  earlier: z.array(expression).max(LIMITS.earlierRules),
  shown: z.boolean(),
});

const note = z.object({
  ...game,
  position: text,
  bookmarked: z.boolean().default(false),
  text: z.string().max(LIMITS.noteLength).default(''),
});

const treeState = z.object({ root: text.nullable(), ...folds });

export const studySchema = z.object({
  format: z.literal(STUDY_FORMAT),
  version: z.literal(STUDY_VERSION),
  ...game,
  view: setup
    .partial()
    .default({})
    .transform((given) => ({ ...DEFAULT_SETUP, ...given })),
  tree: treeState.optional(),
  trap: text.optional(),
  line: z.object({ positions: line.min(1), side, cursor: z.int().min(0) }).optional(),
  sums: sums
    .partial()
    .default({})
    .transform((given) => ({ ...DEFAULT_SUMS, ...given })),
  trees: treesState
    .partial()
    .default({})
    .transform((given) => ({ ...DEFAULT_TREES, ...given })),
  editor: editor.optional(),
  workspace: z.enum(WORKSPACES).default('games'),
  notes: z.array(note).max(100_000).default([]),
  /** Only in a file: the graphs that it uses, by digest, each as gzip in base64. */
  graphs: z.record(text, z.string()).optional(),
});

export type Setup = z.infer<typeof setup>;
export type Sums = z.infer<typeof sums>;
export type EditorState = z.infer<typeof editor>;
export type Note = z.infer<typeof note>;
export type TreeState = z.infer<typeof treeState>;
export type Study = z.infer<typeof studySchema>;

export function formatStudy(study: Study): string {
  return `${JSON.stringify(study, null, 2)}\n`;
}

/** JSON as people edit it, comments and trailing commas included. Gives the first fault, if any. */
function readJson(source: string): { json?: unknown; fault?: string } {
  const errors: ParseError[] = [];
  let json: unknown;
  try {
    json = parse(source, errors, { allowTrailingComma: true });
  } catch {
    return { fault: 'it is nested too deeply' };
  }
  const error = errors.at(0);
  if (!error) return { json };
  if (error.offset + error.length >= source.trimEnd().length) return { fault: 'it is cut short' };
  const lines = source.slice(0, error.offset).split('\n');
  const place = `line ${lines.length}, column ${lines[lines.length - 1].length + 1}`;
  return { fault: `it is not valid JSON at ${place}` };
}

const header = z.object({ format: z.literal(STUDY_FORMAT), version: z.unknown().optional() });

export function parseStudy(source: string, name: string): Study {
  const refuse = (reason: string): never => {
    throw badInput(`${name} cannot be opened: ${reason}. The file has not been changed.`);
  };
  if (source.trim() === '') refuse('it is empty');
  const { json, fault } = readJson(source);
  if (fault !== undefined)
    refuse(source.trimStart().startsWith('{') ? fault : 'it is not a Plyscope study');
  const { version } = header.safeParse(json).data ?? refuse('it is not a Plyscope study');
  if (typeof version === 'number' && version > STUDY_VERSION) {
    refuse(
      `it was saved by a newer Plyscope, in format ${version}, and this one reads up to ${STUDY_VERSION}`,
    );
  }
  const parsed = studySchema.safeParse(json);
  if (!parsed.success) {
    const [{ path, message }] = parsed.error.issues;
    return refuse(`it is damaged at ${path.map(String).join('.')} (${message})`);
  }
  const { line: walked, sums: played } = parsed.data;
  if (played.cursor >= played.line.length) refuse('sums.cursor is past the end of the line');
  if (walked && walked.cursor >= walked.positions.length)
    refuse('line.cursor is past the end of the line');
  return parsed.data;
}
