// Lays out the marks of a position's moves, so that none covers another or hides a piece.
import type { Outcome } from '../../../core/players';
import { abridge, formatCount } from '../../../core/text';
import { textWidth } from '../../../figure/font';
import { encloses, type Rect, type Size } from '../../../figure/geometry';
import { overlap, rectBetween } from '../../../figure/metrics';
import type { PicturePart } from '../../../figure/pictures/drawing';
import { placed, placedParts, type FittedPicture } from '../../../figure/pictures/fit';
import { beginsAs, type PlayableMove } from '../../../figure/pictures/gestures';
import type { Picture } from '../../../figure/pictures/picture';
import type { PathStep } from '../../../figure/shapes';
import { byMargin, formatPoints, moveVerdict, type Prospect } from '../../words/verdict';
import { lineOf, pointAlong, sitesOf, type Played, type Site, type Spot } from './sites';
import { isJourney, isTangled } from './tangle';

const MIN_FONT = 13;
const MAX_FONT = 16;
const FONT_PER_ZOOM = 4.4;
const MAX_DOT = 15;
const MAX_NAME = 22;

/** What a move does for the player who makes it. */
export interface Judgement extends Prospect {
  result: Outcome;
  best: boolean;
}

/** How much the chips have room to say: “wins in 5”, “W5” or with scores “+2”, or only a sign. */
export type Wording = 'full' | 'brief' | 'points' | 'sign';

export interface Mark<M> extends Pick<Site, 'anchor' | 'course' | 'ghost'> {
  move: M;
  gesture: string[];
  judgement: Judgement;
  chip: Rect;
  text: string;
  font: number;
  /** Whether a line leads from the anchor to the chip. */
  led: boolean;
  /** Whether it stands on a piece for all of that piece's moves, of which `move` is the best. */
  ofPiece?: boolean;
}

/** Small squares all along a line, to keep chips off it. */
function beads(line: PathStep[]): Rect[] {
  const count = 24;
  return Array.from({ length: count + 1 }, (_, index) => {
    const { x, y } = pointAlong(line, index / count);
    return { x, y, width: 4, height: 4 };
  });
}

function wordsOf(judgement: Judgement, wording: Wording): string {
  const { result, distance, margin } = judgement;
  const isWin = result === 'win';
  if (wording === 'sign') return '';
  if (wording === 'points')
    return margin ? `${isWin ? '+' : '−'}${formatPoints(Math.abs(margin))}` : '0';
  // A chip has room for one number, and the margin matters more than the distance.
  if (wording === 'full' && margin) return (isWin ? 'wins' : 'loses') + byMargin(judgement);
  if (wording === 'full') return moveVerdict(result, judgement);
  return distance === null ? 'D' : `${isWin ? 'W' : 'L'}${formatCount(distance)}`;
}

/** A judged move, with one way to play it. */
interface Entry<M> extends Played, Pick<Mark<M>, 'move' | 'gesture' | 'judgement' | 'ofPiece'> {
  /** The same for moves that are played on the same parts. */
  key: string;
}

/** The same with its place, and all that a chip must keep off unless it lies on the board. */
type SitedEntry<M> = Entry<M> & { site: Site; obstacles: () => Rect[]; isShared: boolean };

function entriesOf<M extends PlayableMove>(
  move: M,
  judgement: Judgement,
  parts: Map<string, PicturePart>,
  chosen: readonly string[],
  kind: Picture['kind'],
): Entry<M>[] {
  const all = move.gestures.filter((gesture) => gesture.every((id) => parts.has(id)));
  const begun = all.filter((gesture) => beginsAs(gesture, chosen));
  // A move is marked on every square that makes it, but one arrow is enough. A mark that may be
  // dropped from any height is shown where it lands, which is its first gesture.
  const isRepeated = (gesture: string[]): boolean =>
    kind !== 'board' && new Set(gesture).size === 1;
  const shown = begun.filter((each, index) => index === 0 || isRepeated(each));
  const distinct = new Map(shown.map((gesture) => [gesture.join(), gesture]));
  return [...distinct.values()].map((gesture) => ({
    move,
    gesture,
    judgement,
    key: [...gesture].sort().join(),
    parts: gesture.flatMap((id) => parts.get(id) ?? []),
    unordered: all.some((other) => beginsAs(other, [...gesture].reverse())),
  }));
}

/**
 * In place of arrows, each piece has its best move's mark, and the `viewed` piece has a mark on each
 * of its destinations. The entries must come best first.
 */
function byPiece<M>(entries: Entry<M>[], viewed: string | undefined): Entry<M>[] {
  const marked = new Set<string>();
  return entries.flatMap((entry) => {
    if (!isJourney(entry)) return entry;
    const [from, to] = entry.parts;
    // A way off the board is too small for a chip, and keeps its arrow.
    if (from.id === viewed) return to.width < 0.9 * from.width ? entry : { ...entry, parts: [to] };
    if (marked.has(from.id)) return [];
    marked.add(from.id);
    return { ...entry, parts: [from], ofPiece: true };
  });
}

