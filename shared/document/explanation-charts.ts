import { abridge, capitalise, formatCount } from '../core/text';
import { birthdayChart, treeAround } from '../figure/birthday-tree';
import { roundStep, type Chart } from '../figure/chart';
import { textWidth } from '../figure/font';
import type { LegendEntry } from '../figure/legend';
import { element, roundCoordinate } from '../figure/markup';
import type { Colour, Palette } from '../figure/palette';
import { drawPicture } from '../figure/pictures';
import { textSvg } from '../figure/svg';
import { unwritten } from '../values/algebra/birthdays';
import type {
  Block,
  FramesBlock,
  MexBlock,
  SequenceBlock,
  StepsBlock,
  TableBlock,
} from './explanation';
import type { TableData } from './table';

const WIDTH = 640;
const FONT = 12.5;

export type ChartBlock = Exclude<Block, string | TableBlock | StepsBlock>;

export function stepBlock({ name, steps }: StepsBlock, step: number): FramesBlock {
  return { kind: 'frames', name, frames: [{ ...steps[step], caption: '' }], large: true };
}

function words(
  x: number,
  y: number,
  content: string,
  colour: string,
  size = FONT,
  bold = false,
): string {
  return textSvg(x, y, { content, colour, size, bold });
}

function keyEntry(fill: Colour, stroke: Colour, text: string): LegendEntry {
  return { swatch: { node: { shape: 'round', fill, stroke, ink: 'ink' } }, text };
}

/** A card for each value, holding the options that have it. */
function mexChart({ name, mex, slots }: MexBlock, palette: Palette): Chart {
  const linesOf = (slot: MexBlock['slots'][0]): string[] =>
    slot
      ? [
          ...slot.options.map((text) => abridge(text, 24)),
          ...(slot.more > 0 ? [`+${slot.more} more`] : []),
        ]
      : [];
  const lines = slots.map(linesOf);
  const width = Math.max(50, ...lines.flat().map((text) => textWidth(text, FONT) + 12));
  const height = 34 + 16 * Math.max(1, ...lines.map(({ length }) => length));
  const across = Math.floor((WIDTH + 5) / (width + 5));
  const markup = slots.map((slot, index) => {
    const x = (index % across) * (width + 5) + 1;
    const y = Math.floor(index / across) * (height + 5) + 1;
    const middle = x + width / 2;
    if (!slot) return words(middle, y + height / 2, '…', palette.muted, 16);
    const isMex = slot.value === mex;
    const empty = slot.options.length === 0;
    const paint = {
      fill: empty ? 'none' : palette.firstSoft,
      'fill-opacity': slot.value < mex ? 1 : 0.35,
      stroke: empty ? palette.drawLine : palette.firstLine,
      'stroke-dasharray': empty ? '4 3' : undefined,
    };
    if (isMex) {
      paint.fill = palette.walked;
      paint['fill-opacity'] = 0.3;
      paint.stroke = palette.ink;
    }
    return [
      element('rect', { x, y, width: width - 2, height, rx: 5, ...paint }),
      words(middle, y + 15, String(slot.value), palette.ink, 15, true),
      ...(isMex ? ['mex'] : lines[index]).map((text, line) =>
        words(middle, y + 36 + 16 * line, text, palette.ink, FONT, isMex),
      ),
    ].join('');
  });
  const rows = Math.ceil(slots.length / across);
  return {
    title: name,
    width: WIDTH,
    height: rows * (height + 5),
    markup: markup.join(''),
    key: [],
  };
}

function framesChart({ name, frames, large }: FramesBlock, palette: Palette): Chart {
  const drawings = frames.map(({ picture }) => drawPicture(picture, 'large', palette));
  const across = Math.min(2, frames.length);
  const pitch = WIDTH / across;
  const zoom = Math.min(
    large ? 2 : 1.15,
    ...drawings.map(({ width, height }) =>
      Math.min((pitch - 20) / width, (large ? 264 : 152) / height),
    ),
  );
  const tall = Math.max(...drawings.map(({ height }) => height)) * zoom + 34;
  const markup = drawings.map((drawing, index) => {
    const { caption, marked } = frames[index];
    const x = ((index % across) + 0.5) * pitch;
    const y = Math.floor(index / across) * tall + 4;
    const parts = drawing.parts.filter(({ id }) => marked.includes(id));
    const glow = {
      fill: 'none',
      stroke: palette.walked,
      'stroke-width': 11,
      'stroke-linecap': 'round',
      opacity: 0.6,
    };
    const glows = parts.flatMap(({ path }) => (path ? element('path', { d: path, ...glow }) : []));
    const rings = parts
      .filter(({ path }) => !path)
      .map((part) => part.takes ?? part)
      .flatMap(({ x: left, y: top, width, height }) => {
        const rect = {
          x: left - width / 2,
          y: top - height / 2,
          width,
          height,
          rx: Math.min(width, height) / 4,
        };
        const weight = Math.min(2.6, Math.max(1.2, Math.min(width, height) / 6));
        return [
          element('rect', {
            ...rect,
            fill: 'none',
            stroke: palette.handLine,
            'stroke-width': weight + 1.8,
          }),
          element('rect', {
            ...rect,
            fill: palette.walked,
            'fill-opacity': 0.35,
            stroke: palette.walked,
            'stroke-width': weight,
          }),
        ];
      });
    const transform = `translate(${roundCoordinate(x - (drawing.width * zoom) / 2)} ${roundCoordinate(y)}) scale(${roundCoordinate(zoom)})`;
    return (
      element('g', { transform }, glows.join('') + drawing.markup + rings.join('')) +
      words(x, y + tall - 21, abridge(caption, 90 / across), palette.ink, 13)
    );
  });
  return {
    title: name,
    width: WIDTH,
    height: Math.ceil(frames.length / across) * tall,
    markup: markup.join(''),
    key: [],
  };
}

