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
  /** Its moves, and how many of them are not drawn. */
  moves: number;
  hidden: number;
}

/** A bounded part of such a tree, in prefix order. */
export interface TreeSlice {
  players: string[];
  nodes: SliceNode[];
  /** How many levels are drawn throughout, and how many lie under the root. */
  levels: number;
  deepest: number;
  /** The whole tree's depth at the slice's root, and the node above that. */
  offset: number;
  above: number | null;
  /** How to read the marks. */
  notes: string[];
}
