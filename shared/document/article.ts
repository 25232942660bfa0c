import { blank, centred, zoomed } from '../figure/graphics';
import { NODE_FONT } from '../figure/metrics';
import { LIGHT } from '../figure/palette';
import { FIGURE_PLACE, figurePages } from './article-figures';
import type { Block, ChartBlock, StepsBlock, TableBlock } from './blocks';
import { captionedFigure, captionedTable, referringPieces } from './captioned';
import { blockChart, stepBlock } from './explanation-charts';
import type { Figure } from './figure';
import { headingsOf, numbered, type Heading } from './outline';
import type { Piece } from './pagination';
import { figureParts, headingPieces, paragraphPieces } from './pieces';
import { POINTS_PER_UNIT } from './places';
import { legendGraphic } from './prose';
import type { TableData } from './table';
import { tablePieces } from './table-figure';
import { COLUMN_GAP, layOutTable, lineCount, runCount } from './table-layout';

/** The sizes of type, and the gap between two blocks, in units. */
export interface Sizes {
  body: number;
  subsection: number;
  gap: number;
}

export const BODY_SIZE = 15.6;
const TITLE_SIZE = 28;
const SECTION_SIZE = 20;
const SIZES: Sizes = { body: BODY_SIZE, subsection: 16.5, gap: 9 };
/** So many pictures stand in a row. */
const FRAMES_ACROSS = 2;
/** A table of up to so many lines is worth its full wording, however wide that is. */
const MAX_UNHURRIED_LINES = 12;
/** A longer one gives way to a briefer form that has at most this share of its lines. */
const WORTH_ABRIDGING = 0.8;
/** In points. */
export const WRITING_SPACE = 36;

/** A document that is read from beginning to end, such as a report. */
export interface Article {
  title: string;
  author?: string;
  /** The author's own opening words, as typed. */
  opening?: string;
  hasContents?: boolean;
  blocks: Block[];
}

/** The words that the user puts at the head of a report. */
export type FrontMatter = Partial<Pick<Article, 'title' | 'author' | 'opening'>>;

function oneLine(text = ''): string {
  return text.replace(/[\r\n]+/g, ' ').trim();
}

/** With a blank title, the article keeps its own. */
export function withFrontMatter(
  article: Article,
  { title, author, opening }: FrontMatter,
): Article {
  return { ...article, title: oneLine(title) || article.title, author: oneLine(author), opening };
}

export const CONTENTS_TITLE = 'Contents';
/** An article with fewer sections than this needs no contents. */
const MIN_CONTENTS = 3;

/** Each line that was typed is a paragraph. They stand after the title and the author, and before the contents. */
export function openingParagraphs({ opening = '' }: Article): string[] {
  return opening.split(/[\r\n]+/).filter((line) => line.trim() !== '');
}

/** The sections that the contents list, or none if there are no contents. */
export function contentsOf({ hasContents, blocks }: Article): Heading[] {
  const sections = headingsOf(blocks).filter(({ block }) => block.kind === 'section');
  return hasContents && sections.length >= MIN_CONTENTS ? sections : [];
}

export function sectionBlock(text: string): Block {
  return { kind: 'section', text };
}

export const TEXT_WIDTH = FIGURE_PLACE.width / POINTS_PER_UNIT;

/** In how many columns, side by side, a table runs. Only a long and narrow one with a caption has more than one. */
export function columnsOf({ table, caption, isGrid }: TableBlock): number {
  return caption && !isGrid ? runCount(table, TEXT_WIDTH / NODE_FONT) : 1;
}

/** How many lines of the page a numbered table's rows take. */
function linesOf(table: TableData): number {
  const room = TEXT_WIDTH / NODE_FONT;
  const runs = runCount(table, room);
  if (runs > 1) return Math.ceil(table.rows.length / runs);
  const rows = layOutTable(table, room, COLUMN_GAP).flatMap((band) => band.rows);
  return rows.reduce((sum, { cells }) => sum + lineCount(cells), 0);
}

