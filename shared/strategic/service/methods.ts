import { z } from 'zod';
import { versionsRequestSchema } from '../../exercise/schema';
import { evaluationSchema, searchSettingsSchema } from '../../search/settings';
import { treeEdit } from '../model/edits';
import { TREE_PARTS } from '../model/source';
import {
  drawingSchema,
  positionsSchema,
  overlaySchema,
  searchStepSchema,
  wholeSearchSchema,
} from '../results';

const { node, folds, picks } = TREE_PARTS;
const player = z.int().min(0);
/** The most moves to list. Without it, all are. */
const limit = z.int().min(1).optional();

/** Questions about an open tree. */
export const TREE_QUERIES = {
  /** `positions` asks for a board game's positions, to be shown in its nodes. */
  treeSlice: z.object({
    folds,
    overlay: overlaySchema,
    answers: z.boolean(),
    chosen: node,
    positions: positionsSchema,
  }),
  treeDrawing: drawingSchema,
  treeFacts: z.object({ positions: positionsSchema }),
  treeNode: z.object({ node, limit }),
  /** `track` lists other nodes whose new numbers are wanted. */
  treeEdit: z.object({ node, edit: treeEdit, track: z.array(node).max(10_000).optional() }),
  treeSearchStep: searchStepSchema,
  treeSearchRecord: wholeSearchSchema,
  treeEvaluation: z.object({ text: evaluationSchema }),
  treeFooled: z.object({ settings: searchSettingsSchema, folds }),
  treeSearchErrors: z.object({ depth: z.int().min(1), evaluation: evaluationSchema, limit }),
  treeSearchCounts: searchStepSchema.omit({ step: true }),
  treeSearchCourse: searchStepSchema,
  treeSearchPlace: searchStepSchema.omit({ step: true }).extend({ kind: z.string().max(20), node }),
  treeSolution: z.object({}),
  treeValue: z.object({}),
  treeChances: z.object({ picks, answers: z.boolean() }),
  treeCount: z.object({ player, step: z.int().min(0) }),
  treeStrategies: z.object({
    player,
    reduced: z.boolean(),
    from: z.string().regex(/^\d{1,100000}$/),
  }),
  treeNormalForm: z.object({ reduced: z.boolean() }),
  treeEquilibria: z.object({}),
  treeEquilibrium: z.object({ index: z.int().min(0), reduced: z.boolean() }),
  treeDominance: z.object({ reduced: z.boolean() }),
  treeReplies: z.object({ reduced: z.boolean() }),
  treeVersions: versionsRequestSchema,
  treeGrid: z.object({}),
  treeAsList: z.object({ withText: z.boolean() }),
  treeAsMatrix: z.object({}),
  treePlay: z.object({ node, player, seed: z.int().min(1), limit }),
  treeExportWarnings: z.object({ format: z.string().max(20) }),
};

export type TreeParams<M extends keyof typeof TREE_QUERIES> = z.infer<(typeof TREE_QUERIES)[M]>;
