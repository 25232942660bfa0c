import type { Outcome, Side } from '../../core/players';
import type { TableData } from '../../document/table';
import type { Caption, Frame, Rect } from '../../figure/geometry';
import type { Picture } from '../../figure/pictures/picture';
import type { Route } from '../../figure/scene';
import type { LineKind, Tone } from '../../figure/styles';

/** A solved position together with who is to move there. */
export interface SolvedPosition {
  position: string;
  /** The position's text with the players named. */
  named: string;
  /** In a user's rules: its JSON. */
  key?: string;
  /** The short form. */
  label: string;
  side: Side;
  player: string;
  /** For the mover, or for the seat in a game that is solved for one seat. */
  outcome: Outcome;
  winner: Side | null;
  distance: number | null;
  /** Null where Grundy values do not apply. */
  grundy: number | null;
  /** In a partizan game: as the textbooks print it, and cut short if very long. */
  value?: string;
}

/** Enough to find a solved position again. */
export type PositionRef = Pick<SolvedPosition, 'position' | 'side'>;

export function refOf({ position, side }: PositionRef): PositionRef {
  return { position, side };
}

export function positionKey({ position, side }: PositionRef): string {
  return `${side} ${position}`;
}

export interface ViewNode extends SolvedPosition, Rect {
  id: string;
  /** What is written in it. */
  text: string;
  /** Its value, written beside that. */
  tag?: string;
  /** Of its value, if it has one between Left and Right. */
  temperature?: { degrees: number; shown: string };
  /** When it can be labelled, working back from the ends at 0. Null for a draw. */
  round: number | null;
  degree: number;
  generation: number;
  certain: boolean;
  trapDepth: number | null;
  picture?: Picture;
  /** In a tree: its moves, and whether they are drawn. */
  branch?: { moves: number; open: boolean };
  /** In a tree: the node where this position is first met, and is unfolded. */
  repeatOf?: string;
  /** In a tree arranged as a spreadsheet: its reference, such as C14. */
  cell?: string;
}

export interface ViewEdge {
  from: string;
  to: string;
  label: string;
  action: string;
  trap: boolean;
  /** In a partizan game: whose move it is. */
  by?: Side;
  /** In a figure: whether it is one of several that branch downward. */
  forks?: boolean;
  /** In a map: what it is there to show. */
  role?: MapRole;
  /** In a map: how many moves of best play it stands for, if more than one. */
  moves?: number;
  /** In a map: how its layout has it drawn. */
  drawn?: { kind: LineKind; route: Route };
}

/** `core` is a move of the sample of drawn play, and `best` is best play toward a win. */
export type MapRole = 'trap' | 'escape' | 'core' | 'best';

/** The drawn core, which has no winner, or one side's win region. */
export interface MapRegion {
  winner: Side | null;
  title: string;
  /** Lines under the title. */
  details: string[];
}

/** What a map's layout needs besides its nodes and edges. Nodes are given by their ids. */
export interface MapPlan {
  start: string;
  traps: string[];
  /** A sample of play within the core: a loop, or the last move of a drawn game. */
  sample: string[];
  /** From the top down. */
  regions: MapRegion[];
  /** Who wins in the region at the bottom. */
  lower: Side;
}

export type Colouring = 'mover' | 'winner';

/** By win region, by N and P, by Grundy value, or by temperature. */
export const COLOUR_BY = ['winner', 'class', 'value', 'temperature'] as const;
export type ColourBy = (typeof COLOUR_BY)[number];

export function toneOf({ outcome, winner }: SolvedPosition, colouring: Colouring): Tone {
  if (outcome === 'draw') return 'draw';
  return (colouring === 'mover' ? outcome === 'win' : winner === 0) ? 'first' : 'second';
}

export interface Panel extends Rect {
  tone: Tone;
}

/** More would not leave a map plain at first sight. */
export const MAX_MAPPED_TRAPS = 8;

export type Arrangement = 'right' | 'down' | 'sheet';

/** A game's positions by their two coordinates. */
export interface Grid {
  titles: [string, string];
  rows: string[];
  columns: string[];
  cells: { row: number; column: number; node: ViewNode }[];
}

/** The parts of a trap's figure, by the ids of their nodes. */
export interface TrapStory {
  setUp: string[];
  decision: string;
  /** The slowest trap move comes first, and the punishment follows from it. */
  choices: string[];
  punishment: string[];
  /** By choice: what kind of move it is, and what comes of it. */
  judgements: { name: string; verdict: string }[];
  /** The whole lengths of the set-up and the punishment, which may be drawn only in part. */
  setUpMoves: number;
  depth: number;
}

/** How a network's nodes belong together, which is all that laying it out needs beyond them. */
export type Grouping =
  | { kind: 'regions'; names: Record<Tone, string> }
  | { kind: 'layers'; title: string; layers: { note: string; ids: string[] }[] };

/** A bounded part of a solved game, laid out. */
export interface View extends Frame {
  /** A network, a map or a table has each position once. A tree or a figure unfolds play from a root. */
  form: 'network' | 'map' | 'table' | 'tree' | 'figure';
  /** Whether a tree grows downward, and not to the right. */
  downward?: boolean;
  /** Whether a tree holds only one side's best moves. */
  strategy?: boolean;
  /** Whether its nodes' tags are their distances, and not their values. */
  counted?: boolean;
  colouring: Colouring;
  /** Whether the same position with another mover is another node. */
  seated: boolean;
  nodes: ViewNode[];
  edges: ViewEdge[];
  panels: Panel[];
  captions: Caption[];
  /** In a network: what it is laid out from. */
  grouping?: Grouping;
  /** What a figure of it is headed with, in place of the game's verdict. */
  title?: string;
  /** What the view leaves out, or how to read it. */
  note: string | null;
  /** Whether it is a slice around one position, to be asked for again when another is chosen. */
  slice: boolean;
  /** Whether it is large enough for a slice to help, and small enough to be drawn whole. */
  optional?: boolean;
  /** In a tree: how many generations are unfolded throughout. */
  generations?: number;
  /** In a tree that was asked for whole: whether it is too large, and has only its first generations. */
  overflows?: boolean;
  /** In the figure of a trap. */
  story?: TrapStory;
  /** The view as a table to copy, if it is one. */
  table?: TableData;
  map?: MapPlan;
}

/** Whether it draws each position once with arrows for its moves, so that a node's own can be brought out. */
export function showsMoves({ form }: View): boolean {
  return form === 'network' || form === 'map';
}

export function unfolds({ form }: View): boolean {
  return form === 'tree' || form === 'figure';
}
