// Lays out a strip: its positions and the arrows between them, in rows of a given width.
import type { Look } from '../../document/look';
import type { Piece } from '../../document/pagination';
import { proseLines } from '../../document/prose';
import { textWidth } from '../../figure/font';
import type { Size } from '../../figure/geometry';
import { centred, stacked, zoomed } from '../../figure/graphics';
import { largest, NODE_FONT, NOTE_FONT, noteWidth, rectBetween } from '../../figure/metrics';
import { enlargementOf, isBoard, scaleToFit } from '../../figure/node-picture';
import { LIGHT } from '../../figure/palette';
import { drawPicture, pictureSize } from '../../figure/pictures';
import { isGrid } from '../../figure/pictures/board/layout';
import type { PictureScale } from '../../figure/pictures/drawing';
import type { Picture } from '../../figure/pictures/picture';
import { arrowBetween } from '../../figure/scene-shapes';
import { group, labelsIn, rectangle, type Graphic, type TextStyle } from '../../figure/shapes';
import { toneOf } from '../drawing/drawing';
import { textAsDrawn } from '../drawing/text-under';
import type { Overview, PlayedStep } from '../results';
import { positionVerdict } from '../words/verdict';

/** The room that a picture is given, unless its own text needs more. */
const PICTURE_ROOM: Size = { width: 128, height: 84 };
/** The least and the most width of an arrow, and of a position that is written. */
const ARROW = { min: 46, max: 92 };
const TEXT = { min: 64, max: 170 };
/** It holds any large picture. */
const KEY_WIDTH = 290;
const PAD = 6;
const ROW_GAP = 14;

const PLAIN: TextStyle = { size: NOTE_FONT, colour: LIGHT.ink };
const MUTED: TextStyle = { size: NOTE_FONT, colour: LIGHT.muted };

function centredText(text: string, width: number, style: TextStyle): Graphic {
  return stacked(proseLines(text, width, style).map((line) => centred(line, width)));
}

/** How every position of a strip is drawn. */
interface Faces {
  /** One for each position, all of one size. */
  graphics: Graphic[];
  /** Whether they need the position's text under them. */
  needText: boolean;
  /** Whether they say themselves who is to move. */
  nameMover?: boolean;
  /** Undefined if they are texts. */
  scale?: PictureScale;
}

function ofOneSize(graphics: Graphic[]): Graphic[] {
  const width = largest(graphics, (each) => each.width);
  const height = largest(graphics, (each) => each.height);
  return graphics.map((each) => centred(each, width, height));
}

/** The pictures at one zoom, which keeps their own text legible. Undefined if they are then too wide. */
function picturesOf(
  steps: PlayedStep[],
  scale: PictureScale,
  maxWidth: number,
  reduction: number,
): Graphic[] | undefined {
  if (pictureSize(steps[0].picture, scale).isTooLarge) return undefined;
  const drawn = ofOneSize(
    steps.map(({ picture, move }, index) => {
      const marks = index > 0 ? { lastMove: move?.gesture, before: steps[index - 1].picture } : {};
      return drawPicture({ ...picture, ...marks }, scale, LIGHT);
    }),
  );
  const labels = drawn.flatMap(({ shapes }) => [...labelsIn(shapes)]);
  const legible = largest(labels, ({ size }) => NOTE_FONT / size);
  const usual = reduction * enlargementOf(steps[0].picture) * scaleToFit(drawn[0], PICTURE_ROOM);
  const possible = maxWidth / drawn[0].width;
  if (legible > possible) return undefined;
  return drawn.map((each) => zoomed(each, Math.max(legible, Math.min(usual, possible))));
}

function textOf(step: PlayedStep, { notation }: Look): string {
  if (notation === 'short') return step.label;
  if (notation === 'full') return step.position;
  // The player to move is written under each picture already.
  const onlyAddsMover = step.named === `${step.solved.player} ${step.label}`;
  return notation === null && onlyAddsMover ? step.label : step.named;
}

