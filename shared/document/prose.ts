import { textWidth } from '../figure/font';
import type { LegendEntry, LegendSection } from '../figure/legend';
import { NODE_FONT } from '../figure/metrics';
import { LIGHT } from '../figure/palette';
import { swatchGraphic } from '../figure/scene-shapes';
import { group, label, type Graphic, type Shape, type TextStyle } from '../figure/shapes';

const LEADING = 1.36;
const LEGEND_LINE = 20;
const SWATCH_GAP = 5;
const ENTRY_GAP = 11;
const SECTION_GAP = 10;

/** A word that is longer than a line is cut wherever the line ends. */
function cutWord(word: string, fits: (text: string) => boolean): string[] {
  if (fits(word)) return [word];
  const pieces = [''];
  for (const character of word) {
    const last = pieces.length - 1;
    if (pieces[last] === '' || fits(pieces[last] + character)) pieces[last] += character;
    else pieces.push(character);
  }
  return pieces;
}

/** The lines that a text takes in a width. Its own line breaks are kept. */
export function wrapText(text: string, width: number, size: number, bold = false): string[] {
  const fits = (line: string): boolean => textWidth(line, size, bold) <= width + 0.01;
  const lines: string[] = [];
  for (const given of text.split(/\r\n?|\n/)) {
    let line = '';
    for (const word of given.split(/[ \t]+/).flatMap((each) => cutWord(each, fits))) {
      const longer = line === '' ? word : `${line} ${word}`;
      if (line === '' || fits(longer)) {
        line = longer;
      } else {
        lines.push(line);
        line = word;
      }
    }
    lines.push(line);
  }
  return lines;
}

export function lineGraphic(line: string, style: TextStyle): Graphic {
  const height = style.size * LEADING;
  return {
    width: textWidth(line, style.size, style.bold),
    height,
    shapes: line === '' ? [] : [label(0, height / 2, line, { ...style, align: 'start' })],
  };
}

/** A paragraph, as one graphic for each of its lines. */
export function proseLines(text: string, width: number, style: TextStyle): Graphic[] {
  if (text === '') return [];
  return wrapText(text, width, style.size, style.bold).map((line) => lineGraphic(line, style));
}

/** Something that a legend keeps together, with the gap after it. Its text wraps only if it is wider than the `room`. */
function legendItem({ swatch, text }: LegendEntry, style: TextStyle, room: number): Graphic {
  const shapes: Shape[] = [];
  let width = 0;
  if (swatch) {
    const sample = swatchGraphic(swatch, LIGHT);
    shapes.push(group(sample.shapes, { x: 0, y: (LEGEND_LINE - sample.height) / 2 }));
    width += sample.width + SWATCH_GAP;
  }
  if (text === '') return { width, height: LEGEND_LINE, shapes };
  const lines = wrapText(text, room - width, style.size, style.bold);
  for (const [index, line] of lines.entries())
    shapes.push(label(width, (index + 0.5) * LEGEND_LINE, line, { ...style, align: 'start' }));
  const longest = Math.max(...lines.map((line) => textWidth(line, style.size, style.bold)));
  return { width: width + longest + ENTRY_GAP, height: lines.length * LEGEND_LINE, shapes };
}

/** A legend's sections from left to right. A section begins a new line if that keeps it whole. */
export function legendGraphic(sections: readonly LegendSection[], width: number): Graphic {
  const plain = { size: NODE_FONT, colour: LIGHT.ink };
  const shapes: Shape[] = [];
  let x = 0;
  let y = 0;
  let widest = 0;
  let rowHeight = LEGEND_LINE;
  function makeRoom(needed: number): void {
    if (x === 0 || x + needed - ENTRY_GAP <= width) return;
    x = 0;
    y += rowHeight;
    rowHeight = LEGEND_LINE;
  }

  for (const { title, entries } of sections) {
    const heading = legendItem({ swatch: null, text: title }, { ...plain, bold: true }, width);
    const items = [heading, ...entries.map((entry) => legendItem(entry, plain, width))];
    const whole = items.reduce((sum, item) => sum + item.width, 0);
    makeRoom(whole <= width ? whole : heading.width + (items.at(1)?.width ?? 0));
    for (const [index, item] of items.entries()) {
      // A swatch with no words shares those of the next.
      const isBare = index > 0 && entries[index - 1].text === '';
      makeRoom(item.width + (isBare ? (items.at(index + 1)?.width ?? 0) : 0));
      shapes.push(group(item.shapes, { x, y }));
      x += item.width;
      rowHeight = Math.max(rowHeight, item.height);
      widest = Math.max(widest, x - ENTRY_GAP);
    }
    x += SECTION_GAP;
  }
  return { width: widest, height: sections.length > 0 ? y + rowHeight : 0, shapes };
}
