// Games that are won by leaving the other side no move.
import { z } from 'zod';
import { wholeOption } from '../../core/options';
import { defineBoardGame } from './define';
import { LONG_DIAGONALS, NINE_POINTS } from './rows';

export const pongHauKi = defineBoardGame({
  name: 'pong-hau-ki',
  title: 'Pong Hau K’i',
  about: 'Step to the one free point, until a player is blocked.',
  options: z.object({}),
  presets: [{ name: 'classic', title: 'Five points', about: 'Only a slip loses.', rules: {} }],
  asTree: { moveLimit: 8 },
  data: () => ({
    board: {
      shape: 'points',
      points: [
        { name: '1', x: 0, y: 0 },
        { name: '2', x: 2, y: 0 },
        { name: 'centre', x: 1, y: 1 },
        { name: '3', x: 0, y: 2 },
        { name: '4', x: 2, y: 2 },
      ],
      lines: [
        ['1', 'centre', '4'],
        ['2', 'centre', '3'],
        ['1', '3'],
        ['3', '4'],
        ['4', '2'],
      ],
    },
    sides: { A: { start: ['1', '2'] }, B: { start: ['3', '4'] } },
    moves: [{ kind: 'step' }],
  }),
});

export const muTorere = defineBoardGame({
  name: 'mu-torere',
  title: 'Mu Torere',
  about: 'Step round a ring or through its centre, to block the other player.',
  options: z.object({
    pieces: wholeOption(
      'Pieces',
      'How many each has. The ring has twice as many points.',
      4,
      [2, 10],
    ),
  }),
  presets: [
    { name: 'classic', title: 'Eight points', about: 'The Māori game.', rules: {} },
    { name: 'small', title: 'Six points', about: 'Three pieces each.', rules: { pieces: 3 } },
  ],
  asTree: { moveLimit: 6 },
  data({ pieces }) {
    const half = (first: number): string[] =>
      Array.from({ length: pieces }, (_, index) => String(first + index));
    return {
      board: { shape: 'ring', points: 2 * pieces, centre: true },
      sides: { A: { start: half(1) }, B: { start: half(pieces + 1) } },
      moves: [
        { kind: 'step', directions: ['clockwise', 'anticlockwise', 'outward'] },
        { kind: 'step', directions: ['inward'], beside: 'enemy' },
      ],
    };
  },
});

const TIPS = [
  { name: 'west', x: 0, y: 2 },
  { name: 'east', x: 4, y: 2 },
];
const BESIDE_TIPS = { west: ['r1c1', 'r2c1', 'r3c1'], east: ['r1c3', 'r2c3', 'r3c3'] };

export const hareAndHounds = defineBoardGame({
  name: 'hare-and-hounds',
  title: 'Hare and Hounds',
  about: 'Three hounds try to trap a hare before it slips past them.',
  options: z.object({}),
  presets: [
    { name: 'classic', title: 'Eleven points', about: 'The hounds move first.', rules: {} },
  ],
  asTree: { moveLimit: 2 },
  data: () => ({
    board: {
      shape: 'points',
      points: [...NINE_POINTS.points, ...TIPS].sort((a, b) => a.y - b.y || a.x - b.x),
      lines: [
        ...NINE_POINTS.lines,
        ...LONG_DIAGONALS,
        ...Object.entries(BESIDE_TIPS).flatMap(([tip, near]) => near.map((each) => [tip, each])),
      ],
    },
    sides: {
      A: { piece: 'hound', start: ['west', 'r1c1', 'r3c1'], forward: 'right' },
      B: { piece: 'hare', start: ['east'], forward: 'left' },
    },
    moves: [
      { kind: 'step', side: 'A', directions: ['forward', 'forward-diagonal', 'sideways'] },
      { kind: 'step', side: 'B' },
    ],
    ends: [{ kind: 'past', side: 'B' }],
  }),
});