/** `widthFor` gives the width of each, if so many stand in a row. */
function facesOf(
  steps: PlayedStep[],
  look: Look,
  widthFor: (count: number) => number,
  reduction: number,
): Faces {
  const [{ picture }] = steps;
  if (picture.kind !== 'text' && look.positions !== 'text') {
    const needText = look.positions === 'both';
    // A large picture has its own counts and coordinates. A small one has none.
    const large = reduction === 1 && picturesOf(steps, 'large', widthFor(3), reduction);
    if (large)
      return { graphics: large, scale: 'large', needText, nameMover: picture.kind === 'hands' };
    const small =
      picturesOf(steps, 'small', widthFor(2), reduction) ??
      picturesOf(steps, 'small', widthFor(1), reduction);
    if (small)
      return {
        graphics: small,
        scale: 'small',
        needText: needText || (look.positions === null && !isBoard(picture)),
      };
  }
  const texts = steps.map((step) => textOf(step, look));
  const style = { ...PLAIN, size: NODE_FONT };
  const longest = (largest(texts, noteWidth) * NODE_FONT) / NOTE_FONT + 1;
  const width = Math.min(longest, TEXT.max, Math.max(TEXT.min, widthFor(2)));
  return {
    graphics: ofOneSize(texts.map((text) => centredText(text, width, style))),
    needText: false,
  };
}

/** What is written under a picture. */
function textUnder(step: PlayedStep, look: Look): string {
  const asDrawn = look.notation === null ? textAsDrawn(step.picture, step.named) : undefined;
  return asDrawn ?? textOf(step, look);
}

/** A large picture with the names of its places, where moves use names that counting rows and columns does not give. */
function keyToPlaces(picture: Picture, width: number): Piece[] {
  const hasNames =
    picture.kind === 'pits' || (picture.kind === 'board' && !isGrid(picture.layout.sites));
  if (!hasNames) return [];
  const drawn = drawPicture(picture, 'large', LIGHT);
  const zoom = largest([...labelsIn(drawn.shapes)], ({ size }) => NOTE_FONT / size);
  if (zoom <= 0 || zoom * drawn.width > width) return [];
  const heading = centredText('How the places are named', width, MUTED);
  return [stacked([heading, centred(zoomed(drawn, zoom), width)], 2)];
}

/** A position in its frame, with its words under it. */
function positionGraphic(
  step: PlayedStep,
  id: string,
  frame: Graphic,
  words: string[],
  look: Look,
): Graphic {
  const { width, height } = frame;
  const tone = toneOf(step.solved, 'winner');
  const paint = look.outcomes
    ? { fill: LIGHT[`${tone}Panel`], stroke: LIGHT[`${tone}Line`], strokeWidth: 1.6 }
    : { fill: LIGHT.paper, stroke: LIGHT.drawLine };
  const border = { ...rectangle(rectBetween(1, 1, width - 1, height - 1), paint, 6), node: id };
  const lines = words.map((text) => centredText(text, width, PLAIN));
  return stacked([{ width, height: height + 2, shapes: [border, ...frame.shapes] }, ...lines]);
}

/** The words of a move's name, each with any number that follows it: "mark", "row 3,", "column 1". */
function phrasesOf(name: string): string[] {
  return name.split(/ (?!\d)/);
}

/** A move's name, with a line break wherever the next phrase would pass the width. */
function inLines(name: string, width: number): string {
  const [first, ...rest] = phrasesOf(name);
  const lines = [first];
  for (const phrase of rest) {
    const longer = `${lines[lines.length - 1]} ${phrase}`;
    if (noteWidth(longer) <= width) lines[lines.length - 1] = longer;
    else lines.push(phrase);
  }
  return lines.join('\n');
}

/** An arrow at the height `level`, with its number and its player above it and its name below. */
function moveGraphic({ move }: PlayedStep, number: number, width: number, level: number): Graphic {
  const inner = width - 8;
  const above = centredText(`${number}. ${move?.player ?? ''}`.trim(), inner, {
    ...PLAIN,
    bold: true,
  });
  const below = centredText(inLines(move?.label ?? '', inner), inner, MUTED);
  const y = Math.max(level, above.height + 3);
  return {
    width,
    height: y + 5 + below.height,
    shapes: [
      group(above.shapes, { x: 4, y: y - 3 - above.height }),
      ...arrowBetween({ x: 5, y }, { x: width - 5, y }, 'moveOut', LIGHT),
      group(below.shapes, { x: 4, y: y + 5 }),
    ],
  };
}

