// Where each move belongs on a picture: its arrow, if it has one, and the places that its chip may take.
import { bottomOf, topOf, type Point, type Rect, type Size } from '../../../figure/geometry';
import { isStrip } from '../../../figure/pictures/board/layout';
import { occupiedParts } from '../../../figure/pictures/board/plan';
import type { PicturePart } from '../../../figure/pictures/drawing';
import type { Picture } from '../../../figure/pictures/picture';
import { pointBetween, stepsThrough, type PathStep } from '../../../figure/shapes';

/** From one arch to the next above it. */
const LANE = 22;
/** The share of a piece's height that a chip may cover. */
const PIECE_COVER = 0.36;
/** The share of its cell that a counter spans, within its outline. */
const COUNTER = 0.8;
const GAP = 3;
/** Shares of the way along a line, from its middle outward. */
const ALONG = [0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74];

/** A place for a chip's centre. One that is not `onBoard` must keep clear of every part. */
export interface Spot extends Point {
  onBoard?: boolean;
  /** Whether it is so far off that a line must lead to it. */
  led?: boolean;
}

export interface Site {
  anchor: Point;
  /** The most that a chip with no words may measure. */
  dot: number;
  /** Of its arrow. */
  course?: PathStep[];
  /** The outline of the piece that the move would lay. */
  ghost?: Rect;
  /** For a chip of this size, the best first. */
  spots(chip: Size): Iterable<Spot>;
}

/** The point at a share of the way along one line or curve. */
export function pointAlong(steps: readonly PathStep[], share: number): Point {
  const last = steps[steps.length - 1];
  let points = [steps[0].to, ...(last.kind === 'curve' ? last.controls : []), last.to];
  // De Casteljau's algorithm.
  while (points.length > 1) {
    const outer = points;
    points = outer.slice(1).map((point, index) => pointBetween(outer[index], point, share));
  }
  return points[0];
}

/** The course of a part that is a line: an edge, or a groove. */
export function lineOf({ id, steps, x, y, width, height }: PicturePart): PathStep[] | undefined {
  if (steps) return steps;
  const between = /(row|column) \d+$/.exec(id)?.[1];
  if (!between) return undefined;
  const half = between === 'row' ? { x: width / 2, y: 0 } : { x: 0, y: height / 2 };
  return stepsThrough([
    { x: x - half.x, y: y - half.y },
    { x: x + half.x, y: y + half.y },
  ]);
}

/** Places ever farther round a point, for a chip that has no room on it. */
function* around({ x, y }: Point, chip: Size, rings: number): Iterable<Spot> {
  for (let ring = 0; ring < rings; ring++) {
    const across = chip.width / 2 + 7 + ring * 9;
    const down = chip.height / 2 + 7 + ring * 9;
    for (const level of [0, 1, -1])
      for (const side of level === 0 ? [1, -1] : [0, 1, -1])
        yield { x: x + side * across, y: y + level * down, led: true };
  }
}

function dotFor({ width, height }: Size): number {
  return 0.45 * Math.min(width, height);
}

/** An empty square has its chip in the middle. A piece has it at one end (1 is the foot), or just outside. */
function onSquare(square: Rect, end: -1 | 0 | 1): Site {
  const { x, y, width, height } = square;
  return {
    anchor: { x, y: y + end * height * 0.27 },
    dot: end === 0 ? dotFor(square) : PIECE_COVER * Math.min(width, height),
    *spots(chip) {
      if (chip.width > width - GAP) return;
      if (chip.height <= height * (end === 0 ? 0.9 : PIECE_COVER))
        yield { x, y: y + (end * (height - chip.height - GAP)) / 2, onBoard: true };
      if (end !== 0) yield { x, y: y + (end * (height + chip.height + GAP)) / 2 };
    },
  };
}

/** A round counter has its chip in the middle, where it leaves the outline whole. */
function inCounter({ x, y, width }: Rect): Site {
  return {
    anchor: { x, y },
    dot: PIECE_COVER * width,
    *spots(chip) {
      if (Math.hypot(chip.width, chip.height) <= COUNTER * width) yield { x, y, onBoard: true };
    },
  };
}

/** A domino at half its size, so that those which share a square do not overlap. */
function asDomino(between: Rect, isUpright: boolean): Site {
  const [wide, high] = isUpright ? [0.46, 0.9] : [0.9, 0.46];
  const ghost = { ...between, width: wide * between.width, height: high * between.height };
  return { ...onSquare(between, 0), ghost };
}

