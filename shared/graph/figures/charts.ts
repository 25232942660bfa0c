import type { Outcome, SideNames } from '../../core/players';
import { formatCount } from '../../core/text';
import { roundStep, type Chart } from '../../figure/chart';
import { textWidth } from '../../figure/font';
import { rectBetween } from '../../figure/metrics';
import type { Palette } from '../../figure/palette';
import {
  circle,
  label,
  polygon,
  polyline,
  rectangle,
  segment,
  type Shape,
} from '../../figure/shapes';
import { TRAP_BADGE, type NodeStyle } from '../../figure/styles';
import { positionVerdict, wins } from '../words/verdict';
import type { SolvedPosition } from '../drawing/drawing';

const WIDTH = 284;
const FONT = 13;

function words(x: number, y: number, content: string, palette: Palette, leading = false): Shape {
  return label(x, y, content, {
    colour: palette.muted,
    size: FONT,
    align: leading ? 'start' : 'middle',
  });
}

function rule(left: number, y: number, palette: Palette): Shape {
  return segment(left, y, WIDTH, y, { stroke: palette.border });
}

/** Numbers along the bottom, as many as have room. */
function ticks(
  first: number,
  count: number,
  xAt: (index: number) => number,
  y: number,
  palette: Palette,
): Shape[] {
  const room = textWidth(String(first + count), FONT) + 7;
  const every =
    [1, 2, 5, 10, 20, 50, 100, 200, 500].find((step) => xAt(step) - xAt(0) >= room) ?? count;
  const indices = Array.from({ length: count }, (_, index) => index);
  return indices
    .filter((index) => (first + index) % every === 0 && xAt(index) + room / 2 - 4 < WIDTH)
    .map((index) => words(xAt(index), y, String(first + index), palette));
}

/** Dark, middling and pale, so that they can be told apart in grey. */
const BARS: Record<Outcome, NodeStyle> = {
  win: { shape: 'round', fill: 'winStrong', stroke: 'winStrong', ink: 'ink' },
  loss: { shape: 'round', fill: 'lossLine', stroke: 'lossLine', ink: 'ink' },
  draw: { shape: 'round', fill: 'drawSoft', stroke: 'drawLine', ink: 'ink' },
};
const BAR_NAMES: Record<Outcome, string> = { win: 'won', loss: 'lost', draw: 'drawn' };

/** Stacked bars, the first of which is numbered `first`. */
export function outcomeBars(
  title: string,
  axis: string,
  bins: Record<Outcome, number>[],
  first: number,
  palette: Palette,
): Chart {
  const top = 16;
  const base = 108;
  const max = bins.reduce(
    (tallest, { win, loss, draw }) => Math.max(tallest, win + loss + draw),
    1,
  );
  // Digits differ in width, and none is much wider than a zero.
  const left = textWidth(formatCount(max).replace(/\d/g, '0'), FONT) + 10;
  const pitch = Math.min(40, (WIDTH - left) / Math.max(1, bins.length));
  const outcomes = (['win', 'loss', 'draw'] as const).filter((outcome) =>
    bins.some((bin) => bin[outcome] > 0),
  );
  const labelled = pitch >= textWidth(formatCount(max), FONT) + 1;
  const step = roundStep(max, 5);
  const shapes: Shape[] = [];
  for (let count = 0; count <= max; count += step) {
    const y = base - (count / max) * (base - top);
    const text = formatCount(count);
    const x = left - 6 - textWidth(text, FONT);
    shapes.push(words(x, y, text, palette, true), rule(left, y, palette));
  }
  bins.forEach((bin, index) => {
    let y = base;
    for (const outcome of outcomes.filter((each) => bin[each] > 0)) {
      const height = (bin[outcome] / max) * (base - top);
      y -= height;
      const paint = {
        fill: palette[BARS[outcome].fill],
        stroke: palette[BARS[outcome].stroke],
        strokeWidth: 0.6,
      };
      const bar = {
        x: left + (index + 0.5) * pitch,
        y: y + height / 2,
        width: pitch * 0.76,
        height,
      };
      shapes.push(rectangle(bar, paint));
    }
    const total = bin.win + bin.loss + bin.draw;
    if (labelled && total > 0)
      shapes.push(words(left + (index + 0.5) * pitch, y - 7, formatCount(total), palette));
  });
  shapes.push(words((left + WIDTH) / 2, base + 26, axis, palette));
  shapes.push(
    ...ticks(first, bins.length, (index) => left + (index + 0.5) * pitch, base + 10, palette),
  );
  const key = outcomes.map((outcome) => ({
    swatch: { node: BARS[outcome] },
    text: BAR_NAMES[outcome],
  }));
  return { title, width: WIDTH, height: base + 35, shapes, key };
}

