// A line of play as a strip of pictures, with each move drawn between the two that it joins.
import { badInput, tooLarge } from '../../core/errors';
import { formatCount, pluralise } from '../../core/text';
import { withCallouts, type NodeNote } from '../../document/callouts';
import { joinSentences, rulesOf, type Figure, type Room } from '../../document/figure';
import type { Look } from '../../document/look';
import type { Piece } from '../../document/pagination';
import { figureParts } from '../../document/pieces';
import { proseLines } from '../../document/prose';
import { textWidth } from '../../figure/font';
import type { Size } from '../../figure/geometry';
import { centred, stacked, zoomed } from '../../figure/graphics';
import { largest, NODE_FONT, NOTE_FONT, noteWidth, rectBetween } from '../../figure/metrics';
import { enlargementOf, isBoard, scaleToFit } from '../../figure/node-picture';
import { LIGHT } from '../../figure/palette';
import { drawPicture } from '../../figure/pictures';
import type { PictureScale } from '../../figure/pictures/drawing';
import { arrowBetween } from '../../figure/scene-shapes';
import { group, labelsIn, rectangle, type Graphic, type TextStyle } from '../../figure/shapes';
import { positionKey, toneOf } from '../drawing/drawing';
import type { NotedPosition } from '../drawing/painter';
import type { Overview, PlayedStep } from '../results';
import { positionVerdict } from '../words/verdict';

const MAX_STRIP_MOVES = 500;

/** At its natural size, a strip wraps at this width. */
const NATURAL_WIDTH = 1200;
/** The room that a picture is given, unless its own text needs more. */
const PICTURE_ROOM: Size = { width: 128, height: 84 };
/** The least and the most width of an arrow, and of a position that is written. */
const ARROW = { min: 46, max: 92 };
const TEXT = { min: 64, max: 170 };
const PAD = 6;
const ROW_GAP = 14;

const PLAIN: TextStyle = { size: NOTE_FONT, colour: LIGHT.ink };
const MUTED: TextStyle = { size: NOTE_FONT, colour: LIGHT.muted };

/** A line, and what to call it. */
export interface StripSource {
  /** It follows the game's name in the title. */
  name: string;
  /** From the line's beginning, as far as `stripRange` says. */
  steps: PlayedStep[];
  /** How many moves the whole line has, and how many were played before it. */
  moves: number;
  before?: number;
  subject: Overview;
  noted?: readonly NotedPosition[];
}

