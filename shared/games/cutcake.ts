import { z } from 'zod';
import { Misreading, unlessMisread } from '../core/errors';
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

type Piece = readonly [width: number, height: number];

/** From Winning Ways: halve both sides together until one is 1, and count the other's spare cuts. */
function pieceValue([width, height]: Piece): number {
  const halvings = 31 - Math.clz32(Math.min(width, height));
  return (height >> halvings) - (width >> halvings);
}

/** Largest first. Single squares cannot be cut, and are left out. */
function tidy(pieces: readonly Piece[]): Piece[] {
  return pieces
    .filter((piece) => piece[0] * piece[1] > 1)
    .sort((a, b) => b[0] * b[1] - a[0] * a[1] || b[0] - a[0]);
}

function formatPieces(pieces: readonly Piece[]): string {
  return pieces.map((piece) => `${piece[0]}x${piece[1]}`).join(',') || '1x1';
}

function readPieces(text: string): Piece[] {
  const sizes = readNumbers(text, undefined, 2 * MAX_PIECES);
  if (sizes.length % 2) throw new Misreading('each piece needs a width and a height');
  if (sizes.includes(0))
    throw new Misreading('a piece is empty, and needs a width and a height of at least 1');
  if (Math.max(...sizes) > MAX_SIDE)
    throw new Misreading(`a side is limited to ${formatCount(MAX_SIDE)}`);
  return tidy(sizes.flatMap((width, i): Piece[] => (i % 2 ? [] : [[width, sizes[i + 1]]])));
}

/** The ways to make up the area from pieces that are no wider and no taller than any here. */
function maxPositions(pieces: readonly Piece[]): number {
  const ways = new Float64Array(Math.min(MAX_COUNTED, sum(pieces.map(([w, h]) => w * h))) + 1);
  const [widest, tallest] = [0, 1].map((axis) =>
    Math.max(1, ...pieces.map((piece) => piece[axis])),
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
  pieces.forEach((piece, index) => {
    const [width, height] = piece;
    if (index > 0 && width === pieces[index - 1][0] && height === pieces[index - 1][1]) return;
    const others = pieces.filter((_, each) => each !== index);
    const cutTo = (length: number): Piece => (side === 0 ? [width, length] : [length, height]);
    for (let less = 1; 2 * less <= piece[1 - side]; less++) {
      const halves = [piece[1 - side] - less, less].map(cutTo);
      cuts.push({ piece, halves, leaves: tidy(others.concat(halves)) });
    }
  });
  return cuts;
}

function describeCut(
  pieces: readonly Piece[],
  side: Side,
  { piece, halves }: Cut,
): Omit<Move<never>, 'to'> {
  const [whole, a, b] = [piece, ...halves].map((each) => each.join('×'));
  const grooves = halves.map((half) => groovePart(side === 0 ? 'row' : 'column', half[1 - side]));
  return {
    label: `cut ${whole} into ${a} and ${b}`,
    action: `${a}+${b}`,
    gestures: pieces.flatMap(([width, height], index) =>
      width === piece[0] && height === piece[1]
        ? grooves.map((groove) => [partOfSum(index, groove)])
        : [],
    ),
  };
}

function cake(pieces: readonly Piece[], algebra: Algebra): Summand {
  return {
    title: TITLE,
    impartial: false,
    text: () => `cutcake(${pieces.length === 1 ? pieces[0].join(',') : formatPieces(pieces)})`,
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
      short: formatPieces,
      summand: (state) => cake(state, algebra),
    }),
    negative: () => cake(tidy(pieces.map(([width, height]) => [height, width])), algebra),
    pieces: () => pieces.map((piece) => cake([piece], algebra)),
    picture: () => ({ kind: 'cake', pieces }),
    size: () => ({ positions: maxPositions(pieces), degree: sum(pieces.flat()) / 2 }),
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
    value: (height, width, algebra) => algebra.compact(dyadic(BigInt(pieceValue([width, height])))),
  },
  describe: (rules) => [
    `A cake ${rules.width} wide and ${rules.height} high.`,
    'Left cuts horizontally and Right vertically.',
    startWords(rules),
  ],
  ...summandGame(({ width, height }: z.output<typeof options>, algebra) => [
    cake(tidy([[width, height]]), algebra),
  ]),
});