function withSites<M>(
  entries: Entry<M>[],
  fitted: FittedPicture,
  parts: PicturePart[],
): SitedEntry<M>[] {
  const { picture, drawing } = fitted;
  const whole = placed(fitted, rectBetween(0, 0, drawing.width, drawing.height));
  const sites = sitesOf(entries, picture, whole);
  const labels = drawing.shapes.flatMap((shape) => {
    if (shape.kind !== 'label') return [];
    const width = textWidth(shape.content, shape.size);
    return placed(fitted, { ...shape, width, height: shape.size });
  });
  const solids = parts.map((part) => {
    const line = lineOf(part);
    return {
      part,
      isGroove: line !== undefined && !part.steps,
      rects: line ? beads(line) : [part],
    };
  });
  const arrows = sites.map(({ course }) => (course ? beads(course) : []));

  return entries.map((entry, index) => ({
    ...entry,
    site: sites[index],
    isShared: entries.some(({ key, move }) => key === entry.key && move !== entry.move),
    // A chip may lie on its own groove, and on its own arrow.
    obstacles: () => [
      ...labels,
      ...solids.flatMap(({ part, isGroove, rects }) =>
        isGroove && part === entry.parts[0] ? [] : rects,
      ),
      ...arrows.filter((_, other) => entries[other].key !== entry.key).flat(),
    ],
  }));
}

/** Moves that share an arrow, as transfers do, are told apart by name. */
function textOf(
  { move, judgement, site, isShared }: SitedEntry<PlayableMove>,
  wording: Wording,
): string {
  const words = wordsOf(judgement, wording);
  if (!isShared || !site.course || wording === 'sign') return words;
  return `${abridge(move.label.replace(/^transfer /, ''), MAX_NAME)}: ${words}`;
}

function sizeOf(text: string, wording: Wording, font: number, { dot }: Site): Size {
  const side = Math.min(MAX_DOT, dot);
  if (wording === 'sign') return { width: side, height: side };
  const padding = (wording === 'full' ? 1.4 : 0.9) * font;
  return { width: textWidth(text, font, true) + padding, height: font + 7 };
}

/** The best of a site's spots that is free, if any is. */
function freeSpot(
  entry: SitedEntry<unknown>,
  size: Size,
  bounds: Rect,
  taken: Rect[],
): Spot | undefined {
  let obstacles: Rect[] | undefined;
  for (const spot of entry.site.spots(size)) {
    const chip = { x: spot.x, y: spot.y, ...size };
    const padded = { ...chip, width: size.width + 2, height: size.height + 2 };
    if (!encloses(bounds, padded) || taken.some((rect) => overlap(rect, padded))) continue;
    if (spot.onBoard) return spot;
    obstacles ??= entry.obstacles();
    if (!obstacles.some((rect) => overlap(rect, chip))) return spot;
  }
  return undefined;
}

/** Null if some chip has no room for its words. A sign that has no room is left out. */
function marksIn<M extends PlayableMove>(
  entries: SitedEntry<M>[],
  room: Size,
  wording: Wording,
  font: number,
): Mark<M>[] | null {
  const bounds = rectBetween(0, 0, room.width, room.height);
  const marks: Mark<M>[] = [];
  const taken: Rect[] = [];
  const drawn = new Set<string>();
  for (const entry of entries) {
    const { move, gesture, judgement, key, site, ofPiece } = entry;
    const { anchor, ghost } = site;
    const text = textOf(entry, wording);
    const size = sizeOf(text, wording, font, site);
    const spot = freeSpot(entry, size, bounds, taken);
    if (!spot && wording !== 'sign') return null;
    const { x, y } = spot ?? anchor;
    const chip = { x, y, ...size };
    if (taken.some((rect) => overlap(rect, chip))) continue;
    const course = drawn.has(key) ? undefined : site.course;
    const led = spot?.led ?? false;
    marks.push({ move, gesture, judgement, anchor, course, ghost, chip, text, font, led, ofPiece });
    taken.push(chip);
    drawn.add(key);
  }
  return marks;
}

/**
 * The marks of the moves that have a judgement, with as many words as all of them have room for.
 * Once some parts are `chosen`, only the moves that begin with those are marked. Where arrows would
 * tangle, the marks go `byPiece`, and only the piece that is chosen or `viewed` shows its moves.
 */
export function placeMarks<M extends PlayableMove>(
  fitted: FittedPicture,
  moves: readonly M[],
  judge: (move: M) => Judgement | undefined,
  chosen: readonly string[] = [],
  viewed?: string,
): { marks: Mark<M>[]; wording: Wording } {
  const { room, zoom } = fitted;
  const parts = placedParts(fitted);
  const partsById = new Map(parts.map((part) => [part.id, part]));
  const entriesAfter = (begun: readonly string[]): Entry<M>[] =>
    moves.flatMap((move) => {
      const judgement = judge(move);
      return judgement ? entriesOf(move, judgement, partsById, begun, fitted.picture.kind) : [];
    });
  const all = entriesAfter([]);
  const begun = chosen.length > 0 ? entriesAfter(chosen) : all;
  const tangled = isTangled(all, fitted.picture, parts);
  const entries = withSites(
    tangled ? byPiece(begun, chosen.at(0) ?? viewed) : begun,
    fitted,
    parts,
  );

  const large = Math.min(MAX_FONT, Math.max(MIN_FONT, Math.round(FONT_PER_ZOOM * zoom)));
  const isScored = entries.some(({ judgement }) => judgement.margin !== undefined);
  for (const wording of ['full', isScored ? 'points' : 'brief'] as const) {
    for (const font of new Set([large, MIN_FONT])) {
      const marks = marksIn(entries, room, wording, font);
      if (marks) return { marks, wording };
    }
  }
  return { marks: marksIn(entries, room, 'sign', MIN_FONT) ?? [], wording: 'sign' };
}
