import { formatList } from '../../core/text';
import type { Chart } from '../../figure/chart';
import { textWidth } from '../../figure/font';
import type { Point } from '../../figure/geometry';
import type { LegendEntry } from '../../figure/legend';
import { NODE_FONT } from '../../figure/metrics';
import type { Palette } from '../../figure/palette';
import { circle, label, polygon, polyline, segment, type Shape } from '../../figure/shapes';
import { LINE_STYLES } from '../../figure/styles';
import type { Cooling, PlottedLine, PlottedThermograph } from '../results';

/** Each step adds to the last: the options' walls, the scaffolds, and the thermograph itself. */
export const LAST_STEP = 3;

const SIDE_LINES = ['left', 'right'] as const;
const STARTER_WORDS = ['Left starts', 'Right starts'];
const OPTION_WORDS = ['Left’s options', 'Right’s options'];
const MARGIN = { left: 58, right: 30, top: 24, bottom: 44 };
const LABEL_GAP = 8;

export interface ThermographLook {
  title: string;
  width: number;
  height: number;
  /** From 0 to `LAST_STEP`, while it is built up. */
  step?: number;
  cooling?: Cooling;
  /** The range of offsets to draw at least, so that several share a scale. */
  span?: number;
}

function offsetsOf(lines: PlottedLine[]): number[] {
  return lines.flat().map(({ offset }) => offset);
}

export function spanOf({ walls }: PlottedThermograph): number {
  const offsets = offsetsOf(walls);
  return Math.max(...offsets) - Math.min(...offsets);
}

/** Those labels, in the order given, that have room beside the ones before. */
function withRoom(wanted: { x: number; text: string }[]): { x: number; text: string }[] {
  const kept: typeof wanted = [];
  const reach = (text: string): number => (textWidth(text, NODE_FONT) + LABEL_GAP) / 2;
  for (const each of wanted)
    if (kept.every(({ x, text }) => Math.abs(x - each.x) >= reach(text) + reach(each.text)))
      kept.push(each);
  return kept;
}

