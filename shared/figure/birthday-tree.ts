import { abridge, formatCount } from '../core/text';
import { ancestorOf, childrenOf } from '../values/algebra/birthdays';
import {
  compareDyadics,
  formatDyadic,
  numberBirthday,
  type Dyadic,
} from '../values/algebra/dyadic';
import type { Chart } from './chart';
import { textWidth } from './font';
import type { Rect } from './geometry';
import type { Palette } from './palette';
import { label, rectangle, segment, type Paint, type Shape } from './shapes';
import { PLAIN_NODE } from './styles';

const WIDTH = 660;
const ROW = 56;
const FONT = 12.5;
export const MAX_DAYS_DRAWN = 4;

export interface BirthdayTree {
  root: Dyadic;
  /** How many days after the root's are drawn. */
  days: number;
  ringed: Dyadic;
  /** The numbers strictly between these are shaded. A null sets no limit. */
  between?: (Dyadic | null)[];
}

export interface BirthdayNode extends Rect {
  number: Dyadic;
  text: string;
  row: number;
}

export function showNumber(number: Dyadic): string {
  return formatDyadic(number).replace('-', '−');
}

function dayLabel(day: bigint): string {
  return `day ${abridge(formatCount(day), 14)}`;
}

/** In rows from the root's, each from left to right. A node's parent is at half its index. */
export function birthdayNodes({ root, days }: BirthdayTree): BirthdayNode[] {
  const margin = textWidth(dayLabel(numberBirthday(root) + BigInt(days)), FONT) + 8;
  const nodes: BirthdayNode[] = [];
  let numbers = [root];
  for (let row = 0; row <= days; row++) {
    if (row > 0) numbers = numbers.flatMap(childrenOf);
    const pitch = (WIDTH - margin) / numbers.length;
    numbers.forEach((number, index) => {
      const lines = showNumber(number).split('/');
      const width = Math.min(
        pitch - 3,
        Math.max(30, ...lines.map((line) => textWidth(line, FONT) + 10)),
      );
      nodes.push({
        number,
        text: showNumber(number),
        row,
        x: margin + (index + 0.5) * pitch,
        y: row * ROW + 22,
        width,
        height: 36,
      });
    });
  }
  return nodes;
}

/** As much of the tree as has room for its labels, ending a day or so after this number's. */
export function treeAround(number: Dyadic, between?: BirthdayTree['between']): BirthdayTree {
  const longest = Math.max(
    ...showNumber(number)
      .split('/')
      .map(({ length }) => length),
  );
  let days = 2;
  if (longest <= 3) days = MAX_DAYS_DRAWN;
  else if (longest <= 7) days = 3;
  return {
    root: ancestorOf(number, numberBirthday(number) <= days ? days : days - 1),
    days,
    ringed: number,
    between,
  };
}

/** A whole number, or a fraction with its bar. */
function numberShapes(
  { number, text, x, y, width }: BirthdayNode,
  bold: boolean,
  palette: Palette,
): Shape[] {
  const style = { colour: palette.ink, size: FONT, bold };
  const [above, below] = text.split('/').map((digits) => abridge(digits, Math.ceil(width / 7.5)));
  if (number.exponent === 0) return [label(x, y, above, style)];
  const reach = width / 2 - 6;
  const bar = segment(x - reach, y, x + reach, y, { stroke: palette.ink });
  return [label(x, y - 8, above, style), bar, label(x, y + 8.5, below, style)];
}

export function birthdayChart(title: string, tree: BirthdayTree, palette: Palette): Chart {
  const nodes = birthdayNodes(tree);
  const [low, high] = tree.between ?? [];
  const fits = (number: Dyadic): boolean =>
    tree.between !== undefined &&
    (!low || compareDyadics(low, number) < 0) &&
    (!high || compareDyadics(number, high) < 0);
  const chosen = nodes.findIndex(({ number }) => compareDyadics(number, tree.ringed) === 0);
  const way = new Set<number>();
  for (let index = chosen; index > 0; index = (index - 1) >> 1) way.add(index);
  const lines: Shape[] = [];
  const boxes: Shape[] = [];
  for (const [index, node] of nodes.entries()) {
    const { number, row, x, y, height } = node;
    if (index + 1 === 2 ** row) {
      const day = dayLabel(numberBirthday(number));
      boxes.push(label(0, y, day, { colour: palette.muted, size: FONT, align: 'start' }));
    }
    if (index > 0) {
      const parent = nodes[(index - 1) >> 1];
      const pen = way.has(index)
        ? { stroke: palette.ink, strokeWidth: 2.2 }
        : { stroke: palette.branch };
      lines.push(segment(parent.x, parent.y + height / 2, x, y - height / 2, pen));
    }
    let paint: Paint = { fill: palette.paper, stroke: palette.drawLine };
    if (index === chosen)
      paint = { fill: palette.matchSoft, stroke: palette.ink, strokeWidth: 2.2 };
    else if (fits(number)) paint = { fill: palette.drawSoft, stroke: palette.drawStrong };
    boxes.push(rectangle(node, paint, 6), ...numberShapes(node, index === chosen, palette));
  }

  const key = [
    {
      swatch: { node: { ...PLAIN_NODE, fill: 'drawSoft', stroke: 'drawStrong' } as const },
      text: 'between the options',
    },
    {
      swatch: {
        node: { ...PLAIN_NODE, fill: 'matchSoft', stroke: 'ink' } as const,
      },
      text: 'the oldest of those',
    },
  ];
  return {
    title,
    width: WIDTH,
    height: tree.days * ROW + 44,
    shapes: [...lines, ...boxes],
    key: tree.between ? key : [],
  };
}