/** A wide arrow has room for a move in two lines, and a narrow one for only its longest phrase. */
function arrowWidths(
  steps: PlayedStep[],
  lastNumber: number,
  room: number,
): [wide: number, narrow: number] {
  const moves = steps.slice(1).flatMap(({ move }) => move ?? []);
  const phrases = moves.flatMap(({ label }) => phrasesOf(label));
  const heading = largest(moves, ({ player }) =>
    textWidth(`${lastNumber}. ${player}`, NOTE_FONT, true),
  );
  const halves = largest(moves, ({ label }) => noteWidth(label)) * 0.6;
  const narrowest = Math.max(heading, largest(phrases, noteWidth)) + 2;
  const holding = (text: number): number => Math.max(ARROW.min, Math.min(ARROW.max, text + 9));
  return [holding(Math.max(narrowest, Math.min(halves, room / 8))), holding(narrowest)];
}

function besideEachOther(graphics: Graphic[]): Graphic {
  let width = 0;
  const shapes = graphics.map((graphic) => {
    const placed = group(graphic.shapes, { x: width, y: 0 });
    width += graphic.width;
    return placed;
  });
  return { width, height: largest(graphics, ({ height }) => height), shapes };
}

/** The links in as few rows as hold them, each of about the same length. */
function wrapped(links: Graphic[][], roomInLinks: number): Graphic[][] {
  const rowCount = Math.ceil(links.length / Math.max(1, Math.floor(roomInLinks)));
  const across = Math.ceil(links.length / rowCount);
  return Array.from({ length: rowCount }, (_, row) =>
    links.slice(row * across, (row + 1) * across).flat(),
  );
}

/** Each row after the first begins with an arrow, so that it shows that the line goes on. */
function rowsWith(
  steps: PlayedStep[],
  skipped: number,
  { sides }: Overview,
  look: Look,
  width: number,
  arrow: number,
  reduction: number,
): Piece[] {
  const widthFor = (count: number): number => {
    const isOneRow = steps.length <= count;
    const across = Math.min(count, steps.length);
    return (width - arrow * (isOneRow ? across - 1 : across)) / across - 2 * PAD;
  };
  const { graphics, needText, nameMover, scale } = facesOf(steps, look, widthFor, reduction);
  const wordsOf = (step: PlayedStep): string[] => {
    const words = needText ? [textUnder(step, look)] : [];
    if (!step.over && !nameMover) words.push(`${step.solved.player} to move`);
    if (look.outcomes) words.push(positionVerdict(step.solved, sides, step.over));
    else if (step.over) words.push('Game over');
    return words;
  };
  const wordsWidth = Math.min(
    largest(steps.flatMap(wordsOf), noteWidth) + 1,
    PICTURE_ROOM.width * 0.8,
    widthFor(2) + 2 * PAD,
  );
  const cell = Math.max(graphics[0].width + 2 * PAD, wordsWidth);
  const height = Math.max(graphics[0].height + 2 * PAD, 44);

  const links = steps.map((step, index) => [
    index === 0
      ? { width: arrow, height: 0, shapes: [] }
      : moveGraphic(step, skipped + index, arrow, height / 2),
    positionGraphic(
      step,
      String(index),
      centred(graphics[index], cell, height),
      wordsOf(step),
      look,
    ),
  ]);
  const fitsOneRow = steps.length * (arrow + cell) - arrow <= width + 0.01;
  const rows = fitsOneRow
    ? [links.flat().slice(1)]
    : wrapped(links, (width + 0.01) / (arrow + cell));
  const pieces = rows.map((row) => ({ ...besideEachOther(row), gap: ROW_GAP }));
  const keyWidth = Math.max(pieces[0].width, Math.min(width, KEY_WIDTH));
  return scale === 'small' ? [...keyToPlaces(steps[0].picture, keyWidth), ...pieces] : pieces;
}

/** A strip's rows, after `skipped` moves. Its arrows are narrow if that saves a row, and its pictures are scaled by `reduction`. */
export function stripRows(
  steps: PlayedStep[],
  skipped: number,
  subject: Overview,
  look: Look,
  width: number,
  reduction = 1,
): Piece[] {
  const [wide, narrow] = arrowWidths(steps, skipped + steps.length - 1, width).map((arrow) =>
    rowsWith(steps, skipped, subject, look, width, arrow, reduction),
  );
  return narrow.length < wide.length ? narrow : wide;
}
