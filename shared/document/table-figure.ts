import { composeFigure, rulesOf, type Figure, type Subject } from '../figure/figure';
import { textWidth } from '../figure/font';
import { element } from '../figure/markup';
import { NODE_FONT, rectBetween } from '../figure/metrics';
import { LIGHT } from '../figure/palette';
import type { Tone } from '../figure/styles';
import { textSvg } from '../figure/svg';
import type { TableData } from './table';

const ROW = 23;
const PAD = 6;
const GAP = 28;
/** Past this many rows or columns, a table is better copied than pictured. */
const MAX_LINES = 200;
/** Tables stand side by side while that keeps the figure to this width. */
const MAX_ACROSS = 1500;

export interface PicturedTable {
  heading?: string;
  table: TableData;
  look?: (row: number, column: number) => { tone: Tone; ringed?: boolean } | undefined;
}

export function drawTable({ heading, table, look }: PicturedTable): {
  svg: string;
  width: number;
  height: number;
} {
  const header = table.columns ? [table.columns] : [];
  const lines = [...header, ...table.rows.slice(0, MAX_LINES)].map((row) =>
    row.slice(0, MAX_LINES).map(String),
  );
  const edges = [0];
  lines[0].forEach((_, column) => {
    edges.push(
      edges[column] +
        Math.max(...lines.map((row) => textWidth(row[column], NODE_FONT))) * 1.04 +
        2 * PAD,
    );
  });
  const width = Math.max(edges[edges.length - 1], textWidth(heading ?? '', NODE_FONT) * 1.04);
  const words = (content: string, x: number, top: number, bold: boolean): string =>
    textSvg(x, top + ROW / 2, { content, colour: LIGHT.ink, size: NODE_FONT, bold, leading: true });
  const first = heading === undefined ? 0 : ROW;
  let svg = heading === undefined ? '' : words(heading, 0, 0, true);
  lines.forEach((cells, line) => {
    const y = first + line * ROW;
    svg += element('line', {
      x1: 0,
      x2: edges[cells.length],
      y1: y + ROW,
      y2: y + ROW,
      stroke: LIGHT.border,
    });
    cells.forEach((cell, column) => {
      const shown = line < header.length ? undefined : look?.(line - header.length, column);
      if (shown) {
        const place = {
          x: edges[column] + 1.5,
          y: y + 1.5,
          width: edges[column + 1] - edges[column] - 3,
          height: ROW - 3,
        };
        const ring = shown.ringed ? { stroke: LIGHT.trap, 'stroke-width': 2.2 } : {};
        svg += element('rect', { ...place, rx: 3, fill: LIGHT[`${shown.tone}Soft`], ...ring });
      }
      if (cell !== '')
        svg += words(cell, edges[column] + PAD, y, line < header.length || shown?.ringed === true);
    });
  });
  return { svg, width, height: first + lines.length * ROW + 1 };
}

/** One or more tables as a figure, under the rules of the game that they are about. */
export function tableFigure(
  title: string,
  note: string,
  tables: PicturedTable[],
  subject: Subject,
): Figure {
  const drawn = tables.map(drawTable);
  const across = drawn.reduce((sum, { width }) => sum + width, 0) <= MAX_ACROSS;
  let content = '';
  let width = 0;
  let height = 0;
  for (const table of drawn) {
    const x = across && width > 0 ? width + GAP : 0;
    const y = !across && height > 0 ? height + GAP : 0;
    content += element('g', { transform: `translate(${x} ${y})` }, table.svg);
    width = Math.max(width, x + table.width);
    height = Math.max(height, y + table.height);
  }
  const cut = tables.some(
    ({ table }) => Math.max(table.rows.length, table.rows.at(0)?.length ?? 0) > MAX_LINES,
  );
  return composeFigure({
    content,
    title: `${subject.title}. ${title}`,
    notes: [rulesOf(subject)],
    legend: [],
    footnote: cut ? `${note} Only the first ${MAX_LINES} rows and columns are shown.` : note,
    crop: rectBetween(0, 0, width, height),
  });
}
