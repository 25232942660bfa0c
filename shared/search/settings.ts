import { z } from 'zod';
import { LIMITS } from '../core/limits';

/** Minimax averages wherever chance moves, and is then called expectimax. */
export const ALGORITHMS = ['minimax', 'alpha-beta', 'mcts'] as const;
export type Algorithm = (typeof ALGORITHMS)[number];

export function algorithmNames(hasChance: boolean): Record<Algorithm, string> {
  const minimax = hasChance ? 'Expectimax' : 'Minimax';
  return { minimax, 'alpha-beta': 'Alpha-beta', mcts: 'Monte Carlo' };
}

export const MOVE_ORDERS = ['given', 'best', 'worst', 'hand'] as const;
export type MoveOrder = (typeof MOVE_ORDERS)[number];

export const MAX_DEPTH = 1000;
export const MAX_ROUNDS = 1_000_000;
export const MAX_EXPLORATION = 100;

export const evaluationSchema = z.string().max(LIMITS.conditionLength);

export const searchSettingsSchema = z.object({
  algorithm: z.enum(ALGORITHMS).default('alpha-beta'),
  /** Whether alpha-beta cuts when α = β, and not only when α > β. */
  cutsOnTies: z.boolean().default(true),
  order: z.enum(MOVE_ORDERS).default('given'),
  /** For the order `hand`. By the id of a tree's node: the places of its moves, as they are to be tried. */
  handOrder: z.record(z.string(), z.array(z.int().min(0))).default({}),
  /** How many moves ahead the search looks, or null to look to the end. */
  depth: z.int().min(1).nullable().default(null),
  /** What a position at that depth is worth to the player to move, in the language of conditions. Empty means 0. */
  evaluation: evaluationSchema.default(''),
  /** For Monte Carlo: how many rounds, the constant c, and the seed of its random play. */
  rounds: z.int().min(1).max(MAX_ROUNDS).default(100),
  exploration: z.number().min(0).max(MAX_EXPLORATION).default(Math.SQRT2),
  seed: z.int().min(1).default(1),
});
export type SearchSettings = z.infer<typeof searchSettingsSchema>;
