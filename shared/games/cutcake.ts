import { z } from 'zod';
import { Misreading, unlessMisread } from '../core/errors';
import { ListIndex } from '../core/indexes';
import { wholeOption } from '../core/options';
import type { Side } from '../core/players';
import { formatCount } from '../core/text';
import type { Move } from '../figure/pictures/move';
import { groovePart, partOfSum } from '../figure/pictures/picture';
import { defineGame } from '../graph/model/definition';
import type { Algebra } from '../values/algebra/algebra';
import { dyadic } from '../values/algebra/dyadic';
import type { Summand, Walk } from '../values/model/summand';
import { readNumbers, sum } from './impartial/numbers';
import { partizanOptions, startWords, summandGame } from './partizan';

const TITLE = 'Cut-Cake';
const MAX_SIDE = 1000;
const MAX_PIECES = 1000;
/** Past this area, the count of positions is far beyond any limit, and is not worked out. */
const MAX_COUNTED = 300;

/** A piece is one integer: its area, and below that its width. So the larger piece is the larger number. */
type Piece = number;

const WIDTH_BITS = 10;
const SINGLE_SQUARE = pieceOf(1, 1);

function pieceOf(width: number, height: number): Piece {
  return ((width * height) << WIDTH_BITS) | width;
}

function areaOf(piece: Piece): number {
  return piece >> WIDTH_BITS;
}

function sidesOf(piece: Piece): [width: number, height: number] {
  const width = piece & ((1 << WIDTH_BITS) - 1);
  return [width, areaOf(piece) / width];
}

/** From Winning Ways: halve both sides together until one is 1, and count the other's spare cuts. */
function pieceValue(piece: Piece): number {
  const [width, height] = sidesOf(piece);
  const halvings = 31 - Math.clz32(Math.min(width, height));
  return (height >> halvings) - (width >> halvings);
}

/** Puts a piece among others, which are largest first. A single square cannot be cut, and is left out. */
function insert(pieces: Piece[], piece: Piece): void {
  if (piece === SINGLE_SQUARE) return;
  let place = pieces.length;
  for (; place > 0 && pieces[place - 1] < piece; place--) pieces[place] = pieces[place - 1];
  pieces[place] = piece;
}

function tidy(pieces: readonly Piece[]): Piece[] {
  const ordered: Piece[] = [];
  for (const piece of pieces) insert(ordered, piece);
  return ordered;
}

function turned(piece: Piece): Piece {
  const [width, height] = sidesOf(piece);
  return pieceOf(height, width);
}

function formatPieces(pieces: readonly Piece[]): string {
  return pieces.map((piece) => sidesOf(piece).join('x')).join(',') || '1x1';
}

function readPieces(text: string): Piece[] {
  const sizes = readNumbers(text, undefined, 2 * MAX_PIECES);
  if (sizes.length % 2) throw new Misreading('each piece needs a width and a height');
  if (sizes.includes(0))
    throw new Misreading('a piece is empty, and needs a width and a height of at least 1');
  if (Math.max(...sizes) > MAX_SIDE)
    throw new Misreading(`a side is limited to ${formatCount(MAX_SIDE)}`);
  return tidy(sizes.flatMap((width, i): Piece[] => (i % 2 ? [] : [pieceOf(width, sizes[i + 1])])));
}

/** The ways to make up the area from pieces that are no wider and no taller than any here. */
function maxPositions(pieces: readonly Piece[]): number {
  const ways = new Float64Array(Math.min(MAX_COUNTED, sum(pieces.map(areaOf))) + 1);
  const [widest, tallest] = [0, 1].map((axis) =>
    Math.max(1, ...pieces.map((piece) => sidesOf(piece)[axis])),
  );
  ways[0] = 1;
  for (let width = 1; width <= widest; width++)
    for (let height = 1; height <= tallest && width * height < ways.length; height++)
      for (let area = width * height; area < ways.length; area++)
        ways[area] += ways[area - width * height];
  return ways[ways.length - 1];
}

interface Cut {
  piece: Piece;
  halves: Piece[];
  leaves: Piece[];
}