function byLine(part: PicturePart, line: PathStep[]): Site {
  const [start, finish] = [0, 1].map((share) => pointAlong(line, share));
  const isAcross = part.width > part.height;
  return {
    anchor: part.steps ? part : pointAlong(line, 0.08),
    dot: part.steps ? part.width : dotFor(part) * 2,
    *spots(chip) {
      if (part.steps) {
        yield* around(part, chip, 5);
        return;
      }
      const reach = GAP + (isAcross ? chip.width : chip.height) / 2;
      const beyond = reach / Math.hypot(finish.x - start.x, finish.y - start.y);
      for (const share of [-beyond, 1 + beyond, ...ALONG]) yield pointAlong(line, share);
    },
  };
}

function arrow(course: PathStep[], dot: number, onBoard: Size | null): Site {
  const anchor = pointAlong(course, 0.5);
  return {
    anchor,
    dot,
    course,
    *spots(chip) {
      if (!onBoard) {
        yield* ALONG.map((share) => pointAlong(course, share));
        yield* around(anchor, chip, 20);
      } else if (chip.width <= onBoard.width && chip.height <= onBoard.height) {
        yield { ...anchor, onBoard: true };
      }
    },
  };
}

/** A board's free point is smaller than the room round it, which its chip may use. */
function onSite(part: PicturePart, isFree: boolean): Site {
  if (!isFree) return onSquare(part, 1);
  return onSquare({ ...part, width: part.width * (part.radius ? 1.1 : 1) }, 0);
}

/** A line that is still to be drawn has its chip on it. */
function onLine(part: PicturePart, line: PathStep[]): Site {
  const [start, finish] = line.map(({ to }) => to);
  const length = Math.hypot(finish.x - start.x, finish.y - start.y);
  // A line that others cross is handled off its middle. A wide chip there would lie on several.
  const middle = pointAlong(line, 0.5);
  const isCrossed = Math.hypot(part.x - middle.x, part.y - middle.y) > 1;
  const widest = isCrossed ? 2 * part.width : 0.6 * length;
  return {
    anchor: part,
    dot: part.width,
    *spots(chip) {
      if (chip.width > widest) return;
      // The part's own place is clear of other lines, and so is the place as far from the other end.
      const opposite = { x: start.x + finish.x - part.x, y: start.y + finish.y - part.y };
      const others = [0.27, 0.73].map((share) => pointAlong(line, share));
      for (const { x, y } of [part, opposite, ...others]) yield { x, y, onBoard: true };
    },
  };
}

/** A piece's way across a board. Its chip keeps to the free end, and slides to miss an arrow that crosses it. */
function journey(from: PicturePart, to: PicturePart, isFree: boolean): Site {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const along = (reach: number): Point => pointBetween(from, to, reach / length);
  const size = from.width;
  const start = (isFree ? 0.42 : 0.2) * size;
  const finish = length - (isFree ? 0.1 : 0.2) * size;
  // The gap between two pieces is all that a capture's chip may cover.
  const widest = isFree ? length - 0.2 * size : length - 0.58 * size;
  const middle = Math.max((start + finish) / 2 - 0.04 * size, isFree ? finish - 0.5 * size : 0);
  const reaches = [0, -0.2, 0.2, -0.35].map((shift) => middle + shift * size);
  return {
    anchor: along(middle),
    dot: 0.27 * size,
    course: stepsThrough([along(start), along(finish)]),
    *spots(chip) {
      if (chip.width > widest || chip.height > 0.45 * size) return;
      if (isFree && Math.abs(to.y - from.y) < 1) {
        // On a level arrow the chip would hide it, and so stands just above or below.
        const { x, y } = along(Math.max(middle, start + chip.width / 2));
        for (const way of [-1, 1])
          yield { x, y: y + way * (chip.height / 2 + 2 * GAP), onBoard: true };
      }
      for (const reach of reaches)
        if (reach > start && reach < finish) yield { ...along(reach), onBoard: true };
    },
  };
}

