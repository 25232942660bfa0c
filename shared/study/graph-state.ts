import { z } from 'zod';
import { LIMITS } from '../core/limits';
import { rulesSchema, sideSchema, storedGameSchema, textSchema } from '../core/schemas';
import { termsSchema } from '../document/blocks';
import { POSITION_DISPLAYS } from '../figure/node-picture';
import {
  arrangementSchema,
  colourBySchema,
  computerSchema,
  conditionSchema,
  lureModelSchema,
  planSchema,
  sightSchema,
  unfoldingSchema,
  walkedLineSchema,
} from '../graph/schemas';
import {
  DEFAULT_HIGHLIGHTS,
  DEFAULT_MARKED_TRAPS,
  REGIONS_ONLY,
} from '../graph/drawing/highlights';
import { HIGHLIGHT_NAMES } from '../graph/drawing/drawing';
import { GRAPH_VIEWS } from '../graph/views';
import { viewNames } from '../core/view-listing';
import { evaluationSchema } from '../search/settings';

// What the Games workspace saves. Its keys stand at the top level of a study.

const sweepAxisSchema = z.object({ option: textSchema, from: z.int(), to: z.int() });

const trapFilterSchema = z.object({
  /** The chances are in per cent. */
  least: z.object({ depth: z.number(), fall: z.number(), lure: z.number() }),
  outcome: z.enum(['any', 'drawn', 'won']),
  sort: z.enum(['depth', 'fall', 'lure']),
  rising: z.boolean(),
});
export type TrapFilter = z.infer<typeof trapFilterSchema>;

/** The same order, with every trap let through. */
export function openFilter({ sort, rising }: Pick<TrapFilter, 'sort' | 'rising'>): TrapFilter {
  return { least: { depth: 0, fall: 0, lure: 0 }, outcome: 'any', sort, rising };
}

/** How the views are set, whichever game is open. A key added here is saved and restored. */
export const setupSchema = z.object({
  name: z.enum(viewNames(GRAPH_VIEWS)).default('network'),
  /** Whether the network tells A to move from B to move. */
  seated: z.boolean().default(false),
  /** Whether the network shows only the chosen position's neighbours. Null leaves that to its size. */
  nearby: z.boolean().nullable().default(null),
  /** Whether the network's plain edges are only its winning moves. */
  winningOnly: z.boolean().default(false),
  highlights: z.record(z.enum(HIGHLIGHT_NAMES), z.boolean()).prefault(DEFAULT_HIGHLIGHTS),
  /** A tree has highlights of its own. */
  treeHighlights: z.record(z.enum(HIGHLIGHT_NAMES), z.boolean()).prefault(REGIONS_ONLY),
  /** How nodes show their positions, here and in Payoffs. Null leaves that to the game. */
  positions: z.enum(POSITION_DISPLAYS).nullable().default(null),
  /** Whether nodes show their values. */
  values: z.boolean().default(false),
  colourBy: colourBySchema.default('winner'),
  markedTraps: z.int().min(1).max(LIMITS.markedTraps).default(DEFAULT_MARKED_TRAPS),
  trapFilter: trapFilterSchema.prefault(openFilter({ sort: 'depth', rising: false })),
  /** Null until the user chooses, which leaves a tree free to fit its pane or its page. */
  layout: arrangementSchema.nullable().default(null),
  strategySide: sideSchema.default(0),
  strategyAsTable: z.boolean().default(false),
  lure: lureModelSchema.prefault({ victim: 0, sight: 4, horizon: 20 }),
  /** Here and for the cheat sheet, a side of null is the winner, or else the first. */
  plan: planSchema
    .extend({ side: sideSchema.nullable() })
    .prefault({ preferences: [], side: null, mutual: false }),
  sheet: z
    .object({ side: sideSchema.nullable(), sight: sightSchema, marked: z.boolean() })
    .prefault({ side: null, sight: 2, marked: false }),
  /** The condition in the box, and where it is used. */
  ask: conditionSchema
    .extend({ highlights: z.boolean(), filtersTraps: z.boolean() })
    .prefault({ text: '', claim: null, highlights: true, filtersTraps: false }),
  compareWith: rulesSchema.nullable().default(null),
  /** The game that those rules are for, if it is not the open one. */
  compareGame: textSchema.nullable().default(null),
  /** Its start, if that is not its usual one. */
  compareFrom: textSchema.nullable().default(null),
  sweep: z.object({ rows: sweepAxisSchema, columns: sweepAxisSchema.nullable() }).prefault({
    rows: { option: 'fingers', from: 2, to: 12 },
    columns: { option: 'hands', from: 1, to: 3 },
  }),
  sweepClaim: conditionSchema.shape.text.default(''),
  terms: termsSchema.default(null),
  heatMap: z.int().min(1).nullable().default(null),
  census: z.boolean().default(false),
});
export type Setup = z.infer<typeof setupSchema>;

