import { abridge } from '../../../core/text';
import { chartFigure, type Figure } from '../../../document/figure';
import type { Chart } from '../../../figure/chart';
import { textWidth } from '../../../figure/font';
import type { Point } from '../../../figure/geometry';
import { NODE_FONT } from '../../../figure/metrics';
import { LIGHT, type Palette } from '../../../figure/palette';
import { label, polyline, segment } from '../../../figure/shapes';
import { LINE_STYLES } from '../../../figure/styles';
import type { RepliesReport, TreeOverview } from '../../results';
import { BOTTOM, DOT, dots, frame, LEFT, SIDE, sideLabels } from '../mix-chart';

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

export function envelopeFigure(report: RepliesReport, { title, players }: TreeOverview): Figure {
  const { words } = report.envelope;
  return chartFigure(envelopeChart(report, players, null, LIGHT), { title, words, from: null });
}
