// Lays out the marks of a position's moves, so that none covers another or hides a piece.
import type { Outcome } from '../../../core/players';
import { abridge, formatCount } from '../../../core/text';
import { textWidth } from '../../../figure/font';
import { encloses, type Rect } from '../../../figure/geometry';
import { overlap, rectBetween } from '../../../figure/metrics';
import type { PicturePart } from '../../../figure/pictures/drawing';
import { placed, placedParts, type FittedPicture } from '../../../figure/pictures/fit';
import { beginsAs, type PlayableMove } from '../../../figure/pictures/gestures';
import type { PathStep } from '../../../figure/shapes';
import type { Tone } from '../../../figure/styles';
import { moveVerdict } from '../../words/verdict';
import { lineOf, pointAlong, sitesOf, type Site } from './sites';

const MIN_FONT = 13;
const MAX_FONT = 16;
const MAX_DOT = 15;

/** What a move does for the player who makes it. */
export interface Judgement {
  result: Outcome;
  distance: number | null;
  tone: Tone;
  best: boolean;
}

/** How much the chips have room to say: “wins in 5”, “W5”, or only a sign. */
export type Wording = 'full' | 'brief' | 'sign';

export interface Mark<M> extends Pick<Site, 'anchor' | 'course' | 'headed'> {
  move: M;
  gesture: string[];
  judgement: Judgement;
  chip: Rect;
  text: string;
  font: number;
  /** Whether a line leads from the anchor to the chip. */
  led: boolean;
}

/** Small squares all along a line, to keep chips off it. */
function beads(line: PathStep[]): Rect[] {
  const count = 24;
  return Array.from({ length: count + 1 }, (_, index) => {
    const { x, y } = pointAlong(line, index / count);
    return { x, y, width: 4, height: 4 };
  });
}

function wordsOf({ result, distance }: Judgement, wording: Wording): string {
  if (wording === 'full') return moveVerdict(result, distance);
  if (wording === 'sign') return '';
  return distance === null ? 'D' : `${result === 'win' ? 'W' : 'L'}${formatCount(distance)}`;
}

/**
 * The marks of the moves that have a judgement, with as many words as all of them have room for.
 * Once some parts are `chosen`, only the moves that begin with those are marked.
 */
export function placeMarks<M extends PlayableMove>(
  fitted: FittedPicture,
  moves: readonly M[],
  judge: (move: M) => Judgement | undefined,
  chosen: readonly string[] = [],
): { marks: Mark<M>[]; wording: Wording } {
  const { picture, drawing, room, zoom } = fitted;
  const parts = placedParts(fitted);
  const partsById = new Map(parts.map((part) => [part.id, part]));

  const played = moves.flatMap((move) => {
    const judgement = judge(move);
    if (!judgement) return [];
    const all = move.gestures.filter((gesture) => gesture.every((id) => partsById.has(id)));
    const begun = all.filter((gesture) => beginsAs(gesture, chosen));
    // A move is marked on every square that makes it, but one arrow is enough.
    const shown = begun.filter((each, index) => index === 0 || new Set(each).size === 1);
    return shown.map((gesture) => ({
      move,
      gesture,
      judgement,
      key: [...gesture].sort().join(),
      parts: gesture.flatMap((id) => partsById.get(id) ?? []),
      unordered: all.some((other) => beginsAs(other, [...gesture].reverse())),
    }));
  });
  const whole = placed(fitted, rectBetween(0, 0, drawing.width, drawing.height));
  const sites = sitesOf(played, picture, whole);

  const labels = drawing.shapes.flatMap((shape) =>
    shape.kind === 'label'
      ? placed(fitted, {
          ...shape,
          width: textWidth(shape.content, shape.size),
          height: shape.size,
        })
      : [],
  );
  const solids = parts.map((part) => {
    const line = lineOf(part);
    return { part, rects: line ? beads(line) : [part] };
  });
  const courses = sites.map(({ course, headed }) => (course && headed ? beads(course) : []));
  const bounds = rectBetween(0, 0, room.width, room.height);

  /** Null if some chip has no room. Signs always have. */
  function attempt(wording: Wording, font: number): Mark<M>[] | null {
    const marks: Mark<M>[] = [];
    for (const [index, { move, gesture, judgement, key, parts: own }] of played.entries()) {
      const { anchor, course, headed, dot } = sites[index];
      const sharers = played.filter((other) => other.key === key && other.move !== move);
      const words = wordsOf(judgement, wording);
      // Moves that share an arrow are told apart by name.
      const isNamed = headed && sharers.length > 0 && wording !== 'sign';
      const text = isNamed
        ? `${abridge(move.label.replace(/^transfer /, ''), 22)}: ${words}`
        : words;
      const side = Math.min(MAX_DOT, dot);
      const size =
        wording === 'sign'
          ? { width: side, height: side }
          : {
              width: textWidth(text, font, true) + (wording === 'full' ? 1.4 : 0.9) * font,
              height: font + 7,
            };

      const isOwnGroove = (part: PicturePart): boolean =>
        part === own[0] && !part.steps && !!lineOf(part);
      const inTheWay = (): Rect[] => [
        ...labels,
        ...solids.flatMap(({ part, rects }) => (isOwnGroove(part) ? [] : rects)),
        ...courses.filter((_, other) => played[other].key !== key).flat(),
      ];
      let obstacles: Rect[] | undefined;
      let found: { chip: Rect; led: boolean } | undefined;
      for (const { x, y, onBoard, led = false } of sites[index].spots(size)) {
        const chip = { x, y, ...size };
        const padded = { x, y, width: size.width + 2, height: size.height + 2 };
        if (!encloses(bounds, padded) || marks.some((mark) => overlap(mark.chip, padded))) continue;
        if (!onBoard && (obstacles ??= inTheWay()).some((rect) => overlap(rect, chip))) continue;
        found = { chip, led };
        break;
      }
      if (!found && wording !== 'sign') return null;
      found ??= { chip: { x: anchor.x, y: anchor.y, ...size }, led: false };
      const { chip } = found;
      if (marks.some((mark) => overlap(mark.chip, chip))) continue;
      const hasArrow = marks.some(
        (mark) => headed && sharers.some((each) => each.move === mark.move),
      );
      marks.push({
        move,
        gesture,
        judgement,
        anchor,
        course: hasArrow ? undefined : course,
        headed,
        text,
        font,
        ...found,
      });
    }
    return marks;
  }

  const large = Math.min(MAX_FONT, Math.max(MIN_FONT, Math.round(4.4 * zoom)));
  for (const wording of ['full', 'brief'] as const) {
    for (const font of new Set([large, MIN_FONT])) {
      const marks = attempt(wording, font);
      if (marks) return { marks, wording };
    }
  }
  return { marks: attempt('sign', MIN_FONT) ?? [], wording: 'sign' };
}