/** `cursor` is the position that is shown. */
const savedLineSchema = walkedLineSchema
  .extend({ cursor: z.int().min(0) })
  .refine(({ positions, cursor }) => cursor < positions.length, {
    path: ['cursor'],
    error: 'it is past the end of the line',
  });
export type SavedLine = z.infer<typeof savedLineSchema>;

const rootedUnfoldingSchema = unfoldingSchema.extend({ root: textSchema.nullable() }).prefault({
  root: null,
  generations: null,
  opened: [],
  closed: [],
  reveal: [],
  cutRepeats: null,
});
export type SavedUnfolding = z.infer<typeof rootedUnfoldingSchema>;

/** Where the user is in the open game. It starts afresh when another game is solved. */
export const placeSchema = z.object({
  /** The line being browsed. */
  line: savedLineSchema
    .safeExtend({
      /** What it was picked from: a pathway's title, or `trap`. */
      source: textSchema.optional(),
      /** Where it is one page of a longer line: how many positions come before it, and after. */
      before: z.int().min(0).optional(),
      after: z.int().min(0).optional(),
    })
    .optional(),
  /** The game being played, which browsing does not change. */
  match: savedLineSchema.optional(),
  tree: rootedUnfoldingSchema,
  strategy: rootedUnfoldingSchema,
  /** The trap that was last picked, and who is to move there. */
  trap: textSchema.optional(),
  trapSide: sideSchema.optional(),
  /** The traps that were picked for the Map. Without any, it chooses its own. */
  mapTraps: z.array(textSchema).max(LIMITS.pickedTraps).optional(),
});
export type SavedPlace = z.infer<typeof placeSchema>;

/** Who plays. `side` is the user's. */
export const playTermsSchema = z.object({
  opponent: z.enum([...computerSchema.options, 'person']).default('perfect'),
  /** What the opponent who sees a few moves ahead takes the furthest positions to be worth. */
  evaluation: evaluationSchema.default(''),
  side: sideSchema.default(0),
  hints: z.boolean().default(true),
});
export type PlayTerms = z.infer<typeof playTermsSchema>;

const noteSchema = storedGameSchema.extend({
  position: textSchema,
  /** Who is to move, and the position's text with that said. A note without them is for either mover. */
  side: sideSchema.optional(),
  named: textSchema.optional(),
  /** In the user's rules: the position's JSON, by which it is found again after an edit. */
  key: textSchema.optional(),
  /** The id of the user's rules that it was written on. Other rules may come to have the same text. */
  own: z.int().optional(),
  /** The line by which the user came to it. */
  line: walkedLineSchema.optional(),
  bookmarked: z.boolean().default(false),
  text: z.string().max(LIMITS.noteLength).default(''),
});
export type Note = z.infer<typeof noteSchema>;

const editorSchema = z.object({
  /** The id of the user's rules that it holds. */
  rules: z.int().nullable().default(null),
  shown: z.boolean().default(false),
  /** The id of the user's board game that the builder holds, and whether the builder is shown. */
  board: z.int().nullable().default(null),
  building: z.boolean().default(false),
});
export type EditorState = z.infer<typeof editorSchema>;

/** A condition that is kept, with the name of the game that it was written for. */
const keptConditionSchema = conditionSchema.extend({ game: textSchema });
export type KeptCondition = z.infer<typeof keptConditionSchema>;

/** What stays when another game is solved. */
export const lastingSchema = z.object({
  view: setupSchema.prefault({}),
  play: playTermsSchema.prefault({}),
  editor: editorSchema.prefault({}),
  conditions: z.array(keptConditionSchema).max(LIMITS.keptConditions).prefault([]),
});

export const graphStateSchema = z.object({
  ...storedGameSchema.shape,
  ...lastingSchema.shape,
  ...placeSchema.shape,
  notes: z.array(noteSchema).max(100_000).prefault([]),
});
export type GraphState = z.infer<typeof graphStateSchema>;