/** A curve that leaves one level and comes back to it, `rise` higher in between. */
function arch(from: number, to: number, level: number, rise: number): PathStep[] {
  const y = level - (4 / 3) * rise;
  const inset = (to - from) * 0.1;
  return [
    { kind: 'move', to: { x: from, y: level } },
    {
      kind: 'curve',
      controls: [
        { x: from + inset, y },
        { x: to - inset, y },
      ],
      to: { x: to, y: level },
    },
  ];
}

/** A move as it is played on a picture. */
export interface Played {
  parts: PicturePart[];
  /** Whether its two parts can be chosen in either order, as the squares of a domino can. */
  unordered: boolean;
}

/** One site for each move. `frame` is where the whole picture stands. */
export function sitesOf(played: Played[], picture: Picture, frame: Rect): Site[] {
  const { kind } = picture;
  const isHands = kind === 'hands';
  const hasEmptySquares = kind === 'queen' || kind === 'dominoes';
  const isOneRow = kind === 'board' && isStrip(picture);
  const occupied = kind === 'board' ? occupiedParts(picture) : [];
  const isFree = ({ id }: PicturePart): boolean => !occupied.includes(id);
  const ends = played.map(({ parts }) => [parts[0], parts[parts.length - 1]]);
  const spanOf = ([from, to]: PicturePart[]): number => Math.abs(from.x - to.x);
  const playerOf = ({ id }: PicturePart): string => id.split('.')[0];
  const isTransfer = ([from, to]: PicturePart[]): boolean =>
    isHands && playerOf(from) === playerOf(to);
  const overhead = ends.filter((pair) => !isTransfer(pair)).sort((a, b) => spanOf(a) - spanOf(b));

  /** Each arch goes above the shorter ones that it would run into. */
  const lanes = new Map<PicturePart[], number>();
  for (const pair of overhead) {
    const middleOf = ([from, to]: PicturePart[]): number => (from.x + to.x) / 2;
    const crossed = [...lanes].filter(
      ([other]) => 2 * Math.abs(middleOf(pair) - middleOf(other)) < spanOf(pair) + spanOf(other),
    );
    lanes.set(pair, 1 + Math.max(0, ...crossed.map(([, lane]) => lane)));
  }

  return ends.map((pair, index) => {
    const [from, to] = pair;
    const line = lineOf(from);
    if (kind === 'board' && line && from === to) return onLine(from, line);
    if (kind === 'board' && from === to) return onSite(from, isFree(from));
    if (kind === 'board' && !isOneRow && !played[index].unordered)
      return journey(from, to, isFree(to));
    if (line) return byLine(from, line);
    if (from === to && kind === 'heaps' && picture.piece === 'counter') return inCounter(from);
    // A pit is round at its foot, so its chip stands a little higher.
    if (kind === 'pits') return onSquare({ ...from, height: 0.86 * from.height }, 1);
    if (from === to) return onSquare(from, hasEmptySquares ? 0 : 1);
    const between = { ...from, ...pointBetween(from, to, 0.5) };
    if (kind === 'heaps') return onSquare(between, -1);
    if (played[index].unordered && !isHands) return asDomino(between, spanOf(pair) < 1);

    const isLevel = Math.abs(from.y - to.y) < 1;
    const way = Math.sign(to.x - from.x);
    if (isLevel && isTransfer(pair) && bottomOf(frame) - from.y < 1.2 * from.height) {
      // It hangs under the two hands, round their player's name.
      const level = bottomOf(from) + 0.17 * from.height;
      const spread = way * 0.3 * from.width;
      const course = arch(
        from.x - spread,
        to.x + spread,
        level,
        level - bottomOf(frame) - 0.6 * LANE,
      );
      return arrow(course, Infinity, null);
    }
    if (isLevel && (isOneRow || (isHands && from.y - topOf(frame) < from.height))) {
      const lane = lanes.get(pair) ?? 1;
      // Higher arches stand wider, so that two never share an end.
      const spread = way * from.width * 0.12 * (Math.min(lane, 5) - 2);
      const course = arch(from.x - spread, to.x + spread, topOf(from) - GAP, (lane + 0.2) * LANE);
      return arrow(course, Infinity, null);
    }
    const inset = (0.2 * from.width) / Math.hypot(to.x - from.x, to.y - from.y);
    const gap = { width: 0.42 * from.width, height: 0.3 * from.height };
    const course = stepsThrough([pointBetween(from, to, inset), pointBetween(to, from, inset)]);
    return arrow(course, dotFor(gap) * 2, isHands ? null : gap);
  });
}
