import type { Chart } from './charts';
import { Flow, type Key } from './flow';
import { HEADING_LINE } from './headings';
import { legendOf, type Swatch } from './highlights';
import { element, escaped, rounded, svgDocument } from './markup';
import { FONT_FAMILY, NODE_FONT, NOTE_FONT, overlap, rectBetween } from './metrics';
import { shadedSteps, type Marks, type Painter } from './painter';
import { LIGHT } from './palette';
import { sceneSvg, textSvg } from './svg';
import type { Heading, Rect, View } from './types';

const MARGIN = 16;
const LEAST_WIDTH = 620;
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
  { columnHeadings: columns, rowHeadings: rows }: Pick<View, 'columnHeadings' | 'rowHeadings'>,
  crop: Rect,
): string {
  const [left, top] = [crop.x - crop.width / 2, crop.y - crop.height / 2];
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
  const inner = Math.max(LEAST_WIDTH, crop.width);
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
  const placed = (y: number, { svg }: Flow): string =>
    element(
      'g',
      { transform: `translate(${rounded(margin)} ${rounded(y)}) scale(${rounded(scale)})` },
      svg,
    );
  const viewBox = [crop.x - crop.width / 2, crop.y - crop.height / 2, crop.width, crop.height];
  const frame = { x: (width - crop.width) / 2, y: top, width: crop.width, height: crop.height };
  const content = [
    element('rect', { width, height, fill: palette.paper }),
    placed(margin, head),
    element('svg', { ...frame, viewBox: viewBox.map(rounded).join(' ') }, parts.content),
    placed(top + crop.height + 8 * scale, foot),
  ];
  const body = element('g', { 'font-family': FONT_FAMILY }, content.join('\n'));
  return {
    svg: svgDocument(width, height, element('title', {}, escaped(parts.title)) + body),
    width,
    height,
  };
}

export function rulesOf({ words, from }: Pick<Subject, 'words' | 'from'>): string {
  return from === null ? words : `${words} Solved from ${from}.`;
}

/** A view, or the visible part of it, with the legend of the highlights that are on. */
export function viewFigure(
  painter: Painter,
  marks: Marks,
  subject: Subject,
  visible: Rect | null,
): Figure {
  const { view } = painter;
  const crop = (visible && overlap(visible, view.bounds)) ?? view.bounds;
  const scene = painter.paint(marks, LIGHT);
  const drawn = (swatch: Swatch | null): boolean => {
    if (swatch && 'line' in swatch) return scene.arrows.some(({ kind }) => kind === swatch.line);
    return scene.boxes.some(
      ({ fill, shape }) =>
        fill === (swatch && LIGHT[swatch.node.fill]) && shape === swatch?.node.shape,
    );
  };
  const legend: Key[] = (marks.features ? legendOf(marks.features, view, marks.colourBy) : [])
    .filter(({ highlight }) => marks.highlights[highlight])
    .map(({ title, entries }) => ({
      title,
      entries: entries.some(({ swatch }) => drawn(swatch)) ? entries : [],
    }))
    .filter(({ entries }) => entries.length > 0);
  if (marks.chosen)
    legend.push({
      title: 'Ringed',
      entries: [
        {
          swatch: null,
          text: `the position ${marks.chosen.named}${view.form === 'table' ? ', with its moves outlined' : ''}`,
        },
      ],
    });
  if (drawn({ line: 'walked' }))
    legend.push({
      title: 'Shaded',
      entries: [
        {
          swatch: { line: 'walked' },
          text:
            shadedSteps(view, marks).length < marks.walked.length
              ? 'the line played, near it'
              : 'the line played',
        },
      ],
    });
  const abridged = view.nodes.find(
    ({ text, label, position }) => label !== position && text.endsWith(label),
  );
  const signs = [
    abridged && `${abridged.label} is short for ${abridged.position}.`,
    view.form !== 'table' && subject.reading,

    view.nodes.some(({ branch }) => branch?.open === false) && '+3 is three moves not drawn.',
    view.nodes.some(({ position }) => marks.noted?.includes(position)) &&
      '★ marks a bookmark or a note.',
    view.nodes.some(({ repeatOf }) => repeatOf) &&
      'A dashed node with ↺ repeats one that is unfolded elsewhere.',
  ];
  return composeFigure({
    content:
      sceneSvg({ ...scene, boxes: scene.boxes.filter(({ control }) => !control) }) +
      headingsSvg(view, crop),
    footnote: signs.filter(Boolean).join(' '),
    title: `${subject.title}. ${marks.unlabelled?.size ? 'Label the positions, from the ends backward.' : (view.title ?? subject.verdict)}`,
    notes: [rulesOf(subject), painter.note].filter(Boolean),
    legend,
    crop,
  });
}

/** The chart must have been drawn in the light palette. */
export function chartFigure(
  chart: Chart,
  subject: Pick<Subject, 'title' | 'words' | 'from'>,
): Figure {
  const scale = Math.max(1, LEAST_WIDTH / chart.width / 1.4);
  return composeFigure({
    content: element('g', { transform: `scale(${rounded(scale)})` }, chart.markup),
    title: `${subject.title}. ${chart.title}`,
    notes: [rulesOf(subject)],
    legend: chart.key.length > 0 ? [{ title: 'Key', entries: chart.key }] : [],
    crop: rectBetween(0, 0, chart.width * scale, chart.height * scale),
  });
}
