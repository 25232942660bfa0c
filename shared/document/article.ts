import { blank, centred } from '../figure/graphics';
import { NODE_FONT } from '../figure/metrics';
import { LIGHT } from '../figure/palette';
import { group, label } from '../figure/shapes';
import { joinSentences, type Figure } from './figure';
import { fillPages, headingPieces, paragraphPieces, type Piece } from './pieces';
import { PLACES, POINTS_PER_UNIT, type Paper, type Place } from './places';
import type { TableData } from './table';
import { tablePieces } from './table-figure';
import { typesetFigure, type Page } from './typeset';

/** The size of its body text and headings, in units. */
const SIZES = { body: 15.6, title: 28, section: 20, subsection: 16.5 };
const GAP = 9;
/** In points, above and below the text. */
const MARGIN = 62;
/** In points. */
export const WRITING_SPACE = 36;

export type ArticleBlock =
  /** A title starts a new page, as the first of a document that is bound in with this one. */
  | { kind: 'title' | 'section' | 'subsection' | 'paragraph'; text: string }
  /** Room to write in. */
  | { kind: 'space' }
  /** These stay on one page or, if they are too long for that, start a new one. */
  | { kind: 'together'; blocks: ArticleBlock[] }
  | { kind: 'table'; table: TableData }
  | { kind: 'figure'; figure: Figure };

/** A document that is read from beginning to end, such as a report. */
export interface Article {
  title: string;
  blocks: ArticleBlock[];
}

export function sectionBlock(text: string): ArticleBlock {
  return { kind: 'section', text };
}

export function paragraphBlock(...sentences: (string | false | null)[]): ArticleBlock {
  return { kind: 'paragraph', text: joinSentences(...sentences) };
}

/** The text's width, and a height that leaves room for a heading on the shortest paper. */
const FIGURE_PLACE: Place = { ...PLACES.text, height: PLACES.letter.height - 2 * MARGIN - 28 };

/** A figure as every format of an article shows it. */
export function figurePages(figure: Figure): Page[] {
  return typesetFigure([figure], { place: FIGURE_PLACE, pageWord: 'sheet' }).pages;
}

const TEXT_WIDTH = FIGURE_PLACE.width / POINTS_PER_UNIT;

function fitOnPage(pieces: Piece[]): boolean {
  const height = pieces.reduce((total, piece) => total + piece.height + (piece.gap ?? 0), 0);
  return height <= FIGURE_PLACE.height / POINTS_PER_UNIT;
}

export function canStayTogether(blocks: ArticleBlock[]): boolean {
  return fitOnPage(blocks.flatMap((block) => piecesOf(block, TEXT_WIDTH)));
}

function piecesOf(block: ArticleBlock, width: number): Piece[] {
  switch (block.kind) {
    case 'title': {
      const lines = headingPieces(block.text, width, SIZES.title, 0);
      return lines.map((line, index) => ({ ...line, startsPage: index === 0 }));
    }
    case 'space':
      return [blank(WRITING_SPACE / POINTS_PER_UNIT)];
    case 'together': {
      const pieces = block.blocks.flatMap((each) => piecesOf(each, width));
      if (!fitOnPage(pieces))
        return pieces.map((piece, index) => ({ ...piece, startsPage: index === 0 }));
      return pieces.map((piece, index) => ({ ...piece, keepWithNext: index < pieces.length - 1 }));
    }
    case 'section':
      return headingPieces(block.text, width, SIZES.section, 3 * GAP);
    case 'subsection':
      return headingPieces(block.text, width, SIZES.subsection, 2 * GAP);
    case 'paragraph':
      return paragraphPieces(block.text, width, { size: SIZES.body, colour: LIGHT.ink }, GAP);
    case 'table':
      return tablePieces(block.table, width, GAP);
    case 'figure':
      return figurePages(block.figure).map((page) => ({ ...centred(page, width), gap: 1.5 * GAP }));
  }
}

export function articlePages({ title, blocks }: Article, paper: Paper): Page[] {
  const width = PLACES[paper].width / POINTS_PER_UNIT;
  const height = PLACES[paper].height / POINTS_PER_UNIT;
  const top = MARGIN / POINTS_PER_UNIT;
  const pieces = [
    ...headingPieces(title, TEXT_WIDTH, SIZES.title, 0),
    ...blocks.flatMap((block) => piecesOf(block, TEXT_WIDTH)),
  ];
  return fillPages(pieces, height - 2 * top).map(({ shapes }, index) => {
    const number = label(width / 2, height - top / 2, String(index + 1), {
      size: NODE_FONT,
      colour: LIGHT.muted,
    });
    const body = group(shapes, { x: (width - TEXT_WIDTH) / 2, y: top });
    return { width, height, margin: 0, pointsPerUnit: POINTS_PER_UNIT, shapes: [body, number] };
  });
}
