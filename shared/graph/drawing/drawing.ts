import type { Outcome, Side } from '../../core/players';
import type { TableData } from '../../document/table';
import type { Caption, Frame, Rect } from '../../figure/geometry';
import type { LegendEntry } from '../../figure/legend';
import type { PositionDisplay } from '../../figure/node-picture';
import type { Picture } from '../../figure/pictures/picture';
import type { Route } from '../../figure/scene';
import { OUTCOME_TONES, PLAYER_TONES, type LineKind, type Tone } from '../../figure/styles';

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
  /** In a game with scores: the mover's final lead with best play. */
  margin?: number;
  /** Null where Grundy values do not apply. */
  grundy: number | null;
  /** In a partizan game: as the textbooks print it, and cut short if very long. */
  value?: string;
  /** In a game that uses symmetry: how many positions it stands for, itself included. */
  standsFor?: number;
}

export type PositionTexts = Pick<SolvedPosition, 'position' | 'named' | 'label'>;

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
  /** What is written in it, unless it shows only its picture. */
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
  /** It has one, whether or not it shows it, if its game has pictures that suit a node. */
  picture?: Picture;
  shows: PositionDisplay;
  /** Whether its picture is shown only where there is room: up close, or on a page that it fits. */
  pictureIsExtra?: boolean;
  /** Whether the player to move is written under its picture, when its text is not. */
  namesPlayer?: boolean;
  /** Whether the user has asked for its text's notation, which a picture then does not reorder. */
  hasChosenNotation?: boolean;
  /** The symmetry by which its picture and its label are turned, so that they follow from its parent's. */
  symmetry?: number;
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
  /** What its arrow calls it. It is empty if the move has no name but the position that it leads to. */
  action: string;
  trap: boolean;
  /** In a partizan game: whose move it is. */
  by?: Side;
  /** In a story: whether it is one of several that branch downward. */
  forks?: boolean;
  /** In a diagram: how its layout has it drawn. */
  drawn?: { kind: LineKind; route: Route };
}

export type Colouring = 'mover' | 'winner';

/** By win region, by N and P, by Grundy value, or by temperature. */
export const COLOUR_BY = ['winner', 'class', 'value', 'temperature'] as const;
export type ColourBy = (typeof COLOUR_BY)[number];

export function toneOf({ outcome, winner }: SolvedPosition, colouring: Colouring): Tone {
  if (colouring === 'mover') return outcome;
  return winner === null ? 'draw' : PLAYER_TONES[winner];
}

/** The tones of a view's two win regions. */
export function winTones(colouring: Colouring): readonly [Tone, Tone] {
  return colouring === 'mover' ? OUTCOME_TONES : PLAYER_TONES;
}

export interface Panel extends Rect {
  tone: Tone;
}

export type Arrangement = 'right' | 'down' | 'sheet';

/** A game's positions by their two coordinates. */
export interface Grid {
  titles: [string, string];
  corner?: string;
  rows: string[];
  columns: string[];
  cells: { row: number; column: number; node: ViewNode }[];
}

export const HIGHLIGHT_NAMES = ['regions', 'traps', 'shortest', 'longest', 'bestPlay'] as const;
export type HighlightName = (typeof HIGHLIGHT_NAMES)[number];

/** A bounded part of a solved game, laid out. It is all that the painter needs of any view. */
export interface Drawing extends Frame {
  /** The view that defines it. */
  kind: string;
  /**
   * How it is painted. A network, a diagram or a table has each position once, and a diagram's
   * layout has drawn all its arrows. A tree or a story unfolds play from a root.
   */
  form: 'network' | 'diagram' | 'table' | 'tree' | 'story';
  /** Those that it can show. Pathways would hide a table's cells, for example. */
  highlights: readonly HighlightName[];
  /** The arrangement of a tree, if the user has chosen one. */
  arrangement?: Arrangement;
  /** Whether a tree grows downward, and not to the right. */
  downward?: boolean;
  /** Whether its nodes' tags are their distances, and not their values. */
  counted?: boolean;
  colouring: Colouring;
  /** Whether the same position with another mover is another node. */
  seated: boolean;
  nodes: ViewNode[];
  edges: ViewEdge[];
  panels: Panel[];
  captions: Caption[];
  /** The ids of the traps that it has chosen for itself, in place of the deepest, and the key to its lines. */
  ownTraps?: { ids: string[]; key: LegendEntry[] };
  /** What a figure of it is headed with, in place of the game's verdict. */
  title?: string;
  /** What it leaves out, or how to read it. */
  note: string | null;
  /** Whether it is a slice around one position, to be asked for again when another is chosen. */
  slice: boolean;
  /** The same as a table to copy, if it is one. */
  table?: TableData;
}

/** Whether it draws each position once with arrows for its moves, so that a node's own can be brought out. */
export function showsMoves({ form }: Drawing): boolean {
  return form === 'network' || form === 'diagram';
}

export function unfolds({ form }: Drawing): boolean {
  return form === 'tree' || form === 'story';
}
