import { z } from 'zod';
import { versionsRequestSchema } from '../../exercise/schema';
import { LIMITS } from '../../core/limits';
import { gameChoiceSchema, readSchema, sideSchema, textSchema } from '../../core/schemas';
import { termsSchema } from '../../document/blocks';
import { formatNames, tableNames } from '../../document/format';
import { evaluationSchema } from '../../search/settings';
import { PATHWAY_KINDS } from '../analysis/pathways';
import { groupSchema } from '../model/census';
import { FAMILY_SECONDS } from '../model/family';
import {
  computerSchema,
  conditionSchema,
  habitSchema,
  lineSchema,
  lureModelSchema,
  planSchema,
  positionRefSchema,
  sightSchema,
  walkedLineSchema,
} from '../schemas';
import { snapshotRequestSchema } from '../snapshot/request';
import { viewRequestSchema } from '../views';
import { GRAPH_FORMATS } from './formats';

/** Settles a choice that is left to chance. */
const luck = z.number().min(0).lt(1);
const count = z.int().min(0);
/** The most items that a list in the reply may have. Without it, the list is whole. */
const limit = z.int().min(1).optional();
/** The index of a page's first item. */
const from = count.optional();

/** How long a search may take. */
const seconds = z.number().min(0).max(LIMITS.searchSeconds);

export const graphExportSchema = z.object({
  format: z.enum(formatNames(GRAPH_FORMATS)),
  table: z.enum(tableNames(GRAPH_FORMATS)).optional(),
  /** The whole graph is written, unless one of these is given. */
  view: viewRequestSchema.optional(),
  under: positionRefSchema.optional(),
  /** For a table of positions or of traps: only those that it picks out. */
  where: conditionSchema.optional(),
});
export type GraphExportRequest = z.infer<typeof graphExportSchema>;

const lineRequest = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum([...PATHWAY_KINDS, 'longestSimple']) }),
  z.object({ kind: z.literal('shortestWin'), side: sideSchema }),
  z.object({ kind: z.literal('route'), from: textSchema, to: textSchema }),
  z.object({
    kind: z.literal('goal'),
    from: positionRefSchema,
    goal: conditionSchema,
    /** With both players helping, with nobody changing the outcome, or forced by this side. */
    manner: z.union([z.enum(['helped', 'sound']), sideSchema]),
  }),
]);
export type LineRequest = z.infer<typeof lineRequest>;

/** A position on a line, with the parts of the picture that the user chose there. */
const passedStep = positionRefSchema.extend({ parts: z.array(textSchema).optional() });

/** Questions about an open game. */
export const GRAPH_QUERIES = {
  inspect: z.object({
    at: positionRefSchema,
    limit,
    /** The line before it. */
    passed: z.array(passedStep).optional(),
  }),
  asPlayed: z.object({ line: z.array(passedStep).min(1) }),
  pictures: z.object({ of: z.array(positionRefSchema).max(LIMITS.linePage) }),
  moves: z.object({ at: positionRefSchema, from, limit }),
  valueAt: z.object({ position: textSchema }),
  /** What a user has typed for a position, written so as to have one meaning. */
  settlePosition: z.object({ text: textSchema, read: readSchema }),
  /** A `neutral` way there is chosen with no regard to who wins. */
  find: z.object({
    text: textSchema,
    side: sideSchema.optional(),
    limit,
    neutral: z.boolean().optional(),
    /** Lines that the user has kept. One that leads there is the way. */
    kept: z.array(walkedLineSchema).optional(),
  }),
  partsAlong: z.object({ line: z.array(positionRefSchema).min(1) }),
  relocate: z.object({
    positions: z.array(
      positionRefSchema.partial({ side: true }).extend({ key: textSchema.optional() }),
    ),
  }),
  view: z.object({ request: viewRequestSchema }),
  traps: z.object({ limit: count, where: conditionSchema.optional() }),
  markedTraps: z.object({ count: count.min(1) }),
  trap: z.object({ position: textSchema, side: sideSchema.optional(), limit }),
  pathways: z.object({ limit }),
  subgame: z.object({ at: positionRefSchema, traps: count }),
  summary: z.object({ limit }),
  /** `round` only tells one request for a further stint from the last. */
  weighLures: z.object({ model: lureModelSchema, where: conditionSchema.optional(), round: count }),
  trapTable: z.object({ model: lureModelSchema, where: conditionSchema.optional() }),
  line: z.object({ request: lineRequest, index: count, from, limit }),
  review: z.object({ line: walkedLineSchema }),
  reply: z.object({
    at: positionRefSchema,
    opponent: computerSchema,
    sight: sightSchema,
    evaluation: evaluationSchema.optional(),
    horizon: lureModelSchema.shape.horizon,
    luck,
  }),
  strategy: z.object({ root: positionRefSchema, inDraw: sideSchema }),
  plan: z.object({ plan: planSchema, limit }),
  bestPlan: z.object({ side: sideSchema, seconds }),
  /** A side of null is the winner, or else the first. */
  cheatSheet: z.object({
    side: sideSchema.nullable(),
    habit: habitSchema,
    seconds,
    work: count.optional(),
    limit,
  }),
  proof: z.object({ at: positionRefSchema }),
  matches: z.object({ condition: conditionSchema, limit }),
  matchesAmong: z.object({ condition: conditionSchema, positions: lineSchema }),
  conditionHelp: z.object({}),
  evaluationHelp: z.object({ text: evaluationSchema }),
  explain: z.object({ at: positionRefSchema, terms: termsSchema }),
  exercise: z.object({ round: count, luck, seen: lineSchema }),
  positionVersions: versionsRequestSchema.extend({ at: positionRefSchema }),
  census: z.object({}),
  /** `traps` are those that the user has picked. */
  report: z.object({
    traps: z.array(textSchema).max(LIMITS.pickedTraps).optional(),
    /** The positions that have notes. */
    noted: z.array(positionRefSchema.partial({ side: true })).optional(),
  }),
  members: z.object({ group: groupSchema, page: count }),
  gamePage: snapshotRequestSchema,
  exportSize: z.object({ request: graphExportSchema }),
  exportWarnings: z.object({ request: graphExportSchema }),
};

/** Work that needs no open game. */
export const GRAPH_JOBS = {
  overview: z.object({ choice: gameChoiceSchema }),
  compare: z.object({ choices: z.tuple([gameChoiceSchema, gameChoiceSchema]) }),
  /** A user's rules, from every position whose numbers are `last` or less. */
  family: z.object({
    choice: gameChoiceSchema,
    last: count,
    seconds: z.int().min(1).max(FAMILY_SECONDS.most),
    round: count.optional(),
  }),
  covers: z.object({}),
};

type Schemas = typeof GRAPH_QUERIES & typeof GRAPH_JOBS;
export type GraphParams<M extends keyof Schemas> = z.infer<Schemas[M]>;
