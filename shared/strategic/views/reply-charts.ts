import { abridge } from '../../core/text';
import { chartFigure, joinSentences, type Figure } from '../../document/figure';
import type { Chart } from '../../figure/chart';
import { textWidth } from '../../figure/font';
import type { Point } from '../../figure/geometry';
import { NODE_FONT, rectBetween } from '../../figure/metrics';
import { LIGHT, type Palette } from '../../figure/palette';
import {
  circle,
  group,
  label,
  polyline,
  rectangle,
  segment,
  type Shape,
} from '../../figure/shapes';
import { LINE_STYLES, type NodeStyle } from '../../figure/styles';
import type { RepliesReport, TreeOverview } from '../results';

const SIDE = 230;
const LEFT = 70;
const TOP = 14;
const BOTTOM = TOP + SIDE;
const LINE_HEIGHT = 15;
const CURVES = ['leftMove', 'rightMove'] as const;
const DOT: NodeStyle = { shape: 'pill', fill: 'walked', stroke: 'ink', ink: 'ink' };

interface Tick {
  chance: number;
  label: string;
}

const ENDS: Tick[] = [
  { chance: 0, label: '0' },
  { chance: 1, label: '1' },
];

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
function sideLabels(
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

function frame(ticks: Tick[], [across, up]: string[], palette: Palette): Shape[] {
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

function dots(points: Point[], chosen: number | null, palette: Palette): Shape[] {
  const paint = { fill: palette[DOT.fill], stroke: palette[DOT.stroke], strokeWidth: 1.2 };
  const ring = chosen === null ? undefined : points.at(chosen);
  return [
    ...points.map((point) => circle(point, 5, paint)),
    ...(ring ? [circle(ring, 9.5, { stroke: palette.ink, strokeWidth: 1.6 })] : []),
  ];
}

/** `chosen` is the equilibrium to ring. */
export function curvesChart(
  { curves, axes, equilibria }: RepliesReport,
  players: string[],
  chosen: number | null,
  palette: Palette,
): Chart {
  const at = ([p, q]: number[]): Point => ({ x: LEFT + p * SIDE, y: BOTTOM - q * SIDE });
  const both = curves ?? [];
  const drawn = both.map(({ corners }, player) => {
    const { colour, dash } = LINE_STYLES[CURVES[player]];
    if (!corners)
      return rectangle(rectBetween(LEFT, TOP, LEFT + SIDE, BOTTOM), {
        fill: palette[colour],
        opacity: 0.18,
      });
    const points = corners.map(([other, own]) => at(player === 0 ? [own, other] : [other, own]));
    return polyline(points, { stroke: palette[colour], strokeWidth: 3, dash });
  });
  const [upward, across] = both.map(({ turn }) => (turn ? [...ENDS, turn] : ENDS));
  const heights = upward.map((tick): [number, string] => [
    at([0, tick.chance]).y,
    abridge(tick.label, 7),
  ]);
  return {
    title: 'Best replies',
    width: LEFT + SIDE + 40,
    height: BOTTOM + 48,
    shapes: [
      ...frame(across, axes, palette),
      ...sideLabels(LEFT - 12, 'end', heights, palette),
      ...drawn,
      ...dots(equilibria.map(at), chosen, palette),
    ],
    key: [
      ...players.map((name, player) => ({ swatch: { line: CURVES[player] }, text: name })),
      { swatch: { node: DOT }, text: 'equilibrium' },
    ],
  };
}

export function envelopeChart(
  { envelope: { lines, corners }, axes, equilibria }: RepliesReport,
  players: string[],
  chosen: number | null,
  palette: Palette,
): Chart {
  const all = lines.flatMap(({ ends }) => ends);
  const low = Math.min(...all);
  const span = Math.max(...all) - low;
  const at = (chance: number, payoff: number): Point => ({
    x: LEFT + chance * SIDE,
    y: BOTTOM - (span === 0 ? 0.5 : 0.05 + (0.9 * (payoff - low)) / span) * SIDE,
  });
  const onTop = (chance: number): Point =>
    at(chance, Math.max(...lines.map(({ ends: [start, end] }) => start + (end - start) * chance)));
  const starts = lines.map(({ ends, labels }): [number, string] => [at(0, ends[0]).y, labels[0]]);
  const names = lines.map(({ ends, labels, name }): [number, string] => [
    at(1, ends[1]).y,
    `${abridge(name, 14)}: ${labels[1]}`,
  ]);
  const values = corners
    .slice(1, -1)
    .filter((corner) => equilibria.some(([chance]) => chance === corner.chance))
    .map(({ chance, height, pays }) => {
      const { x, y } = at(chance, height);
      return label(x, y - 32, pays, { size: NODE_FONT, colour: palette.ink, bold: true });
    });
  const guide = { stroke: palette.branch, dash: [2, 3] };
  const top = corners.map(({ chance, height }) => at(chance, height));
  return {
    title: 'The upper envelope',
    width: LEFT + SIDE + 16 + Math.max(...names.map(([, text]) => textWidth(text, NODE_FONT))),
    height: BOTTOM + 48,
    shapes: [
      ...frame(corners, [axes[0], `What each reply pays ${players[1]}`], palette),
      ...top.slice(1, -1).map(({ x, y }) => segment(x, y, x, BOTTOM, guide)),

      ...lines.map(({ ends }) =>
        polyline([at(0, ends[0]), at(1, ends[1])], { stroke: palette.muted, strokeWidth: 1.1 }),
      ),
      polyline(top, { stroke: palette[LINE_STYLES.taken.colour], strokeWidth: 3.2 }),
      ...sideLabels(LEFT - 12, 'end', starts, palette),
      ...values,
      ...sideLabels(LEFT + SIDE + 12, 'start', names, palette),
      ...dots(
        equilibria.map(([chance]) => onTop(chance)),
        chosen,
        palette,
      ),
    ],
    key: [
      { swatch: { line: 'taken' }, text: `the best reply of ${players[1]}` },
      { swatch: { node: DOT }, text: 'equilibrium' },
    ],
  };
}

export function curvesFigure(report: RepliesReport, { title, players }: TreeOverview): Figure {
  const words = joinSentences(...(report.curves ?? []).map((curve) => curve.words));
  return chartFigure(curvesChart(report, players, null, LIGHT), { title, words, from: null });
}

export function envelopeFigure(report: RepliesReport, { title, players }: TreeOverview): Figure {
  const { words } = report.envelope;
  return chartFigure(envelopeChart(report, players, null, LIGHT), { title, words, from: null });
}
