// The square on which a chart of best replies is drawn, with the first player's mix along its foot.
import { abridge } from '../../core/text';
import { textWidth } from '../../figure/font';
import type { Point } from '../../figure/geometry';
import { NODE_FONT, rectBetween } from '../../figure/metrics';
import type { Palette } from '../../figure/palette';
import { circle, group, label, rectangle, type Shape } from '../../figure/shapes';
import type { NodeStyle } from '../../figure/styles';

export const SIDE = 230;
export const LEFT = 70;
export const TOP = 14;
export const BOTTOM = TOP + SIDE;
const LINE_HEIGHT = 15;
export const DOT: NodeStyle = { shape: 'pill', fill: 'walked', stroke: 'ink', ink: 'ink' };

export interface Tick {
  chance: number;
  label: string;
}

/** Moves rising places apart, as little as will keep a gap between them. */
function spreadOut(places: number[], gaps: number[]): number[] {
  const spread = [...places];
  for (let index = 1; index < spread.length; index++)
    spread[index] = Math.max(
      spread[index],
      spread[index - 1] + (gaps[index] + gaps[index - 1]) / 2,
    );
  return spread;
}

/** Labels down one side of a chart, each as near to its height as the others allow. */
export function sideLabels(
  x: number,
  align: 'start' | 'end',
  wanted: [y: number, text: string][],
  palette: Palette,
): Shape[] {
  const sorted = [...new Map(wanted.map((each) => [String(each), each])).values()].sort(
    (a, b) => a[0] - b[0],
  );
  const places = spreadOut(
    sorted.map(([y]) => y),
    sorted.map(() => LINE_HEIGHT),
  );
  const overflow = Math.max(0, places[places.length - 1] - BOTTOM);
  return sorted.map(([, text], index) => {
    const y = Math.min(
      places[index],
      BOTTOM - (overflow > 0 ? (sorted.length - 1 - index) * LINE_HEIGHT : 0),
    );
    return label(x, y, text, { size: NODE_FONT, colour: palette.ink, align });
  });
}

export function frame(ticks: Tick[], [across, up]: string[], palette: Palette): Shape[] {
  const style = { size: NODE_FONT, colour: palette.ink };
  const sorted = [...ticks].sort((a, b) => a.chance - b.chance);
  const places = spreadOut(
    sorted.map(({ chance }) => LEFT + chance * SIDE),
    sorted.map((tick) => textWidth(tick.label, NODE_FONT) + 5),
  );
  const muted = { ...style, colour: palette.muted };
  return [
    rectangle(rectBetween(LEFT, TOP, LEFT + SIDE, BOTTOM), { stroke: palette.drawLine }),
    ...sorted.map((tick, index) => label(places[index], BOTTOM + 17, tick.label, style)),
    label(LEFT + SIDE / 2, BOTTOM + 37, abridge(across, 52), muted),
    group([label(0, 0, abridge(up, 44), muted)], { x: 10, y: TOP + SIDE / 2 + 8, degrees: -90 }),
  ];
}

export function dots(points: Point[], chosen: number | null, palette: Palette): Shape[] {
  const paint = { fill: palette[DOT.fill], stroke: palette[DOT.stroke], strokeWidth: 1.2 };
  const ring = chosen === null ? undefined : points.at(chosen);
  return [
    ...points.map((point) => circle(point, 5, paint)),
    ...(ring ? [circle(ring, 9.5, { stroke: palette.ink, strokeWidth: 1.6 })] : []),
  ];
}
