import { abridge } from '../../../core/text';
import { chartFigure, joinSentences, type Figure } from '../../../document/figure';
import type { Chart } from '../../../figure/chart';
import type { Point } from '../../../figure/geometry';
import { rectBetween } from '../../../figure/metrics';
import { LIGHT, type Palette } from '../../../figure/palette';
import { polyline, rectangle } from '../../../figure/shapes';
import { LINE_STYLES } from '../../../figure/styles';
import type { RepliesReport, TreeOverview } from '../../results';
import { BOTTOM, DOT, dots, frame, LEFT, SIDE, sideLabels, TOP, type Tick } from '../mix-chart';

const CURVES = ['leftMove', 'rightMove'] as const;
const ENDS: Tick[] = [
  { chance: 0, label: '0' },
  { chance: 1, label: '1' },
];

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

export function curvesFigure(report: RepliesReport, { title, players }: TreeOverview): Figure {
  const words = joinSentences(...(report.curves ?? []).map((curve) => curve.words));
  return chartFigure(curvesChart(report, players, null, LIGHT), { title, words, from: null });
}
