import { textWidth } from '../figure/font';
import { stacked } from '../figure/graphics';
import { NODE_FONT, rectBetween } from '../figure/metrics';
import { LIGHT } from '../figure/palette';
import { group, label, segment, type Graphic, type TextStyle } from '../figure/shapes';
import {
  BODY_SIZE,
  CONTENTS_TITLE,
  contentsOf,
  openingParagraphs,
  piecesOf,
  TEXT_WIDTH,
  type Article,
} from './article';
import { MARGIN } from './article-figures';
import { captionOf, headingsOf, type Heading } from './outline';
import { pageGraphic, placePieces, type Link, type Piece, type PlacedPiece } from './pagination';
import { paragraphPieces } from './pieces';
import { PLACES, POINTS_PER_UNIT, type PaperSize } from './places';
import { proseLines } from './prose';
import type { Page } from './typeset';

// Sets an article on paper: its front matter, its page numbers, and the links between its parts.

const AUTHOR: TextStyle = { size: BODY_SIZE + 2, colour: LIGHT.ink };
const ENTRY: TextStyle = { size: NODE_FONT + 1, colour: LIGHT.ink };
/** The contents stand in two columns, this far apart. */
const CONTENTS_GAP = 28;
/** The room for an entry's page number. */
const NUMBER_WIDTH = 30;

/** A place that links lead to. A heading's is in the file's outline too. */
export interface Target {
  anchor: string;
  y: number;
  heading?: Heading['block'];
}

/** A page that can be found one's way about in. Its lengths are in units. */
export interface LinkedPage extends Page {
  targets?: Target[];
  links?: Link[];
}

/** A section's name, a dotted line, and its page. */
function entryGraphic(text: string, page: number, width: number): Graphic {
  const lines = proseLines(text, width - NUMBER_WIDTH, ENTRY);
  const { height, shapes } = stacked(lines);
  const last = lines[lines.length - 1];
  const middle = height - last.height / 2;
  const baseline = middle + 0.3 * ENTRY.size;
  const end = width - textWidth(` ${page}`, ENTRY.size);
  const dots = segment(last.width + 5, baseline, end, baseline, {
    stroke: LIGHT.muted,
    dash: [1, 4],
  });
  const number = label(width, middle, String(page), { ...ENTRY, align: 'end' });
  return { width, height, shapes: [...shapes, dots, number] };
}

function contentsPieces(article: Article, pageOf: (anchor: string) => number): Piece[] {
  const entries = contentsOf(article);
  if (entries.length === 0) return [];
  const width = (TEXT_WIDTH - CONTENTS_GAP) / 2;
  const half = Math.ceil(entries.length / 2);
  const list: Piece & { links: Link[] } = {
    width: TEXT_WIDTH,
    height: 0,
    shapes: [],
    gap: 4,
    links: [],
  };
  for (const [column, own] of [entries.slice(0, half), entries.slice(half)].entries()) {
    const x = column * (width + CONTENTS_GAP);
    let y = 0;
    for (const { block, anchor } of own) {
      const entry = entryGraphic(block.text, pageOf(anchor), width);
      list.shapes.push(group(entry.shapes, { x, y }));
      list.links.push({ ...rectBetween(x, y, x + width, y + entry.height), anchor });
      y += entry.height;
    }
    list.height = Math.max(list.height, y);
  }
  return [...piecesOf({ kind: 'subsection', text: CONTENTS_TITLE }, TEXT_WIDTH), list];
}

function frontPieces(article: Article): Piece[] {
  return [
    ...piecesOf({ kind: 'title', text: article.title }, TEXT_WIDTH),
    ...paragraphPieces(article.author ?? '', TEXT_WIDTH, AUTHOR, 2),
    ...openingParagraphs(article).flatMap((text) => piecesOf(text, TEXT_WIDTH)),
  ];
}

function bodyPieces({ blocks }: Article): Piece[] {
  const anchors = new Map(headingsOf(blocks).map(({ block, anchor }) => [block, anchor]));
  return blocks.flatMap((block, index) => {
    const pieces = piecesOf(block, TEXT_WIDTH);
    if (pieces.length === 0 || typeof block === 'string') return pieces;
    if (block.kind === 'section' || block.kind === 'subsection')
      pieces[0].anchor = anchors.get(block);
    // The words that lead up to a figure or a table stay with it.
    if (block.kind === 'referring' && captionOf(blocks.at(index + 1) ?? ''))
      pieces[pieces.length - 1].keepWithNext = true;
    return pieces;
  });
}

export function articlePages(article: Article, paper: PaperSize): LinkedPage[] {
  const width = PLACES[paper].width / POINTS_PER_UNIT;
  const height = PLACES[paper].height / POINTS_PER_UNIT;
  const top = MARGIN / POINTS_PER_UNIT;
  const left = (width - TEXT_WIDTH) / 2;
  const front = frontPieces(article);
  const body = bodyPieces(article);
  const headings = new Map(headingsOf(article.blocks).map(({ block, anchor }) => [anchor, block]));

  function placeWith(pageOf: (anchor: string) => number): PlacedPiece[][] {
    return placePieces([...front, ...contentsPieces(article, pageOf), ...body], height - 2 * top);
  }

  function finish(placed: PlacedPiece[], index: number): LinkedPage {
    const targets: Target[] = [];
    const links: Link[] = [];
    let y = top;
    for (const { above, piece } of placed) {
      y += above.height;
      const { anchor } = piece;
      if (anchor) targets.push({ anchor, y, heading: headings.get(anchor) });
      for (const link of piece.links ?? [])
        links.push({ ...link, x: link.x + left, y: link.y + y });
      y += piece.height;
    }
    const number = label(width / 2, height - 0.6 * top, String(index + 1), {
      size: NODE_FONT,
      colour: LIGHT.muted,
    });
    const shapes = [group(pageGraphic(placed).shapes, { x: left, y: top }), number];
    return { width, height, margin: 0, pointsPerUnit: POINTS_PER_UNIT, shapes, targets, links };
  }

  // The contents take the same room whatever their numbers, so a draft gives the right ones.
  const draft = placeWith(() => 0);
  const pageOf = (anchor: string): number =>
    1 + draft.findIndex((placed) => placed.some(({ piece }) => piece.anchor === anchor));
  return placeWith(pageOf).map(finish);
}