/** A table or, if it is long, one of its ever briefer forms that saves much room. */
export function compactTable(full: TableData, ...briefer: TableData[]): TableData {
  let chosen = full;
  for (const form of briefer) {
    const lines = linesOf(chosen);
    if (lines > MAX_UNHURRIED_LINES && linesOf(form) <= WORTH_ABRIDGING * lines) chosen = form;
  }
  return chosen;
}

/** An article with contents, whose figures and tables are numbered. */
export function reportOf(title: string, blocks: Block[]): Article {
  return { title, hasContents: true, blocks: numbered(blocks) };
}

function fitOnPage(pieces: Piece[]): boolean {
  const height = pieces.reduce((total, piece) => total + piece.height + (piece.gap ?? 0), 0);
  return height <= FIGURE_PLACE.height / POINTS_PER_UNIT;
}

export function canStayTogether(blocks: Block[]): boolean {
  return fitOnPage(blocks.flatMap((block) => piecesOf(block, TEXT_WIDTH)));
}

/** Many pictures come a row at a time, so that a page may end between rows. */
function rowsOf(block: ChartBlock): ChartBlock[] {
  if (block.kind !== 'frames') return [block];
  const rows: ChartBlock[] = [];
  for (let first = 0; first < block.frames.length; first += FRAMES_ACROSS)
    rows.push({ ...block, frames: block.frames.slice(first, first + FRAMES_ACROSS) });
  return rows;
}

function chartPieces(block: ChartBlock, width: number, gap: number): Piece[] {
  const chart = blockChart(block, LIGHT);
  const drawing = { ...zoomed(chart, Math.min(1, width / chart.width)), gap };
  if (chart.key.length === 0) return [drawing];
  const legend = legendGraphic([{ title: chart.title, entries: chart.key }], width);
  return [{ ...drawing, keepWithNext: true }, legend];
}

export function piecesOf(block: Block, width: number, sizes = SIZES): Piece[] {
  const { body, gap } = sizes;
  if (typeof block === 'string')
    return paragraphPieces(block, width, { size: body, colour: LIGHT.ink }, gap);
  switch (block.kind) {
    case 'title': {
      const lines = headingPieces(block.text, width, TITLE_SIZE, 0);
      return lines.map((line, index) => ({ ...line, startsPage: index === 0 }));
    }
    case 'referring':
      return referringPieces(block, width, { size: body, colour: LIGHT.ink }, gap);
    case 'space':
      return [blank(WRITING_SPACE / POINTS_PER_UNIT)];
    case 'together': {
      const pieces = block.blocks.flatMap((each) => piecesOf(each, width, sizes));
      if (!fitOnPage(pieces))
        return pieces.map((piece, index) => ({ ...piece, startsPage: index === 0 }));
      return pieces.map((piece, index) => ({ ...piece, keepWithNext: index < pieces.length - 1 }));
    }
    case 'section':
      return headingPieces(block.text, width, SECTION_SIZE, 2.5 * gap);
    case 'subsection':
      return headingPieces(block.text, width, sizes.subsection, 1.7 * gap);
    case 'table':
      if (block.caption)
        return captionedTable(block.table, columnsOf(block), block.caption, width, 1.5 * gap);
      return [
        ...headingPieces(block.name ?? '', width, body, gap),
        ...tablePieces(block.table, width, block.name ? 2 : gap),
      ];
    case 'figure':
      if (block.caption) return captionedFigure(block.figure, block.caption, width, 1.5 * gap);
      return figurePages(block.figure).map((page) => ({ ...centred(page, width), gap: 1.5 * gap }));
    case 'steps':
      return block.steps.flatMap(({ words }, step) => [
        ...piecesOf(words, width, sizes).map((line) => ({ ...line, keepWithNext: true })),
        ...chartPieces({ ...stepBlock(block, step), large: false }, width, gap),
      ]);
    default:
      return rowsOf(block).flatMap((row) => chartPieces(row, width, gap));
  }
}

/** For a format that has no charts of its own. */
export function asFigure(block: ChartBlock | StepsBlock): Figure {
  const pieces = piecesOf(block, TEXT_WIDTH);
  return {
    title: block.name,
    caption: '',
    legend: [],
    layOut: (room) => figureParts(pieces, room),
  };
}
