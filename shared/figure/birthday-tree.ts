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
import { element, type Attributes } from './markup';
import type { Palette } from './palette';
import { regionStyle } from './styles';
import { textSvg } from './svg';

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
  let lines = '';
  let boxes = '';
  nodes.forEach(({ number, text, row, x, y, width, height }, index) => {
    const words = (content: string, dy: number, at = x, leading = false): string =>
      textSvg(at, y + dy, {
        content: leading ? content : abridge(content, Math.ceil(width / 7.5)),
        colour: leading ? palette.muted : palette.ink,
        size: FONT,
        bold: index === chosen && !leading,
        leading,
      });
    if (index + 1 === 2 ** row) boxes += words(dayLabel(numberBirthday(number)), 0, 0, true);
    if (index > 0) {
      const parent = nodes[(index - 1) >> 1];
      const pen = way.has(index)
        ? { stroke: palette.ink, 'stroke-width': 2.2 }
        : { stroke: palette.branch };
      lines += element('line', {
        x1: parent.x,
        y1: parent.y + height / 2,
        x2: x,
        y2: y - height / 2,
        ...pen,
      });
    }
    let paint: Attributes = { fill: palette.paper, stroke: palette.drawLine };
    if (index === chosen)
      paint = { fill: palette.secondSoft, stroke: palette.ink, 'stroke-width': 2.2 };
    else if (fits(number)) paint = { fill: palette.firstSoft, stroke: palette.firstLine };
    boxes += element('rect', {
      x: x - width / 2,
      y: y - height / 2,
      width,
      height,
      rx: 6,
      ...paint,
    });
    const [above, below] = text.split('/');
    const bar = element('line', {
      x1: x - width / 2 + 6,
      x2: x + width / 2 - 6,
      y1: y,
      y2: y,
      stroke: palette.ink,
    });
    boxes += number.exponent === 0 ? words(above, 0) : words(above, -8) + bar + words(below, 8.5);
  });
  const key = [
    { swatch: { node: regionStyle('first', false) }, text: 'between the options' },
    {
      swatch: {
        node: { ...regionStyle('first', false), fill: 'secondSoft', stroke: 'ink' } as const,
      },
      text: 'the oldest of those',
    },
  ];
  return {
    title,
    width: WIDTH,
    height: tree.days * ROW + 44,
    markup: lines + boxes,
    key: tree.between ? key : [],
  };
}
