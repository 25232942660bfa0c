// Reading a game that is still being drawn, and so may make no sense or be too large.
import { memoize } from '../../core/memoize';
import { geometryOfAnySize, type Geometry } from '../geometry';
import { layoutOf } from '../layout';
import { sitesCalled } from '../names';
import { boardGameSchema, type BoardData, type BoardGameData } from '../schema';

export type GridBoard = Extract<BoardData, { shape: 'square' | 'hexagonal' }>;
export type RingBoard = Extract<BoardData, { shape: 'ring' }>;
export type DrawnBoard = Extract<BoardData, { shape: 'points' }>;
export type DrawnPoint = DrawnBoard['points'][number];

/** A game after a change to its board, and what there was no place for. */
export interface Edit {
  data: BoardGameData;
  lostPieces: number;
  /** How many lists of sites, in its moves and ends, have lost one. */
  lostLists: number;
}

/** A change that cannot be made. Its message says why. */
export class Refusal extends Error {}

/** Throws a `Refusal` if the data has outgrown the schema. */
export function checked(data: BoardGameData): BoardGameData {
  if (boardGameSchema.safeParse(data).success) return data;
  throw new Refusal('A drawing cannot hold so much. Make the board smaller first.');
}

export function isGridBoard(board: BoardData): board is GridBoard {
  return board.shape === 'square' || board.shape === 'hexagonal';
}

/** The row and the column are from 0. */
export function cellName(row: number, column: number): string {
  return `r${row + 1}c${column + 1}`;
}

export function isSameName(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}

/** The lowest number that names no point. */
export function freshName(points: readonly DrawnPoint[]): string {
  let number = 1;
  while (points.some(({ name }) => name === String(number))) number++;
  return String(number);
}

function mendedGrid(board: GridBoard): GridBoard {
  const { without = [], ...whole } = board;
  const cells = layoutOf(whole).points.map(({ name }) => name);
  const cut = cells.filter((cell) => without.some((name) => isSameName(name, cell)));
  return cut.length > 0 ? { ...whole, without: cut } : whole;
}

function mendedDrawing(board: DrawnBoard): DrawnBoard {
  const points: DrawnPoint[] = [];
  for (const given of board.points) {
    const point = { ...given };
    if (points.some(({ name }) => isSameName(name, point.name)))
      point.name = freshName([...board.points, ...points]);
    while (points.some(({ x, y }) => x === point.x && y === point.y))
      point.x += Math.max(0.5, Math.abs(point.x) / 100);
    points.push(point);
  }
  const lines = board.lines.map((line) =>
    line
      .flatMap((typed) => points.find(({ name }) => isSameName(name, typed))?.name ?? [])
      .filter((name, index, names) => name !== names[index - 1]),
  );
  return { ...board, points, lines: lines.filter((line) => line.length > 1) };
}

/** The nearest board that makes sense. Each name in it is spelt one way. */
export function mended(board: BoardData): BoardData {
  if (board.shape === 'ring') return board;
  return board.shape === 'points' ? mendedDrawing(board) : mendedGrid(board);
}

export const draftGeometry = memoize((board: BoardData): Geometry =>
  geometryOfAnySize(mended(board)),
);

/** The sites that some names stand for, each once and in order. A name that means nothing is passed over. */
export function sitesAmong(geometry: Geometry, names: readonly string[] = []): number[] {
  const sites = names.flatMap((name) => sitesCalled(geometry, name) ?? []);
  return [...new Set(sites)].sort((a, b) => a - b);
}

export function namesOf(geometry: Geometry, sites: readonly number[]): string[] {
  return [...new Set(sites)].sort((a, b) => a - b).map((site) => geometry.sites[site].name);
}

/** The key in `Geometry.regions` that a name stands for, unless it is a site's name. */
export function regionCalled(geometry: Geometry, typed: string): string | undefined {
  const key = typed.toLowerCase().replace(/\s/g, '');
  const region = geometry.regions.get(key);
  return region && region === sitesCalled(geometry, typed) ? key : undefined;
}