/** The indices of the first and the last position that are drawn. Moves are numbered on from those `before`. */
export function stripRange(
  moves: number,
  { firstMove, lastMove }: Look,
  before = 0,
): [first: number, last: number] {
  const missing = [firstMove, lastMove].find(
    (move) => move !== null && (move <= before || move > before + moves),
  );
  const held =
    before > 0
      ? `This part of the line has moves ${before + 1} to ${before + moves}`
      : `This line has ${pluralise(moves, 'move')}`;
  if (missing) throw badInput(`There is no move ${missing}. ${held}.`);
  if (firstMove !== null && lastMove !== null && lastMove < firstMove)
    throw badInput(`The last move, ${lastMove}, comes before the first, ${firstMove}.`);
  const first = firstMove === null ? 0 : firstMove - before - 1;
  const last = lastMove === null ? moves : lastMove - before;
  if (last - first > MAX_STRIP_MOVES)
    throw tooLarge(
      `That is ${formatCount(last - first)} moves, and a strip holds up to ${MAX_STRIP_MOVES}. Choose an earlier last move.`,
    );
  return [first, last];
}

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
): Graphic[] | undefined {
  const drawn = ofOneSize(
    steps.map(({ picture, move }, index) => {
      const marks = index > 0 ? { lastMove: move?.gesture, before: steps[index - 1].picture } : {};
      return drawPicture({ ...picture, ...marks }, scale, LIGHT);
    }),
  );
  const labels = drawn.flatMap(({ shapes }) => [...labelsIn(shapes)]);
  const legible = largest(labels, ({ size }) => NOTE_FONT / size);
  const usual = enlargementOf(steps[0].picture) * scaleToFit(drawn[0], PICTURE_ROOM);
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
function facesOf(steps: PlayedStep[], look: Look, widthFor: (count: number) => number): Faces {
  const [{ picture }] = steps;
  if (picture.kind !== 'text' && look.positions !== 'text') {
    const needText = look.positions === 'both';
    // A large picture has its own counts and coordinates. A small one has none.
    const large = picturesOf(steps, 'large', widthFor(3));
    if (large) return { graphics: large, needText, nameMover: picture.kind === 'hands' };
    const small =
      picturesOf(steps, 'small', widthFor(2)) ?? picturesOf(steps, 'small', widthFor(1));
    if (small)
      return {
        graphics: small,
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

/** An arrow at the height `level`, with its number and its player above it and its name below. */
function moveGraphic({ move }: PlayedStep, number: number, width: number, level: number): Graphic {
  const inner = width - 8;
  const above = centredText(`${number}. ${move?.player ?? ''}`.trim(), inner, {
    ...PLAIN,
    bold: true,
  });
  const below = centredText(move?.label ?? '', inner, MUTED);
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

/** A wide arrow has room for a move in two lines, and a narrow one for only its longest word. */
function arrowWidths(
  steps: PlayedStep[],
  lastNumber: number,
  room: number,
): [wide: number, narrow: number] {
  const moves = steps.slice(1).flatMap(({ move }) => move ?? []);
  const words = moves.flatMap(({ label }) => label.split(' '));
  const heading = largest(moves, ({ player }) =>
    textWidth(`${lastNumber}. ${player}`, NOTE_FONT, true),
  );
  const halves = largest(moves, ({ label }) => noteWidth(label)) * 0.6;
  const longestWord = Math.max(heading, largest(words, noteWidth)) + 2;
  const holding = (text: number): number => Math.max(ARROW.min, Math.min(ARROW.max, text + 9));
  return [holding(Math.max(longestWord, Math.min(halves, room / 8))), holding(longestWord)];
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

/** The strip's rows. Each after the first begins with an arrow, so that it shows that the line goes on. */
function stripRows(
  steps: PlayedStep[],
  skipped: number,
  { sides }: Overview,
  look: Look,
  width: number,
  arrow: number,
): Piece[] {
  const widthFor = (count: number): number => {
    const isOneRow = steps.length <= count;
    const across = Math.min(count, steps.length);
    return (width - arrow * (isOneRow ? across - 1 : across)) / across - 2 * PAD;
  };
  const { graphics, needText, nameMover } = facesOf(steps, look, widthFor);
  const wordsOf = (step: PlayedStep): string[] => {
    const words = needText ? [textOf(step, look)] : [];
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
  if (steps.length * (arrow + cell) - arrow <= width + 0.01)
    return [besideEachOther(links.flat().slice(1))];

  const most = Math.max(1, Math.floor((width + 0.01) / (arrow + cell)));
  const rowCount = Math.ceil(steps.length / most);
  const across = Math.ceil(steps.length / rowCount);
  return Array.from({ length: rowCount }, (_, row) => ({
    ...besideEachOther(links.slice(row * across, (row + 1) * across).flat()),
    gap: ROW_GAP,
  }));
}

/** Each note stands at the first step that has its position. */
function notesAlong(steps: PlayedStep[], noted: readonly NotedPosition[]): NodeNote[] {
  return steps.flatMap(({ solved, named }, index) =>
    noted
      .filter(({ position, side }) => {
        const isOn = (step: PlayedStep): boolean =>
          step.solved.position === position && (side ?? step.solved.side) === step.solved.side;
        return position === solved.position && steps.findIndex(isOn) === index;
      })
      .map(({ text = '' }) => ({ node: String(index), name: named, text })),
  );
}

/** Says so if the strip ends where it has been before. Its first move has the number `from`. */
function describeLoop(steps: PlayedStep[], from: number): string | false {
  const last = steps.length - 1;
  const met = steps.findIndex(
    ({ solved }) => positionKey(solved) === positionKey(steps[last].solved),
  );
  return (
    met < last && `Move ${from + last - 1} brings back the position before move ${from + met}.`
  );
}

export function stripFigure(source: StripSource, look: Look): Figure {
  const { name, moves, before = 0, subject, noted = [] } = source;
  const [first, last] = stripRange(moves, look, before);
  const steps = source.steps.slice(first, last + 1);
  const from = before + first + 1;
  const to = before + last;
  const range = from === to ? `, move ${to}` : `, moves ${from} to ${to}`;
  const layOut = (room: Room | null): Graphic[] => {
    const width = room?.width ?? NATURAL_WIDTH;
    const [wide, narrow] = arrowWidths(steps, to, width).map((arrow) =>
      stripRows(steps, before + first, subject, look, width, arrow),
    );
    return figureParts(narrow.length < wide.length ? narrow : wide, room);
  };
  const isMarked =
    look.positions !== 'text' && steps.slice(1).some(({ move }) => move?.gesture?.length);
  const figure = {
    title: `${subject.title}: ${name}${last - first < moves || before > 0 ? range : ''}`,
    caption: joinSentences(
      rulesOf(subject),
      isMarked && 'Each picture marks the move that led to it.',
      describeLoop(steps, from),
      look.outcomes && 'Each outcome supposes best play from there on.',
    ),
    legend: [],
    // Words that are typed for one line do not suit another.
    root: `${steps[0].named} to ${steps[steps.length - 1].named}`,
    layOut,
  };
  return withCallouts(figure, look.notes ? notesAlong(steps, noted) : []);
}
