import type { Chart } from './chart';
import { Flow, type Key } from './flow';
import { FONT_FAMILY } from './font';
import type { Frame, Heading, Rect } from './geometry';
import { HEADING_LINE } from './headings';
import { element, escapeXml, roundCoordinate, svgDocument } from './markup';
import { NODE_FONT, NOTE_FONT, rectBetween } from './metrics';
import { LIGHT } from './palette';
import { textSvg } from './svg';

const MARGIN = 16;
const MIN_WIDTH = 620;
/** The words are set as if the figure were this wide, so that they keep their size on a page. */
const TEXT_WIDTH = 900;

/** The game that a figure is of. */
export interface Subject {
  game: string;
  title: string;
  verdict: string;
  words: string;
  reading: string;
  from: string | null;
}

interface FigureParts {
  /** SVG content. */
  content: string;
  title: string;
  /** The rules in force, and anything else that a reader must know. */
  notes: string[];
  legend: Key[];
  footnote?: string;
  /** The part of the content to show. */
  crop: Rect;
}

export interface Figure {
  svg: string;
  width: number;
  height: number;
}

function headingSvg({ text, note }: Heading, x: number, y: number): string {
  const lift = note ? HEADING_LINE / 2 : 0;
  const title = textSvg(x, y - lift, {
    content: text,
    colour: LIGHT.ink,
    size: NODE_FONT,
    bold: true,
  });
  return note
    ? title +
        textSvg(x, y + lift, { content: note, colour: LIGHT.muted, size: NOTE_FONT, bold: false })
    : title;
}

/** As on the screen, the headings stay at the edge of whatever part is shown. */
export function headingsSvg(
  { columnHeadings: columns, rowHeadings: rows }: Frame,
  crop: Rect,
): string {
  const left = crop.x - crop.width / 2;
  const top = crop.y - crop.height / 2;
  const blank = (width: number, height: number): string =>
    element('rect', { x: left, y: top, width, height, fill: LIGHT.paper });
  let svg = '';
  if (rows)
    svg +=
      blank(rows.size, crop.height) +
      rows.items.map((each) => headingSvg(each, left + rows.size / 2, each.at)).join('');
  if (columns)
    svg +=
      blank(crop.width, columns.size) +
      columns.items.map((each) => headingSvg(each, each.at, top + columns.size / 2)).join('');
  return rows && columns ? svg + blank(rows.size, columns.size) : svg;
}

/** A drawing with its title, rules and legend, on white, as a whole SVG document. */
export function composeFigure(parts: FigureParts): Figure {
  const { crop } = parts;
  const palette = LIGHT;
  const inner = Math.max(MIN_WIDTH, crop.width);
  const scale = Math.max(1, inner / TEXT_WIDTH);
  const margin = MARGIN * scale;
  const head = new Flow(inner / scale, palette);
  head.paragraph(parts.title, 16, true);
  for (const note of parts.notes) head.paragraph(note, NODE_FONT, false);
  const foot = new Flow(inner / scale, palette);
  for (const group of parts.legend) foot.legendGroup(group);
  foot.newLine();
  if (parts.footnote) foot.paragraph(parts.footnote, NODE_FONT, false);

  const top = margin + (head.height + 8) * scale;
  const width = Math.ceil(inner + 2 * margin);
  const height = Math.ceil(top + crop.height + (8 + foot.height) * scale + margin);
  const placeFlow = (y: number, { svg }: Flow): string =>
    element(
      'g',
      {
        transform: `translate(${roundCoordinate(margin)} ${roundCoordinate(y)}) scale(${roundCoordinate(scale)})`,
      },
      svg,
    );
  const viewBox = [crop.x - crop.width / 2, crop.y - crop.height / 2, crop.width, crop.height];
  const frame = { x: (width - crop.width) / 2, y: top, width: crop.width, height: crop.height };
  const content = [
    element('rect', { width, height, fill: palette.paper }),
    placeFlow(margin, head),
    element('svg', { ...frame, viewBox: viewBox.map(roundCoordinate).join(' ') }, parts.content),
    placeFlow(top + crop.height + 8 * scale, foot),
  ];
  const body = element('g', { 'font-family': FONT_FAMILY }, content.join('\n'));
  return {
    svg: svgDocument(width, height, element('title', {}, escapeXml(parts.title)) + body),
    width,
    height,
  };
}

export function rulesOf({ words, from }: Pick<Subject, 'words' | 'from'>): string {
  return from === null ? words : `${words} Solved from ${from}.`;
}

/** The chart must have been drawn in the light palette. */
export function chartFigure(
  chart: Chart,
  subject: Pick<Subject, 'title' | 'words' | 'from'>,
): Figure {
  const scale = Math.max(1, MIN_WIDTH / chart.width / 1.4);
  return composeFigure({
    content: element('g', { transform: `scale(${roundCoordinate(scale)})` }, chart.markup),
    title: `${subject.title}. ${chart.title}`,
    notes: [rulesOf(subject)],
    legend: chart.key.length > 0 ? [{ title: 'Key', entries: chart.key }] : [],
    crop: rectBetween(0, 0, chart.width * scale, chart.height * scale),
  });
}