/** Who is winning after each move. The nearer the end, the farther from the middle. */
export function courseChart(
  positions: SolvedPosition[],
  mistakes: number[],
  sides: SideNames,
  palette: Palette,
): Chart {
  const middle = 62;
  const reach = 42;
  const left = 34;
  const farthest = positions.reduce((max, { distance }) => Math.max(max, distance ?? 0), 1);
  const pitch = Math.min(26, (WIDTH - left - 16) / Math.max(1, positions.length - 1));
  const xAt = (step: number): number => left + 8 + step * pitch;
  const yAt = ({ winner, distance }: SolvedPosition): number =>
    winner === null
      ? middle
      : middle + (winner === 0 ? -1 : 1) * reach * (1 - (0.7 * (distance ?? 0)) / farthest);
  const band = (top: number, fill: string): Shape =>
    rectangle(rectBetween(0, top, WIDTH, top + middle - 7), { fill, opacity: 0.45 }, 4);
  const points = positions.map((solved, step) => ({ x: xAt(step), y: yAt(solved) }));
  const shapes = [
    band(0, palette.firstSoft),
    band(middle + 7, palette.secondSoft),
    rule(left, middle, palette),
    words(4, 9, wins(sides[0]), palette, true),
    words(2, middle, 'draw', palette, true),
    words(4, 2 * middle - 9, wins(sides[1]), palette, true),
    polyline(points, { stroke: palette.ink, strokeWidth: 1.4 }),
  ];

  positions.forEach((solved, step) => {
    const x = xAt(step);
    const y = yAt(solved);
    const turned = mistakes.includes(step);
    const size = Math.min(6, Math.max(2.2, pitch));
    const triangle = [
      { x, y: y - size },
      { x: x + size, y: y + size * 0.7 },
      { x: x - size, y: y + size * 0.7 },
    ];
    if (turned) shapes.push(polygon(triangle, { fill: palette.trap }));
    else shapes.push(circle({ x, y }, Math.min(2.5, pitch / 2), { fill: palette.ink }));
    if (solved.distance !== null && (pitch >= 15 || (turned && mistakes.length <= 4))) {
      shapes.push(
        words(
          x,
          y + (solved.winner === 0 ? 1 : -1) * (solved.distance < farthest / 2 ? 12 : -12),
          String(solved.distance),
          palette,
        ),
      );
    }
  });
  shapes.push(...ticks(0, positions.length, xAt, 2 * middle + 9, palette));
  const key = [
    { swatch: { node: TRAP_BADGE }, text: 'mistake' },
    { swatch: null, text: '(numbers are the moves left)' },
  ];
  return {
    title: 'The outcome after each move',
    width: WIDTH,
    height: 2 * middle + 17,
    points: positions.map((solved, step) => ({
      x: xAt(step),
      y: middle,
      width: pitch,
      height: 2 * middle,
      name: `${step === 0 ? 'At the start' : `After move ${step}`}: ${positionVerdict(solved, sides, solved.distance === 0)}`,
    })),
    shapes,
    key,
  };
}
