// A zero-sum tree as a textbook gives it: a shape, and one number at each leaf.
import { z } from 'zod';
import { Fraction } from '../../core/fraction';
import { seededRandom } from '../../core/random';
import { columnName } from '../../document/table';
import { CHANCE, checkTreeSize, newNode, newSet, type TreeNode } from './tree';

export const SEARCH_PLAYERS = ['MAX', 'MIN'];
export const MAX = 0;
export const MIN = 1;

export interface Sketch {
  children: Sketch[];
  /** At a leaf: what it is worth to MAX. */
  value?: Fraction;
  name?: string;
  /** Who moves here, if that is not left to the alternation of turns. */
  player?: number;
  /** The move that leads here, and its probability if chance makes it. */
  move?: string;
  probability?: Fraction;
  /** Whether its children's probabilities were typed as decimals. */
  inDecimals?: boolean;
}

export function leaf(value: Fraction | number): Sketch {
  return { children: [], value: new Fraction(value) };
}

/** A row of leaves, gathered level by level into nodes with `branching` children, which is 2 or more. */
export function evenSketch(leaves: Sketch[], branching: number): Sketch {
  let level = leaves;
  while (level.length > 1) {
    const below = level;
    level = Array.from({ length: below.length / branching }, (_, place) => ({
      children: below.slice(place * branching, (place + 1) * branching),
    }));
  }
  return level[0];
}

/** The least and the most of each setting. */
export const RANDOM_TREE_RANGES = {
  branching: [2, 20],
  depth: [1, 16],
  least: [-9999, 9999],
  most: [-9999, 9999],
  seed: [1, 9999],
};

function within([least, most]: number[], usual: number): z.ZodDefault<z.ZodInt> {
  return z.int().min(least).max(most).default(usual);
}

export const randomTreeSchema = z.object({
  branching: within(RANDOM_TREE_RANGES.branching, 2),
  depth: within(RANDOM_TREE_RANGES.depth, 3),
  least: within(RANDOM_TREE_RANGES.least, 0),
  most: within(RANDOM_TREE_RANGES.most, 20),
  seed: within(RANDOM_TREE_RANGES.seed, 1),
});
export type RandomTree = z.infer<typeof randomTreeSchema>;

export function randomSketch({ branching, depth, least, most, seed }: RandomTree): Sketch {
  checkTreeSize((branching ** (depth + 1) - 1) / (branching - 1));
  const random = seededRandom(seed);
  // The generator's first number is near 0 for every small seed.
  random();
  const lowest = Math.min(least, most);
  const choices = Math.abs(most - least) + 1;
  const draw = (): Sketch => leaf(lowest + Math.floor(random() * choices));
  return evenSketch(Array.from({ length: branching ** depth }, draw), branching);
}

/** Inner nodes with no name are lettered level by level, skipping the letters that are taken. */
function namesOf(root: Sketch): Map<Sketch, string> {
  const byLevel = [root];
  for (const { children } of byLevel) for (const child of children) byLevel.push(child);
  checkTreeSize(byLevel.length);
  const taken = new Set(byLevel.map(({ name }) => name));
  let count = 0;
  const nextLetter = (): string => {
    while (taken.has(columnName(count))) count++;
    return columnName(count++);
  };
  return new Map(
    byLevel.map((node) => [node, node.name ?? (node.children.length > 0 ? nextLetter() : '')]),
  );
}

/** The players take turns from `first`, and chance uses up no turn. The moves from B are b1, b2 and so on. */
export function rootOfSketch(root: Sketch, first = MAX): TreeNode {
  const names = namesOf(root);
  function grow(sketch: Sketch, due: number): TreeNode {
    const { children, value } = sketch;
    const name = names.get(sketch) ?? '';
    if (value) return newNode(name, null, [], { name: '', payoffs: [value, value.neg()] });
    const chances = children.flatMap(({ probability }) => probability ?? []);
    const player = chances.length > 0 ? CHANCE : (sketch.player ?? due);
    const next = player === CHANCE ? due : 1 - player;
    const stem = /^[A-Z]{1,4}$/.test(name) ? name.toLowerCase() : '';
    const moves = children.map(({ move }, place) => move ?? `${stem}${place + 1}`);
    const below = children.map((child) => grow(child, next));
    const set = newSet(player, '', moves, chances);
    if (sketch.inDecimals) set.inDecimals = true;
    return newNode(name, set, below);
  }
  return grow(root, first);
}
