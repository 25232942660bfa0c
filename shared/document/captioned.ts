import { textWidth } from '../figure/font';
import { centred, stacked } from '../figure/graphics';
import { NODE_FONT, rectBetween } from '../figure/metrics';
import { LIGHT } from '../figure/palette';
import { group, type Graphic, type TextStyle } from '../figure/shapes';
import { figurePages, figureWithin } from './article-figures';
import type { Caption, ReferringBlock } from './blocks';
import type { Figure } from './figure';
import { captionAnchor, captionName } from './outline';
import type { Link, Piece } from './pagination';
import { linePieces } from './pieces';
import { proseLines, wrapText } from './prose';
import type { TableData } from './table';
import { CLOSE_ROW_PAD, keyPieces, tablePieces } from './table-figure';
import { runsPiece } from './table-runs';

// Numbered figures and tables, and the paragraphs that refer to them, as pieces of a page.

const CAPTION: TextStyle = { size: NODE_FONT + 1, colour: LIGHT.ink };
/** Between a caption and what it names. */
const CAPTION_GAP = 3;
const NO_BREAK_SPACE = '\u00a0';

/** Its name in bold, with its words beside it. */
function captionGraphic(caption: Caption, width: number, isContinued = false): Graphic {
  const name = `${captionName(caption)}${isContinued ? ', continued' : '.'}`;
  const indent = textWidth(`${name} `, CAPTION.size, true);
  const words = stacked(proseLines(isContinued ? '' : caption.text, width - indent, CAPTION));
  const [lead] = proseLines(name, width, { ...CAPTION, bold: true });
  return {
    width: indent + words.width,
    height: Math.max(lead.height, words.height),
    shapes: [...lead.shapes, group(words.shapes, { x: indent, y: 0 })],
  };
}

/** Each sheet of a figure, with its caption under it. */
export function captionedFigure(
  figure: Figure,
  caption: Caption,
  width: number,
  gap: number,
): Piece[] {
  function pieceOf(sheet: Graphic, index: number): Piece {
    const parts = [sheet, captionGraphic(caption, width, index > 0)];
    const centredParts = parts.map((part) => centred(part, width));
    const anchor = index === 0 ? captionAnchor(caption) : undefined;
    return { ...stacked(centredParts, CAPTION_GAP), gap, floats: true, anchor };
  }

  const sheets = figurePages(figure);
  const pieces = sheets.map(pieceOf);
  if (sheets.length > 1) return pieces;
  const captionHeight = pieces[0].height - sheets[0].height;
  function refit(height: number): Piece | undefined {
    const sheet = figureWithin(figure, height - captionHeight);
    return sheet && pieceOf(sheet, 0);
  }
  return [{ ...pieces[0], refit }];
}

/** A table in so many runs, with its caption over it on each page. */
export function captionedTable(
  table: TableData,
  runs: number,
  caption: Caption,
  width: number,
  gap: number,
): Piece[] {
  const head = {
    ...captionGraphic(caption, width),
    gap,
    keepWithNext: true,
    anchor: captionAnchor(caption),
  };
  const continued = captionGraphic(caption, width, true);
  if (runs > 1) return [head, runsPiece(table, runs, width, continued), ...keyPieces(table, width)];
  const rows = tablePieces(table, width, 0, CLOSE_ROW_PAD).map((piece) => ({
    ...piece,
    repeated: piece.repeated && stacked([continued, piece.repeated]),
  }));
  return [head, ...rows];
}

/** The name of a figure or a table is not broken, and is a link to it. */
export function referringPieces(
  { parts }: ReferringBlock,
  width: number,
  style: TextStyle,
  gap: number,
): Piece[] {
  const unbroken = (caption: Caption): string => captionName(caption).replace(' ', NO_BREAK_SPACE);
  const text = parts.map((part) => (typeof part === 'string' ? part : unbroken(part))).join('');
  const lines = wrapText(text.trim(), width, style.size).map((line) =>
    line.replaceAll(NO_BREAK_SPACE, ' '),
  );
  const captions = parts.filter((part) => typeof part !== 'string');
  return linePieces(lines, style, gap).map((piece, index) => {
    const links = captions.flatMap((caption): Link[] => {
      const name = captionName(caption);
      const start = lines[index].search(new RegExp(`${name}\\b`));
      if (start < 0) return [];
      const left = textWidth(lines[index].slice(0, start), style.size);
      const right = left + textWidth(name, style.size);
      return [{ ...rectBetween(left, 0, right, piece.height), anchor: captionAnchor(caption) }];
    });
    return { ...piece, links };
  });
}
