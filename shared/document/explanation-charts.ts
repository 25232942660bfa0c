import { abridge, formatCount } from '../core/text';
import { birthdayChart, treeAround } from '../figure/birthday-tree';
import { roundStep, type Chart } from '../figure/chart';
import { textWidth } from '../figure/font';
import type { LegendEntry } from '../figure/legend';
import { rectBetween } from '../figure/metrics';
import { blend, type Colour, type Palette } from '../figure/palette';
import { drawPicture } from '../figure/pictures';
import { markedShapes } from '../figure/pictures/move-marks';
import {
  circle,
  group,
  label,
  pathShape,
  rectangle,
  segment,
  stepsThrough,
  type Paint,
  type PathStep,
  type Shape,
} from '../figure/shapes';
import { unwritten } from '../values/algebra/birthdays';
import type { ChartBlock, FramesBlock, MexBlock, SequenceBlock, StepsBlock } from './blocks';
import type { TableData } from './table';

/** It fits unreduced beside the widest panel, in a window of 1280 px. */
const WIDTH = 496;
const FONT = 13;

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
): Shape {
  return label(x, y, content, { colour, size, bold });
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
  const shapes = slots.flatMap((slot, index) => {
    const x = (index % across) * (width + 5) + 1;
    const y = Math.floor(index / across) * (height + 5) + 1;
    const middle = x + width / 2;
    if (!slot) return words(middle, y + height / 2, '…', palette.muted, 16);
    const isMex = slot.value === mex;
    const empty = slot.options.length === 0;
    let paint: Paint = { stroke: palette.drawLine, dash: [4, 3] };
    if (isMex)
      paint = { ...paint, fill: blend(palette.walked, palette.paper, 0.3), stroke: palette.ink };
    else if (!empty)
      paint = {
        fill: blend(palette.drawSoft, palette.paper, slot.value < mex ? 1 : 0.35),
        stroke: palette.branch,
      };
    return [
      rectangle(rectBetween(x, y, x + width - 2, y + height), paint, 5),
      words(middle, y + 15, String(slot.value), palette.ink, 15, true),
      ...(isMex ? ['mex'] : lines[index]).map((text, line) =>
        words(middle, y + 36 + 16 * line, text, palette.ink, FONT, isMex),
      ),
    ];
  });
  const rows = Math.ceil(slots.length / across);
  return {
    title: name,
    width: WIDTH,
    height: rows * (height + 5),
    shapes,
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
  const shapes = drawings.flatMap((drawing, index) => {
    const { caption, marked } = frames[index];
    const x = ((index % across) + 0.5) * pitch;
    const y = Math.floor(index / across) * tall + 4;
    const placement = { x: x - (drawing.width * zoom) / 2, y, scale: zoom };
    return [
      group(markedShapes(drawing, marked, palette), placement),
      words(x, y + tall - 21, abridge(caption, 90 / across), palette.ink, 13),
    ];
  });
  return {
    title: name,
    width: WIDTH,
    height: Math.ceil(frames.length / across) * tall,
    shapes,
    key: [],
  };
}

function sequenceChart(block: SequenceBlock, palette: Palette): Chart {
  const { name, axis, first, step, values, marked, period, oddOnes, levels } = block;
  const nameOf = (value: number): string => levels?.[value] ?? formatCount(value);
  const top = 20;
  const base = 128;
  const max = values.reduce((largest, value) => Math.max(largest, value), 1);
  const left = textWidth(nameOf(max), FONT) + 10;
  const last = first + (values.length - 1) * step;
  const pitch = (WIDTH - left - 8) / values.length;
  const xAt = (size: number): number => left + ((size - first) / step + 0.5) * pitch;
  const yAt = (value: number): number => base - (value / max) * (base - top);
  const shapes: Shape[] = [];
  const banded = period !== null && period.from < last;
  if (banded) {
    // Where single periods would be too thin to see, one band covers them all.
    const length = period.length * pitch < 5 ? last + 1 : period.length;
    for (let from = period.from; from <= last; from += 2 * length) {
      const width = (Math.min(from + length, last + 1) - from) * pitch;
      const start = xAt(from) - pitch / 2;
      shapes.push(
        rectangle(rectBetween(start, 4, start + width, base + 4), { fill: palette.accentSoft }),
      );
    }
  }
  for (let value = 0; value <= max; value += roundStep(max, 5)) {
    shapes.push(segment(left, yAt(value), WIDTH, yAt(value), { stroke: palette.border }));
    shapes.push(words(left / 2 - 3, yAt(value), nameOf(value), palette.muted));
  }
  const every = roundStep(last, Math.floor(WIDTH / (textWidth(formatCount(last), FONT) * 1.3 + 6)));
  const labelled = !levels && pitch >= textWidth(String(max), FONT) - 1;
  const stems: Record<'strong' | 'faint', PathStep[]> = { strong: [], faint: [] };
  values.forEach((value, index) => {
    const size = first + index * step;
    const x = xAt(size);
    const y = yAt(value);
    const faint = oddOnes === true && size % 2 === 0;
    // Where stems would run together, each is only a dot at its tip.
    const foot = { x, y: pitch >= 3 ? base : y };
    stems[faint ? 'faint' : 'strong'].push(...stepsThrough([foot, { x, y: y - 0.01 }]));
    if (labelled)
      shapes.push(
        words(x, y - 11, String(value), faint ? palette.muted : palette.ink, FONT, !faint),
      );
    if ((size - (step - 1)) % (step * Math.ceil(every / step)) === 0 && x < WIDTH - 14)
      shapes.push(words(x, base + 16, formatCount(size), palette.muted));
  });
  const pen = { strokeWidth: Math.min(7, Math.max(1.8, pitch * 0.55)), roundEnds: true };
  if (stems.faint.length > 0)
    shapes.push(pathShape(stems.faint, { ...pen, stroke: palette.drawLine }));
  shapes.push(pathShape(stems.strong, { ...pen, stroke: palette.accent }));
  const here = marked.filter(
    (size) => size >= first && size <= last && (size - first) % step === 0,
  );
  for (const size of here) {
    const centre = { x: xAt(size), y: yAt(values[(size - first) / step]) };
    shapes.push(
      circle(centre, 4.5, { fill: palette.walked, stroke: palette.ink, strokeWidth: 1.4 }),
    );
  }
  shapes.push(words((left + WIDTH) / 2, base + 33, axis, palette.muted));
  const key = [
    ...(here.length > 0 ? [keyEntry('walked', 'ink', 'in this position')] : []),
    ...(banded
      ? [
          keyEntry(
            'accentSoft',
            'drawLine',
            `${period.length * pitch < 5 ? 'periodic' : 'alternate periods'}${block.observed ? ', as observed' : ''}`,
          ),
        ]
      : []),
    ...(oddOnes
      ? [keyEntry('accent', 'accent', 'odd'), keyEntry('drawLine', 'drawLine', 'even')]
      : []),
  ];
  return { title: name, width: WIDTH, height: base + 42, shapes, key };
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
    const rows = block.values.map((value, index) => [
      block.first + index * block.step,
      block.levels?.[value] ?? value,
    ]);
    return { columns: [block.axis, 'value'], rows };
  }
  const rows = block.slots
    .filter((slot) => slot !== null)
    .map(({ value, options, more }) => [
      value,
      [...options, ...(more > 0 ? [`${more} more`] : [])].join('; '),
    ]);
  return { columns: ['Value', 'Options'], rows };
}