function sequenceChart(block: SequenceBlock, palette: Palette): Chart {
  const { name, axis, first, step, values, marked, period, oddOnes } = block;
  const top = 20;
  const base = 128;
  const max = values.reduce((largest, value) => Math.max(largest, value), 1);
  const left = textWidth(formatCount(max), FONT) + 10;
  const last = first + (values.length - 1) * step;
  const pitch = (WIDTH - left - 8) / values.length;
  const xAt = (size: number): number => left + ((size - first) / step + 0.5) * pitch;
  const yAt = (value: number): number => base - (value / max) * (base - top);
  let markup = '';
  const banded = period !== null && period.from < last;
  if (banded) {
    // Where single periods would be too thin to see, one band covers them all.
    const length = period.length * pitch < 5 ? last + 1 : period.length;
    for (let from = period.from; from <= last; from += 2 * length) {
      const width = (Math.min(from + length, last + 1) - from) * pitch;
      markup += element('rect', {
        x: xAt(from) - pitch / 2,
        y: 4,
        width,
        height: base,
        fill: palette.accentSoft,
      });
    }
  }
  for (let value = 0; value <= max; value += roundStep(max, 5)) {
    markup += element('line', {
      x1: left,
      x2: WIDTH,
      y1: yAt(value),
      y2: yAt(value),
      stroke: palette.border,
    });
    markup += words(left / 2 - 3, yAt(value), formatCount(value), palette.muted);
  }
  const every = roundStep(last, Math.floor(WIDTH / (textWidth(formatCount(last), FONT) * 1.3 + 6)));
  const labelled = pitch >= textWidth(String(max), FONT) - 1;
  const paths = { strong: '', faint: '' };
  values.forEach((value, index) => {
    const size = first + index * step;
    const x = roundCoordinate(xAt(size));
    const y = roundCoordinate(yAt(value));
    const faint = oddOnes === true && size % 2 === 0;
    paths[faint ? 'faint' : 'strong'] += pitch >= 3 ? `M${x},${base}V${y}` : `M${x},${y}h0`;
    if (labelled)
      markup += words(x, y - 11, String(value), faint ? palette.muted : palette.ink, FONT, !faint);
    if ((size - (step - 1)) % (step * Math.ceil(every / step)) === 0 && x < WIDTH - 14)
      markup += words(x, base + 16, formatCount(size), palette.muted);
  });
  const pen = {
    fill: 'none',
    'stroke-width': Math.min(7, Math.max(1.8, pitch * 0.55)),
    'stroke-linecap': 'round',
  };
  markup += element('path', { d: paths.faint, stroke: palette.drawLine, ...pen });
  markup += element('path', { d: paths.strong, stroke: palette.firstStrong, ...pen });
  const here = marked.filter(
    (size) => size >= first && size <= last && (size - first) % step === 0,
  );
  for (const size of here) {
    const centre = { cx: xAt(size), cy: yAt(values[(size - first) / step]) };
    markup += element('circle', {
      ...centre,
      r: 4.5,
      fill: palette.walked,
      stroke: palette.ink,
      'stroke-width': 1.4,
    });
  }
  markup += words((left + WIDTH) / 2, base + 33, axis, palette.muted);
  const key = [
    ...(here.length > 0 ? [keyEntry('walked', 'ink', 'in this position')] : []),
    ...(banded
      ? [
          keyEntry(
            'accentSoft',
            'firstLine',
            period.length * pitch < 5 ? 'periodic' : 'every other period',
          ),
        ]
      : []),
    ...(oddOnes
      ? [keyEntry('firstStrong', 'firstStrong', 'odd'), keyEntry('drawLine', 'drawLine', 'even')]
      : []),
  ];
  return { title: name, width: WIDTH, height: base + 42, markup, key };
}

export function blockChart(block: ChartBlock, palette: Palette): Chart {
  if (block.kind === 'birthdays') {
    const between = block.between.map((each) => each && unwritten(each));
    return birthdayChart(block.name, treeAround(unwritten(block.number), between), palette);
  }
  if (block.kind === 'mex') return mexChart(block, palette);
  return block.kind === 'frames' ? framesChart(block, palette) : sequenceChart(block, palette);
}

/** What a chart shows, to copy. Pictures have no table. */
export function blockTable(block: ChartBlock): TableData | undefined {
  if (block.kind === 'frames' || block.kind === 'birthdays') return undefined;
  if (block.kind === 'sequence') {
    const rows = block.values.map((value, index) => [block.first + index * block.step, value]);
    return { columns: [capitalise(block.axis), 'Value'], rows };
  }
  const rows = block.slots.flatMap((slot) =>
    slot
      ? [
          [
            slot.value,
            [...slot.options, ...(slot.more > 0 ? [`${slot.more} more`] : [])].join('; '),
          ],
        ]
      : [],
  );
  return { columns: ['Value', 'Options'], rows };
}
