import { centred } from '../figure/graphics';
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

export type ArticleBlock =
  | { kind: 'section' | 'subsection' | 'paragraph'; text: string }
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

function piecesOf(block: ArticleBlock, width: number): Piece[] {
  switch (block.kind) {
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
  const textWidth = FIGURE_PLACE.width / POINTS_PER_UNIT;
  const top = MARGIN / POINTS_PER_UNIT;
  const pieces = [
    ...headingPieces(title, textWidth, SIZES.title, 0),
    ...blocks.flatMap((block) => piecesOf(block, textWidth)),
  ];
  return fillPages(pieces, height - 2 * top).map(({ shapes }, index) => {
    const number = label(width / 2, height - top / 2, String(index + 1), {
      size: NODE_FONT,
      colour: LIGHT.muted,
    });
    const body = group(shapes, { x: (width - textWidth) / 2, y: top });
    return { width, height, margin: 0, pointsPerUnit: POINTS_PER_UNIT, shapes: [body, number] };
  });
}