function cutsOf(pieces: readonly Piece[], side: Side): Cut[] {
  const cuts: Cut[] = [];
  for (let index = 0; index < pieces.length; index++) {
    const piece = pieces[index];
    if (index > 0 && piece === pieces[index - 1]) continue;
    const [width, height] = sidesOf(piece);
    const length = side === 0 ? height : width;
    for (let less = 1; 2 * less <= length; less++) {
      const smaller = side === 0 ? pieceOf(width, less) : pieceOf(less, height);
      const larger = side === 0 ? pieceOf(width, length - less) : pieceOf(length - less, height);
      const leaves = pieces.filter((_, each) => each !== index);
      insert(leaves, larger);
      insert(leaves, smaller);
      cuts.push({ piece, halves: [larger, smaller], leaves });
    }
  }
  return cuts;
}

function describeCut(
  pieces: readonly Piece[],
  side: Side,
  { piece, halves }: Cut,
): Omit<Move<never>, 'to'> {
  const [whole, a, b] = [piece, ...halves].map((each) => sidesOf(each).join('×'));
  const grooves = halves.map((half) =>
    groovePart(side === 0 ? 'row' : 'column', sidesOf(half)[1 - side]),
  );
  return {
    label: `cut ${whole} into ${a} and ${b}`,
    action: `${a}+${b}`,
    gestures: pieces.flatMap((each, index) =>
      each === piece ? grooves.map((groove) => [partOfSum(index, groove)]) : [],
    ),
  };
}

function cake(pieces: readonly Piece[], algebra: Algebra): Summand {
  return {
    title: TITLE,
    impartial: false,
    text: () =>
      `cutcake(${pieces.length === 1 ? sidesOf(pieces[0]).join(',') : formatPieces(pieces)})`,
    short: () => formatPieces(pieces),
    respelled: (short) =>
      unlessMisread(
        () => formatPieces(readPieces(short)),
        () => short,
      ),
    value: () => algebra.compact(dyadic(BigInt(sum(pieces.map(pieceValue))))),
    moves: (side) =>
      cutsOf(pieces, side).map((cut) => ({
        to: cake(cut.leaves, algebra),
        ...describeCut(pieces, side, cut),
      })),
    walk: (): Walk<readonly Piece[]> => ({
      start: pieces,
      next: (state, side) => cutsOf(state, side).map(({ leaves }) => leaves),
      newIndex: () => new ListIndex(),
      summand: (state) => cake(state, algebra),
    }),
    negative: () => cake(tidy(pieces.map(turned)), algebra),
    pieces: () => pieces.map((piece) => cake([piece], algebra)),
    picture: () => ({ kind: 'cake', pieces: pieces.map(sidesOf) }),
    size: () => ({ positions: maxPositions(pieces), degree: sum(pieces.flatMap(sidesOf)) / 2 }),
  };
}

function read(text: string, algebra: Algebra): Summand {
  return cake(readPieces(text), algebra);
}

const options = z.object({
  width: wholeOption('Width', 'How many squares wide the cake is.', 2, [1, MAX_SIDE]),
  height: wholeOption('Height', 'How many squares high the cake is.', 4, [1, MAX_SIDE]),
  ...partizanOptions,
});

export const cutcake = defineGame({
  name: 'cutcake',
  title: TITLE,
  about: 'Left cuts a piece horizontally, and Right vertically.',
  reading:
    'A position is its pieces, each as width x height, without single squares. A move is the two that it makes.',
  options,
  presets: [
    { name: 'classic', title: '2 by 4', about: 'Left is one move ahead.', rules: {} },
    {
      name: 'square',
      title: '3 by 3',
      about: 'Whoever starts loses.',
      rules: { width: 3, height: 3 },
    },
    {
      name: 'large',
      title: '3 by 5',
      about: 'An extra column is no help to Right.',
      rules: { width: 3, height: 5 },
    },
  ],
  notations: [{ name: 'cutcake', title: TITLE, example: '4,8', read }],
  sizeTable: {
    title: 'Cut-Cake',
    axes: ['height', 'width'],
    first: 1,
    usual: 16,
    most: 500,
    about: 'Every cake is worth a whole number of moves, and equal values come in square blocks.',
    notation: 'cutcake',
    columnFirst: true,
    partizan: true,
    value: (height, width, algebra) =>
      algebra.compact(dyadic(BigInt(pieceValue(pieceOf(width, height))))),
  },
  describe: (rules) => [
    `A cake ${rules.width} wide and ${rules.height} high.`,
    'Left cuts horizontally and Right vertically.',
    startWords(rules),
  ],
  ...summandGame(({ width, height }: z.output<typeof options>, algebra) => [
    cake(tidy([pieceOf(width, height)]), algebra),
  ]),
});
