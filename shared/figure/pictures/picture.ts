import type { Side } from '../../core/players';
import type { BoardPicture } from './board/layout';
import type { HackenbushGraph } from './hackenbush-graph';

/** A position as plain data, for the view to draw without knowing any rules. */
export type Picture = BarePicture & MoveMarks;

export type Marked<P> = P & MoveMarks;

/** The moves that are marked on a picture. Each is given as the parts of its gesture, in order. */
interface MoveMarks {
  /** The move that led here. */
  lastMove?: string[];
  /** The picture that `lastMove` was played on. It tells how much was taken, and from where. */
  before?: Picture;
  /** A move that is still to be played. */
  nextMove?: string[];
}

type BarePicture =
  | HandsPicture
  | HeapsPicture
  | BarPicture
  | QueenPicture
  | HackenbushPicture
  | CakePicture
  | DominoPicture
  | BoardPicture
  | PitsPicture
  | TextPicture
  | SumPicture;

/** Its parts are edges. Those that have fallen keep their room, so that nothing jumps. */
export interface HackenbushPicture {
  kind: 'bush';
  bush: HackenbushGraph;
  standing: number[];
  /** What is written by each edge, in place of its number. */
  labels?: Partial<Record<number, string>>;
  /** How much it will be enlarged, which makes room for the numbers of shorter edges. */
  zoom?: number;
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
  /** The parts under each domino, as far as the way here is known. The position alone does not tell. */
  laid?: string[][];
}

/** A board for sowing. Its parts are cells: a side, and one of its holes. */
export interface PitsPicture {
  kind: 'pits';
  /** By side: the seeds in each hole, in the order of sowing. */
  holes: readonly [readonly number[], readonly number[]];
  stores: readonly [number, number];
  mover: Side;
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
  /** How many heaps to leave room for, in a game where their number changes. */
  rows?: number;
  /** Whether they are in order of size, as their order is no part of the position. */
  sorted?: boolean;
  /** The pins that have been knocked out of these rows, and have left gaps. */
  fallen?: string[];
}

/** The heaps that a picture shows: its rows, or the runs of pins between their gaps. */
export function runsOf({
  heaps,
  fallen,
}: HeapsPicture): { row: number; first: number; size: number }[] {
  if (!fallen) return heaps.map((size, row) => ({ row, first: 0, size }));
  const gaps = new Set(fallen);
  const runs = [];
  for (const [row, length] of heaps.entries()) {
    let first = 0;
    for (let pin = 0; pin <= length; pin++) {
      if (pin < length && !gaps.has(cellPart(row, pin))) continue;
      if (pin > first) runs.push({ row, first, size: pin - first });
      first = pin + 1;
    }
  }
  return runs;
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
  players: { name: string; hands: readonly number[]; side: Side }[];
  mover: number;
  over: boolean;
  /** Whether each player's hands are in order, as their order is no part of the position. */
  sorted?: boolean;
  /** Either player may be the one to move, who is then drawn first, in neither player's colour. */
  anonymous?: boolean;
}

/** The picture of a position that stands for itself with either player to move. */
export function withoutPlayers(picture: Picture): Picture {
  const isDuel = picture.kind === 'hands' && picture.players.length === 2;
  return isDuel ? { ...picture, anonymous: true } : picture;
}

/** A picture as it is after these moves, the latest last. Only dominoes show more than their position for it. */
export function afterMoves(picture: Picture, gestures: string[][]): Picture {
  return picture.kind === 'dominoes' ? { ...picture, laid: gestures } : picture;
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

/** The row and the column that `cellPart` was given. */
export function cellOf(part: string): [row: number, column: number] {
  const [row, column] = part.split('.').map(Number);
  return [row, column];
}
