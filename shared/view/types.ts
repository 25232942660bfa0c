import type { Outcome, Side } from '../model/game';
import type { Picture } from '../model/picture';

/** A solved position together with who is to move there. */
export interface Spot {
  position: string;
  /** The position's text with the players named. */
  named: string;
  /** The short form. */
  label: string;
  side: Side;
  player: string;
  /** For the mover, or for the seat in a game that is solved for one seat. */
  outcome: Outcome;
  winner: Side | null;
  distance: number | null;
}

/** Enough to find a spot again. */
export type SpotRef = Pick<Spot, 'position' | 'side'>;

export function spotKey({ position, side }: SpotRef): string {
  return `${side} ${position}`;
}

export interface Point {
  x: number;
  y: number;
}

/** Given by its centre. */
export interface Rect extends Point {
  width: number;
  height: number;
}

export interface ViewNode extends Spot, Rect {
  id: string;
  /** What is written in it. */
  text: string;
  generation: number;
  certain: boolean;
  trapDepth: number | null;
  picture?: Picture;
  /** In a tree: its moves, and whether they are drawn. */
  branch?: { moves: number; open: boolean };
  /** In a tree: the node where this position is first met, and is unfolded. */
  repeatOf?: string;
}

export interface ViewEdge {
  from: string;
  to: string;
  label: string;
  action: string;
  trap: boolean;
}

/** The colours of a node: `first` is the mover's win or side 0's, by the view's colouring. */
export type Tone = 'first' | 'second' | 'draw';
export type Colouring = 'mover' | 'winner';

export function toneOf({ outcome, winner }: Spot, colouring: Colouring): Tone {
  if (outcome === 'draw') return 'draw';
  return (colouring === 'mover' ? outcome === 'win' : winner === 0) ? 'first' : 'second';
}

export interface Panel extends Rect {
  tone: Tone;
}

export interface Caption extends Point {
  text: string;
  kind: 'title' | 'note';
}

/** Names a column of a tree, and stays in sight while the tree is panned. */
export interface Heading extends Point {
  text: string;
  note: string;
}

/** A bounded part of a solved game, laid out. */
export interface View {
  /** `tree`: edges are elbows, and a position may appear many times. */
  form: 'network' | 'tree';
  colouring: Colouring;
  /** Whether the same position with another mover is another node. */
  seated: boolean;
  nodes: ViewNode[];
  edges: ViewEdge[];
  panels: Panel[];
  captions: Caption[];
  headings: Heading[];
  bounds: Rect;
  /** What the view leaves out, if anything. */
  leftOut: string | null;
  /** Whether it is a slice around one position, to be asked for again when another is chosen. */
  slice: boolean;
  /** In a tree: how many generations are unfolded throughout. */
  generations?: number;
}
