// Monte Carlo's choice against the truth, round by round.
import { formatCount, pluralise } from '../../../core/text';
import type { Chart } from '../../../figure/chart';
import { textWidth } from '../../../figure/font';
import type { Point } from '../../../figure/geometry';
import { rectBetween } from '../../../figure/metrics';
import type { Palette } from '../../../figure/palette';
import { group, label, polyline, rectangle, segment, type Shape } from '../../../figure/shapes';
import { LINE_STYLES, type LineKind } from '../../../figure/styles';
import type { Course } from '../../../search/course';

const WIDTH = 300;
const LEFT = 46;
const RIGHT = 292;
const TOP = 4;
const BOTTOM = 144;
/** Keeps a line at 0 or 1 clear of the frame. */
const INSET = 8;
const FONT = 13;

const LINES = { best: 'link', truth: 'taken', mean: 'left', now: 'walked' } satisfies Record<
  string,
  LineKind
>;

/** The last round, and the powers of ten whose labels have room before it. */
function roundTicks(rounds: number, xOf: (round: number) => number): number[] {
  const widthOf = (round: number): number => textWidth(formatCount(round), FONT);
  const ticks = [rounds];
  let room = RIGHT + INSET - widthOf(rounds);
  for (let tick = 10 ** Math.floor(Math.log10(rounds)); tick >= 1; tick /= 10) {
    if (tick === rounds || xOf(tick) + widthOf(tick) / 2 + INSET > room) continue;
    ticks.push(tick);
    room = xOf(tick) - widthOf(tick) / 2;
  }
  return ticks;
}

/** `now` is a round to mark. */
export function courseChart(
  { points, truth }: Course,
  now: number | null,
  palette: Palette,
): Chart {
  const rounds = points[points.length - 1].round;
  const xOf = (round: number): number =>
    LEFT + ((RIGHT - LEFT) * Math.log(round)) / Math.log(Math.max(2, rounds));
  const yOf = (outcome: number): number => BOTTOM - INSET - outcome * (BOTTOM - TOP - 2 * INSET);
  const line = (kind: LineKind, ...through: Point[]): Shape => {
    const { colour, width, dash, opacity } = LINE_STYLES[kind];
    return polyline(through, {
      stroke: palette[colour],
      strokeWidth: width,
      dash: [...dash],
      opacity,
    });
  };
  /** Each point holds until the next. */
  const stairs = (field: 'truth' | 'mean'): Point[] =>
    points.flatMap((point, index) => {
      const y = yOf(point[field]);
      const until = points.at(index + 1);
      return [
        { x: xOf(point.round), y },
        { x: until ? xOf(until.round) : RIGHT, y },
      ];
    });

  const text = { size: FONT, colour: palette.ink };
  const muted = { size: FONT, colour: palette.muted };
  const grid = { stroke: palette.border };
  const axes = [
    ...roundTicks(rounds, xOf).flatMap((round) => {
      const x = xOf(round);
      const words = formatCount(round);
      const middle = Math.min(x, WIDTH - 1 - textWidth(words, FONT) / 2);
      return [segment(x, TOP, x, BOTTOM, grid), label(middle, BOTTOM + 12, words, text)];
    }),
    ...[0, 0.5, 1].flatMap((outcome) => [
      segment(LEFT, yOf(outcome), RIGHT, yOf(outcome), grid),
      label(LEFT - 5, yOf(outcome), String(outcome), { ...text, align: 'end' }),
    ]),
    rectangle(rectBetween(LEFT, TOP, RIGHT, BOTTOM), { stroke: palette.drawLine }),
    label((LEFT + RIGHT) / 2, BOTTOM + 29, 'Rounds, on a log scale', muted),
    group([label(0, 0, 'Outcome for MAX', muted)], { x: 8, y: (TOP + BOTTOM) / 2, degrees: -90 }),
  ];
  const hasChoice = points[0].move !== null;
  const entry = (kind: LineKind, words: string): Chart['key'][number] => ({
    swatch: { line: kind },
    text: words,
  });
  return {
    title: hasChoice ? 'Its choice against the truth' : 'Its mean against the truth',
    width: WIDTH,
    height: BOTTOM + 38,
    shapes: [
      ...axes,
      ...(now ? [line(LINES.now, { x: xOf(now), y: TOP }, { x: xOf(now), y: BOTTOM })] : []),
      line(LINES.best, { x: LEFT, y: yOf(truth) }, { x: RIGHT, y: yOf(truth) }),
      ...(hasChoice ? [line(LINES.truth, ...stairs('truth'))] : []),
      line(LINES.mean, ...stairs('mean')),
    ],
    key: [
      ...(hasChoice ? [entry(LINES.truth, 'its choice’s true value')] : []),
      entry(LINES.mean, 'its mean'),
      entry(LINES.best, 'best play'),
      ...(now ? [entry(LINES.now, 'this round')] : []),
    ],
  };
}

/** How the search ends up, in a sentence or two. */
export function courseVerdict({ points, moves, rightFrom }: Course): string {
  const { round, move } = points[points.length - 1];
  if (move === null) return 'No player moves first, so it has no move to choose.';
  const choice = `After ${pluralise(round, 'round')} it chooses ${moves[move].name}`;
  if (rightFrom !== null)
    return `${choice}. Its choice is a best move from round ${formatCount(rightFrom)} on.`;
  const best = moves.find(({ isBest }) => isBest) ?? moves[move];
  return `${choice}, which is worth ${moves[move].worth}. That is a mistake: ${best.name} is worth ${best.worth}.`;
}
