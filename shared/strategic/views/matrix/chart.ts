import type { Chart } from '../../../figure/chart';
import { textWidth } from '../../../figure/font';
import { NODE_FONT, rectBetween } from '../../../figure/metrics';
import { LIGHT } from '../../../figure/palette';
import { label, rectangle, segment, type Shape } from '../../../figure/shapes';
import type { NormalFormReport } from '../../results';
import { isPlayed, isRemoved, strategyHeading, type MatrixMarks } from '../tables';

// A matrix for two players, drawn as a textbook draws it.

const ROW_HEIGHT = 38;
const PAD = 12;
const PLAYER_LINE = 20;
const COLOURS = [LIGHT.firstStrong, LIGHT.secondStrong];

interface Run {
  text: string;
  colour: string;
  underlined?: boolean;
}

function widthOf(text: string): number {
  return textWidth(text, NODE_FONT, true);
}

/** Runs of text side by side, centred on a point. */
function runShapes(runs: Run[], centre: number, y: number, bold: boolean): Shape[] {
  const widths = runs.map(({ text }) => textWidth(text, NODE_FONT, bold));
  let left = centre - widths.reduce((sum, width) => sum + width, 0) / 2;
  return runs.flatMap(({ text, colour, underlined }, index) => {
    const start = left;
    left += widths[index];
    const words = label(start, y, text.trim(), { size: NODE_FONT, colour, bold, align: 'start' });
    if (!underlined) return [words];
    return [words, segment(start, y + 9, left, y + 9, { stroke: colour, strokeWidth: 1.2 })];
  });
}

export function matrixChart(form: NormalFormReport, players: string[], marks: MatrixMarks): Chart {
  const [rows, columns] = form.strategies.map((own, player) =>
    own.map((_, index) => {
      const name = strategyHeading(form, players, [player, index], marks);
      const chance = marks.mix?.[player][index];
      return chance && chance !== '1' ? `${name} (${chance})` : name;
    }),
  );
  const payoffTexts = form.cells.map(({ payoffs }) => `${payoffs.join(', ')} *`);
  const cellWidth = Math.max(...[...columns, ...payoffTexts].map(widthOf)) + 2 * PAD;
  const left = Math.max(...[players[0], ...rows].map(widthOf)) + 2 * PAD;
  const top = PLAYER_LINE + ROW_HEIGHT;
  const gridWidth = columns.length * cellWidth;
  const middleOf = (player: number, index: number): number =>
    player === 0 ? top + (index + 0.5) * ROW_HEIGHT : left + (index + 0.5) * cellWidth;

  function heading(name: string, player: number, index: number): Shape[] {
    const x = player === 0 ? left / 2 : middleOf(1, index);
    const y = player === 0 ? middleOf(0, index) : top - ROW_HEIGHT / 2;
    const isGone = marks.removed?.[player].includes(index);
    const colour = isGone ? LIGHT.muted : LIGHT.ink;
    const words = label(x, y, name, { size: NODE_FONT, colour, bold: true });
    const half = widthOf(name) / 2;
    return isGone ? [words, segment(x - half, y, x + half, y, { stroke: colour })] : [words];
  }

  const cells = form.cells.map(({ payoffs, best }, cell) => {
    const chosen = [Math.floor(cell / columns.length), cell % columns.length];
    const [y, x] = chosen.map((index, player) => middleOf(player, index));
    const isGone = isRemoved(chosen, marks);
    const isEquilibrium = marks.answers && best.every(Boolean);
    const [first, second] = payoffs.map((text, player) => ({
      text,
      colour: isGone ? LIGHT.muted : COLOURS[player],
      underlined: marks.answers && best[player],
    }));
    const runs: Run[] = [first, { text: ', ', colour: LIGHT.ink }, second];
    if (isEquilibrium) runs.push({ text: '*', colour: LIGHT.ink });
    const box = (inset: number): ReturnType<typeof rectBetween> =>
      rectBetween(
        x - cellWidth / 2 + inset,
        y - ROW_HEIGHT / 2 + inset,
        x + cellWidth / 2 - inset,
        y + ROW_HEIGHT / 2 - inset,
      );
    return [
      rectangle(box(0), { stroke: LIGHT.muted, fill: isGone ? LIGHT.drawSoft : undefined }),
      ...(isPlayed(chosen, marks)
        ? [rectangle(box(3), { stroke: LIGHT.ink, strokeWidth: 1.6 })]
        : []),
      ...runShapes(runs, x, y, isEquilibrium),
    ];
  });

  const style = { size: NODE_FONT, bold: true };
  return {
    title: 'The matrix',
    width: left + Math.max(gridWidth, widthOf(players[1])) + 1,
    height: top + rows.length * ROW_HEIGHT + 1,
    shapes: [
      label(left / 2, top - ROW_HEIGHT / 2, players[0], { ...style, colour: COLOURS[0] }),
      label(left + gridWidth / 2, PLAYER_LINE / 2, players[1], { ...style, colour: COLOURS[1] }),
      ...rows.flatMap((name, index) => heading(name, 0, index)),
      ...columns.flatMap((name, index) => heading(name, 1, index)),
      ...cells.flat(),
    ],
    key: [],
  };
}
