// Drawing a board of points and lines. `board` is the game's own, mended.
import { quote } from '../../core/errors';
import type { Point } from '../../figure/geometry';
import { distance } from '../../figure/routing/curves';
import { EDGES, isStraight } from '../geometry';
import { MAX_SITES, type BoardGameData } from '../schema';
import { carry, SAME_NAMES } from './carry';
import {
  freshName,
  isSameName,
  Refusal,
  type DrawnBoard,
  type DrawnPoint,
  type Edit,
} from './draft';

type Lines = DrawnBoard['lines'];

/** A line is named by both its ends, and that name too must fit the schema. */
export const MAX_POINT_NAME = 19;
const REGION_WORDS = [...Object.values(EDGES), 'all'];

function pointCalled({ points }: DrawnBoard, name: string): DrawnPoint {
  const point = points.find((each) => each.name === name);
  if (!point) throw new Refusal(`There is no point ${quote(name)}.`);
  return point;
}

function isBetween(from: DrawnPoint, point: DrawnPoint, to: DrawnPoint): boolean {
  return point.name !== from.name && point.name !== to.name && isStraight(from, point, to);
}

function joins([from, to]: readonly string[], a: string, b: string): boolean {
  return (from === a && to === b) || (from === b && to === a);
}

function stretchesOf(line: readonly string[]): string[][] {
  return line.slice(1).map((to, index) => [line[index], to]);
}

/** Leaves out some stretches between neighbours. A line falls into the parts that are left. */
function withoutStretches(lines: Lines, isGone: (stretch: string[]) => boolean): Lines {
  return lines.flatMap((line) => {
    const parts = [[line[0]]];
    for (const stretch of stretchesOf(line)) {
      if (isGone(stretch)) parts.push([]);
      parts[parts.length - 1].push(stretch[1]);
    }
    return parts.filter((part) => part.length > 1);
  });
}

/** Adds a point, which becomes part of any line that it lies on. Points are kept in reading order. */
function withPoint(board: DrawnBoard, point: DrawnPoint): DrawnBoard {
  if (board.points.some((other) => distance(other, point) === 0))
    throw new Refusal('There is a point there already.');
  const points = [...board.points, point].sort((a, b) => a.y - b.y || a.x - b.x);
  const next = { ...board, points };
  const lines = board.lines.map((line) => [
    line[0],
    ...stretchesOf(line).flatMap(([from, to]) =>
      isBetween(pointCalled(next, from), point, pointCalled(next, to)) ? [point.name, to] : [to],
    ),
  ]);
  return { ...next, lines };
}

export function addPoint(data: BoardGameData, board: DrawnBoard, { x, y }: Point): Edit {
  if (board.points.length >= 2 * MAX_SITES)
    throw new Refusal(`A drawing has at most ${2 * MAX_SITES} points.`);
  return carry(data, withPoint(board, { name: freshName(board.points), x, y }), SAME_NAMES);
}

/** The line takes in every point that lies between its ends. */
export function joinPoints(data: BoardGameData, board: DrawnBoard, from: string, to: string): Edit {
  if (from === to) throw new Refusal('A line needs two points.');
  const first = pointCalled(board, from);
  const last = pointCalled(board, to);
  const between = board.points
    .filter((point) => isBetween(first, point, last))
    .sort((a, b) => distance(first, a) - distance(first, b));
  const line = [from, ...between.map(({ name }) => name), to];
  const drawn = board.lines.flatMap(stretchesOf);
  if (stretchesOf(line).every(([a, b]) => drawn.some((stretch) => joins(stretch, a, b))))
    throw new Refusal('Those points are joined already.');
  const others = board.lines.filter(
    (other) =>
      !stretchesOf(other).every(([a, b]) =>
        stretchesOf(line).some((stretch) => joins(stretch, a, b)),
      ),
  );
  return carry(data, { ...board, lines: [...others, line] }, SAME_NAMES);
}

/** Its lines follow it. One that was straight is parted where it now bends, so that no row goes round the corner. */
export function movePoint(
  data: BoardGameData,
  board: DrawnBoard,
  name: string,
  { x, y }: Point,
): Edit {
  const moved = { name, x, y };
  const before = (each: string): DrawnPoint => pointCalled(board, each);
  const after = (each: string): DrawnPoint => (each === name ? moved : before(each));
  const lines = board.lines.flatMap((line) => {
    const parts = [line.slice(0, 2)];
    for (let index = 2; index < line.length; index++) {
      const [a, b, c] = line.slice(index - 2, index + 1);
      const wasStraight = isStraight(before(a), before(b), before(c));
      if (wasStraight && !isStraight(after(a), after(b), after(c))) parts.push([b]);
      parts[parts.length - 1].push(c);
    }
    return parts;
  });
  const points = board.points.filter((point) => point !== before(name));
  return carry(data, withPoint({ ...board, points, lines }, moved), SAME_NAMES);
}

export function renamePoint(
  data: BoardGameData,
  board: DrawnBoard,
  old: string,
  typed: string,
): Edit {
  const name = typed.trim();
  if (name === '' || name.length > MAX_POINT_NAME)
    throw new Refusal(`A point’s name has 1 to ${MAX_POINT_NAME} characters.`);
  if (name.includes('-'))
    throw new Refusal('A hyphen joins the two ends in a line’s name. Choose a name without one.');
  if (REGION_WORDS.includes(name.toLowerCase().replace(/\s/g, '')))
    throw new Refusal(`${quote(name)} stands for a part of the board. Choose another name.`);
  if (board.points.some((point) => point.name !== old && isSameName(point.name, name)))
    throw new Refusal(`Another point is called ${quote(name)}. Choose another name.`);
  const renamed = (each: string): string => (each === old ? name : each);
  const points = board.points.map((point) => ({ ...point, name: renamed(point.name) }));
  const lines = board.lines.map((line) => line.map(renamed));
  return carry(
    data,
    { ...board, points, lines },
    { ...SAME_NAMES, point: (point) => renamed(point.name) },
  );
}

/** The lines to its neighbours go with it. */
export function deletePoint(data: BoardGameData, board: DrawnBoard, name: string): Edit {
  if (board.points.length === 1) throw new Refusal('A board needs at least one point.');
  const points = board.points.filter((point) => point.name !== name);
  const lines = withoutStretches(board.lines, (stretch) => stretch.includes(name));
  return carry(data, { ...board, points, lines }, SAME_NAMES);
}

/** Only the stretch between two neighbours goes. */
export function deleteLine(data: BoardGameData, board: DrawnBoard, from: string, to: string): Edit {
  const lines = withoutStretches(board.lines, (stretch) => joins(stretch, from, to));
  return carry(data, { ...board, lines }, SAME_NAMES);
}
