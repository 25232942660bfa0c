import type { Picture } from '../../../figure/pictures/picture';
import type { Algorithm } from '../../../search/settings';
import type { Role } from '../../../search/space';
import type { NodeMarks } from '../../../search/trace';

/** What textbooks call the first player and the second. */
export const SEATS = ['MAX', 'MIN'];

/** What a search writes round a node: a value on one side, and lines such as α and β on the other. */
export interface Writing {
  note: string;
  remarks: string[];
  /** Why its move is cut off. That is written once for all the moves of one cut. */
  cutBecause?: string;
}

/** One node of a tree with chance and hidden information, with all that is written at it. */
export interface SliceNode {
  id: number;
  /** An index into the slice's nodes. Null at its root. */
  parent: number | null;
  /** Counted from the slice's root. */
  level: number;
  /** A player's index, −1 for chance, or null at an end. */
  player: number | null;
  /** Its information set, if that has other nodes. */
  set: number | null;
  /** That set's number among its player's, and whether it is written in the node for want of a line. */
  setNumber?: number;
  numbered?: boolean;
  /** What is written in it, or for an end beside it. */
  text: string;
  /** On the branch that leads to it: the action, and its probability if it has one. */
  action: string;
  chance: string;
  /** That branch: brought out, left plain, or one that is never taken. */
  weight: 'strong' | 'plain' | 'faint';
  /** A count, a probability or a value, written beside it. */
  note: string;
  /** Whether it is ringed, as part of what is being looked at. */
  lit: boolean;
  /** In an exercise: whether the question is about it, and whether its note is left for the student to write. */
  isAsked?: boolean;
  isBlank?: boolean;
  /** Its moves, and how many of them are not drawn. */
  moves: number;
  hidden: number;
  /** In a board game: its position, and a picture of that if one is shown. */
  position?: string;
  picture?: Picture;
  /** Whether the picture stands without the text, and whether it may be left out to fit a page. */
  pictureIsAlone?: boolean;
  pictureIsExtra?: boolean;
  /** While strategies are counted: the step at which it gets its note. */
  countedAt?: number;
  /** During a search: what stands at it, once the search has come to it. */
  search?: NodeMarks;
  remarks?: string[];
  /** During a search: the widest that is written at it in any step. Room is kept for that, so no node moves. */
  room?: Writing;
  /** Only in a tree that is drawn as textbooks draw MAX against MIN. */
  role?: Role;
  /** Where its moves are drawn, if that is in another part of a figure. */
  continuation?: string;
}

/** A bounded part of such a tree, in prefix order. */
export interface TreeSlice {
  players: string[];
  nodes: SliceNode[];
  /** How many levels are drawn throughout, and how many lie under the root. */
  levels: number;
  deepest: number;
  /** How many ends lie under the root, drawn or not. */
  ends: number;
  /** The whole tree's depth at the slice's root, and the node above that. */
  offset: number;
  above: number | null;
  /** The search that is shown on it, if any. */
  algorithm?: Algorithm;
  /** How to read the marks. */
  notes: string[];
}

/** The nodes of a slice's first generations. Its root is generation 1. */
export function firstGenerations(slice: TreeSlice, generations: number): TreeSlice {
  const kept = slice.nodes.filter(({ level }) => level < generations);
  const indices = new Map(kept.map((node, index) => [node, index]));
  const nodes = kept.map((node) => ({
    ...node,
    parent: node.parent === null ? null : (indices.get(slice.nodes[node.parent]) ?? null),
    hidden: node.level === generations - 1 ? node.moves : node.hidden,
  }));
  return { ...slice, nodes, levels: Math.min(slice.levels, generations - 1) };
}

export function generationCount({ nodes }: TreeSlice): number {
  return nodes.reduce((max, { level }) => Math.max(max, level), 0) + 1;
}

/** By node: the indices of its children that are drawn. */
export function childrenIn(nodes: readonly SliceNode[]): number[][] {
  const children = nodes.map((): number[] => []);
  for (const [index, { parent }] of nodes.entries())
    if (parent !== null) children[parent].push(index);
  return children;
}

/** How many drawn nodes each information set has. */
export function setSizes(nodes: readonly SliceNode[]): Map<number, number> {
  const sizes = new Map<number, number>();
  for (const { set } of nodes) if (set !== null) sizes.set(set, (sizes.get(set) ?? 0) + 1);
  return sizes;
}