/** By convention, values rise to the left. */
export function thermographChart(
  thermograph: PlottedThermograph,
  { title, width, height, step, cooling, span = 0 }: ThermographLook,
  palette: Palette,
): Chart {
  const { walls, options, scaffolds, top, temperature, temperatureLabel } = thermograph;
  const isBuilding = step !== undefined;
  const isAtOptions = isBuilding && step < 2;
  const optionWalls = options.map((side) => side.map(({ wall }) => wall));
  const offsets = offsetsOf(isBuilding ? [...walls, ...optionWalls.flat(), ...scaffolds] : walls);
  const least = Math.min(...offsets);
  const most = Math.max(...offsets);
  const range = 1.15 * Math.max(most - least, span, top / 2);
  const { left } = MARGIN;
  const right = width - MARGIN.right;
  const base = height - MARGIN.bottom;
  const at = ({ tax, offset }: { tax: number; offset: number }): Point => ({
    x: (left + right) / 2 - ((offset - (least + most) / 2) / range) * (right - left),
    y: base - (tax / top) * (base - MARGIN.top),
  });
  const ink = { size: NODE_FONT, colour: palette.ink };
  const muted = { size: NODE_FONT, colour: palette.muted };
  const guide = { stroke: palette.branch, dash: [2, 3] };
  const lineOf = (line: PlottedLine, side: number, strokeWidth: number, dashed = false): Shape =>
    polyline(line.map(at), {
      stroke: palette[LINE_STYLES[SIDE_LINES[side]].colour],
      strokeWidth,
      dash: dashed ? [2, 4] : side === 1 ? [8, 3] : undefined,
    });

  const shapes: Shape[] = [
    polyline(
      [
        { x: left, y: MARGIN.top },
        { x: left, y: base },
        { x: right, y: base },
      ],
      { stroke: palette.branch },
    ),
    label(left, 9, 'tax', muted),
    label((left + right) / 2, base + 34, '← better for Left', muted),
  ];
  const isWhole = !isBuilding || step === LAST_STEP;
  const shownOptions = isBuilding ? optionWalls.slice(0, step + 1) : [];
  const peak = at({ tax: Math.max(0, temperature), offset: 0 });
  if (isWhole) {
    const outline = [...walls[0], ...[...walls[1]].reverse()].map(at);
    shapes.push(polygon(outline, { fill: palette.drawPanel }));
  }
  for (const [side, lines] of shownOptions.entries())
    shapes.push(...lines.map((line) => lineOf(line, side, isAtOptions ? 2 : 1.4, !isAtOptions)));
  if (isBuilding && step >= 2)
    shapes.push(...scaffolds.map((line, side) => lineOf(line, side, isWhole ? 1 : 2.4)));
  if (isWhole) {
    const belowPeak = (line: PlottedLine): PlottedLine =>
      line.filter(({ tax }) => tax <= temperature);
    const upright = (line: PlottedLine): PlottedLine =>
      belowPeak(line).at(-1)?.tax === temperature
        ? belowPeak(line)
        : [...belowPeak(line), { tax: temperature, offset: 0, label: '' }];
    if (temperature > 0) {
      shapes.push(
        segment(left, peak.y, peak.x, peak.y, guide),
        segment(peak.x, peak.y, peak.x, base, guide),
      );
      shapes.push(...walls.map((line, side) => lineOf(upright(line), side, 3)));
    }
    shapes.push(
      segment(peak.x, peak.y, peak.x, MARGIN.top, { stroke: palette.ink, strokeWidth: 3 }),
    );
    shapes.push(circle(peak, 3.5, { fill: palette.ink }));
  }

  if (isAtOptions) {
    const named = options.slice(0, step + 1).flat();
    const tops = named.map(({ name, wall }) => ({ x: at(wall[wall.length - 1]).x, text: name }));
    // The word “tax” has the first place in that row.
    const [, ...names] = withRoom([{ x: left, text: 'tax' }, ...tops]);
    shapes.push(...names.map(({ x, text }) => label(x, 9, text, ink)));
  }

  const heights = [{ y: base, text: '0' }];
  if (isBuilding && !isWhole) heights.push({ y: MARGIN.top, text: thermograph.topLabel });
  if (isWhole && temperature > 0) heights.unshift({ y: peak.y, text: temperatureLabel });
  if (cooling) {
    const { y } = at({ tax: cooling.tax, offset: 0 });
    heights.unshift({ y, text: cooling.taxLabel });
    shapes.push(segment(left, y, right, y, { stroke: palette.walked, strokeWidth: 2 }));
    const paint = { fill: palette.walked, stroke: palette.ink };
    shapes.push(
      ...cooling.offsets.map((offset) => circle(at({ tax: cooling.tax, offset }), 5, paint)),
    );
  }
  for (const [index, { y, text }] of heights.entries())
    if (heights.slice(0, index).every((earlier) => Math.abs(earlier.y - y) > NODE_FONT))
      shapes.push(label(left - 6, y, text, { ...ink, align: 'end' }));
  const feet = [
    ...(isWhole ? [walls[0][0], walls[1][0], walls[0][walls[0].length - 1]] : []),
    ...shownOptions.flat().map(([foot]) => foot),
  ];
  const marks = withRoom(feet.map((foot) => ({ x: at(foot).x, text: foot.label })));
  shapes.push(...marks.map(({ x, text }) => label(x, base + 14, text, ink)));

  const sideWords = isAtOptions ? OPTION_WORDS.slice(0, step + 1) : STARTER_WORDS;
  const key = sideWords.map((text, side): LegendEntry => ({
    swatch: { line: SIDE_LINES[side] },
    text,
  }));
  const mast: LegendEntry = { swatch: { line: 'taken' }, text: 'the mast, at the mean' };
  const isBare = temperature <= 0 && !isBuilding;
  const shownKey = [...(isBare ? [] : key), ...(isWhole ? [mast] : [])];
  return { title, width, height, shapes, key: shownKey };
}

export function stepWords(
  { options, hasMoreOptions, temperatureLabel, walls }: PlottedThermograph,
  step: number,
): string {
  const namesOf = (side: number): string => formatList(options[side].map(({ name }) => name));
  const cut = hasMoreOptions ? ' Only the simplest options are drawn.' : '';
  const mean = walls[0][walls[0].length - 1].label;
  return [
    `In the game’s simplest form, Left can move to ${namesOf(0)}. Right then starts, so take the right wall of each.${cut}`,
    `Right can move to ${namesOf(1)}. Left then starts, so take the left wall of each.${cut}`,
    'Each side takes its best wall at every height, and pays the tax, which leans that wall inward. The options’ own walls are now dotted.',
    `The two meet at the temperature, ${temperatureLabel}. Above it nobody pays to move, so a mast rises at the mean, ${mean}.`,
  ][step];
}
