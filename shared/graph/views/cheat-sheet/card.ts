import type { SideNames } from '../../../core/players';
import { moveTitle } from '../../../figure/pictures/move';
import {
  joinSentences,
  rulesOf,
  type Figure,
  type Room,
  type Subject,
} from '../../../document/figure';
import { fillPages, type Piece } from '../../../document/pagination';
import { figureParts, paragraphPieces } from '../../../document/pieces';
import { proseLines } from '../../../document/prose';
import { textWidth } from '../../../figure/font';
import { centred, stacked, zoomed } from '../../../figure/graphics';
import { NODE_FONT, NOTE_FONT, rectBetween, noteWidth } from '../../../figure/metrics';
import { enlargementOf, suitsNode } from '../../../figure/node-picture';
import { LIGHT } from '../../../figure/palette';
import { drawPicture } from '../../../figure/pictures';
import { group, label, rectangle, type Graphic } from '../../../figure/shapes';
import type { CheatSheet, SheetEntry } from '../../answers';
import { sheetAssurance, sheetInstruction, sheetTitle } from './words';
import { readingFor } from '../../words/reading';

const NATURAL_WIDTH = 760;
const GAP = 6;
const PADDING = 5;
const RULE_FONT = 16;
/** The heights that a picture is tried at, until the card fits on one page. At 0 it is left out. */
const PICTURE_HEIGHTS = [90, 70, 56, 46, 38, 30, 22, 0];
/** A board stands in place of its text, so it is never smaller than this. */
const LEAST_BOARD_HEIGHT = 46;
const MAX_CELL_WIDTH = 260;

function pictureOf({ picture, move }: SheetEntry): Graphic | null {
  if (!suitsNode(picture)) return null;
  return drawPicture({ ...picture, nextMove: move.gestures.at(0) }, 'small', LIGHT);
}

/** A board's picture says all that its text would. */
function positionText({ picture, solved }: SheetEntry): string[] {
  return picture.kind === 'board' && suitsNode(picture) ? [] : [solved.position];
}

/** The heights that the pictures may have, from the largest, and the one for a card of several pages. */
function pictureHeights(entries: SheetEntry[]): { tried: number[]; usual: number } {
  const picture = entries.at(0)?.picture;
  if (picture?.kind !== 'board') return { tried: PICTURE_HEIGHTS, usual: PICTURE_HEIGHTS[3] };
  const least = LEAST_BOARD_HEIGHT * enlargementOf(picture);
  return { tried: PICTURE_HEIGHTS.filter((height) => height > least), usual: least };
}

/** One entry's picture, position and move, centred in a width. */
function cellContent(
  entry: SheetEntry,
  picture: Graphic | null,
  width: number,
  pictureHeight: number,
): Graphic {
  const inner = width - 2 * PADDING;
  const drawn =
    picture && pictureHeight > 0
      ? [zoomed(picture, Math.min(pictureHeight / picture.height, inner / picture.width))]
      : [];
  const lines = [
    ...positionText(entry).flatMap((text) =>
      proseLines(text, inner, { size: NODE_FONT, colour: LIGHT.ink }),
    ),
    ...proseLines(moveTitle(entry.move), inner, {
      size: NODE_FONT,
      colour: LIGHT.ink,
      bold: true,
    }),
  ];
  return stacked([...drawn, ...lines].map((graphic) => centred(graphic, width)));
}

function cardRows(
  entries: SheetEntry[],
  pictures: (Graphic | null)[],
  width: number,
  pictureHeight: number,
): Piece[] {
  const numberRoom = 2 * noteWidth(String(entries.length)) + 10;
  const needs = entries.map((entry, index) => {
    const picture = pictures[index];
    const texts = positionText(entry);
    return Math.max(
      picture
        ? (picture.width * pictureHeight) / picture.height + (texts.length > 0 ? 0 : numberRoom)
        : 0,
      ...texts.map((text) => textWidth(text, NODE_FONT) + numberRoom),
      textWidth(moveTitle(entry.move), NODE_FONT, true),
    );
  });
  const needed = Math.min(MAX_CELL_WIDTH, Math.max(...needs) + 2 * PADDING);
  const across = Math.max(1, Math.floor((width + GAP) / (needed + GAP)));
  const cellWidth = (width + GAP) / across - GAP;

  const rows: Piece[] = [];
  for (let first = 0; first < entries.length; first += across) {
    const cells = entries
      .slice(first, first + across)
      .map((entry, place) => cellContent(entry, pictures[first + place], cellWidth, pictureHeight));
    const height = Math.max(...cells.map((cell) => cell.height)) + 2 * PADDING;
    const shapes = cells.map((cell, place) => {
      const frame = rectangle(
        rectBetween(0.5, 0.5, cellWidth - 0.5, height - 0.5),
        { stroke: LIGHT.drawLine },
        6,
      );
      const style = { size: NOTE_FONT, colour: LIGHT.muted, align: 'start' } as const;
      const number = label(PADDING, PADDING + NOTE_FONT * 0.68, String(first + place + 1), style);
      return group([frame, group(cell.shapes, { x: 0, y: PADDING }), number], {
        x: place * (cellWidth + GAP),
        y: 0,
      });
    });
    rows.push({ width, height, shapes, gap: first === 0 ? 2 * GAP : GAP });
  }
  return rows;
}

/** A card with the standing rule, and each position as a picture with its move. It takes one page if it can. */
export function sheetFigure(sheet: CheatSheet, subject: Subject & { sides: SideNames }): Figure {
  const { entries, rule } = sheet;
  const instruction = sheetInstruction(sheet, subject.sides);

  function layOut(room: Room | null): Graphic[] {
    const width = room?.width ?? NATURAL_WIDTH;
    const style = { size: RULE_FONT, colour: LIGHT.ink };
    const words = [
      ...paragraphPieces(sheet.goal === null ? '' : rule, width, { ...style, bold: true }, 0),
      ...paragraphPieces(instruction, width, style, 0),
    ].map((line) => ({ ...line, width }));
    const pictures = entries.map(pictureOf);
    const piecesAt = (height: number): Piece[] => [
      ...words,
      ...cardRows(entries, pictures, width, height),
    ];
    const fits = (height: number): boolean =>
      fillPages(piecesAt(height), room?.height ?? Infinity).length === 1;
    const { tried, usual } = pictureHeights(entries);
    return figureParts(piecesAt(tried.find(fits) ?? usual), room);
  }

  return {
    title: `${subject.title}. ${sheetTitle(sheet, subject.sides)}.`,
    caption: joinSentences(
      rulesOf(subject),
      entries.length > 0 && readingFor(subject.reading, []),
      sheetAssurance(sheet),
    ),
    legend: [],
    layOut,
  };
}
