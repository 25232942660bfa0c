import type { HackenbushGraph } from './hackenbush-graph';

/** A position as plain data, for the view to draw without knowing any rules. */
export type Picture =
  | HandsPicture
  | HeapsPicture
  | BarPicture
  | QueenPicture
  | HackenbushPicture
  | CakePicture
  | DominoPicture
  | MarksPicture
  | CountersPicture
  | TextPicture
  | SumPicture;

/** Its parts are edges. Those that have fallen keep their room, so that nothing jumps. */
export interface HackenbushPicture {
  kind: 'bush';
  bush: HackenbushGraph;
  standing: number[];
  /** What is written by each edge, in place of its number. */
  labels?: Partial<Record<number, string>>;
}

export function hackenbushPicture(graph: HackenbushGraph, standing: number[]): HackenbushPicture {
  return { kind: 'bush', bush: graph, standing };
}

export function edgePart(edge: number): string {
  return `edge ${edge}`;
}

/** Its parts are the grooves of each piece. */
export interface CakePicture {
  kind: 'cake';
  pieces: readonly (readonly [width: number, height: number])[];
}

/** Its parts are cells, counted from the top left. In a row, o is free and x is covered. */
export interface DominoPicture {
  kind: 'dominoes';
  rows: string[];
}

/** Its parts are cells, counted from the top left. In a row, each is X, O or a dot. */
export interface MarksPicture {
  kind: 'marks';
  rows: string[];
  /** Like `rows`, with a dot wherever no complete line passes. */
  line: string[];
}

/** Its parts are cells, counted from the top left. In a row, each is a dot or one of the `letters`, Left's or Right's. */
export interface CountersPicture {
  kind: 'counters';
  rows: readonly string[];
  letters: string;
}

/** For a game that is only a value. */
export interface TextPicture {
  kind: 'text';
  text: string;
}

/** Games side by side. */
export interface SumPicture {
  kind: 'sum';
  parts: Picture[];
}

/** Its parts are cells: a heap, and a piece's place in it. */
export interface HeapsPicture {
  kind: 'heaps';
  piece: 'counter' | 'brick' | 'pin';
  heaps: readonly number[];
  /** The most that a heap can hold in this game. */
  longest: number;
}

/** What is left of a chocolate bar of `rows` by `columns`. */
export interface BarPicture {
  kind: 'bar';
  /** Of each row, bottom first. */
  lengths: readonly number[];
  rows: number;
  columns: number;
  /** A bitten bar has a poisoned corner, and its parts are cells. A broken one's are grooves. */
  played: 'bites' | 'breaks';
}

/** Its parts are cells, counted from the bottom left. */
export interface QueenPicture {
  kind: 'queen';
  row: number;
  column: number;
  rows: number;
  columns: number;
}

export interface HandsPicture {
  kind: 'hands';
  /** The count at which a hand goes out. */
  fingers: number;
  /** By seat. */
  players: { name: string; hands: readonly number[] }[];
  mover: number;
  over: boolean;
}

/** In a list, so many edges can still be told apart. */
const MAX_THUMBNAIL_EDGES = 40;

/** Whether a position's text says little, as a list of edge numbers does, and its picture is small enough to stand in. */
export function isBetterShown(picture: Picture): boolean {
  if (picture.kind === 'sum') return picture.parts.length <= 4 && picture.parts.some(isBetterShown);
  return picture.kind === 'bush' && picture.bush.edges.length <= MAX_THUMBNAIL_EDGES;
}

/** Names a part of a picture that a move can be played on: a square, say, or a player's hand. */
export function cellPart(row: number, column: number): string {
  return `${row}.${column}`;
}

/** A part of the picture of one game in a sum, or of one piece of a cake. */
export function partOfSum(game: number, part: string): string {
  return `${game}/${part}`;
}

/** The groove that has this many rows or columns before it. */
export function groovePart(between: 'row' | 'column', before: number): string {
  return `${between} ${before}`;
}
