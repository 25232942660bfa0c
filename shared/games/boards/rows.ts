// Games about three in a row, other than tic-tac-toe.
import { z } from 'zod';
import { switchOption, wholeOption } from '../../core/options';
import { defineBoardGame } from './define';

export const notakto = defineBoardGame({
  name: 'notakto',
  title: 'Notakto',
  about: 'Both play X, and whoever makes a row of three loses.',
  options: z.object({}),
  presets: [{ name: 'classic', title: 'One board', about: 'Begin in the centre.', rules: {} }],
  asTree: { moveLimit: 3 },
  data: () => ({
    board: { shape: 'square', rows: 3, columns: 3 },
    shared: true,
    moves: [{ kind: 'place' }],
    ends: [{ kind: 'row', length: 3, result: 'loss' }],
  }),
});

const THREE = [1, 2, 3];
const point = (row: number, column: number): string => `r${row}c${column}`;

/** Three by three points, named by row and column, and the lines along those. */
export const NINE_POINTS = {
  points: THREE.flatMap((y) => THREE.map((x) => ({ name: point(y, x), x, y }))),
  lines: [
    ...THREE.map((row) => THREE.map((column) => point(row, column))),
    ...THREE.map((column) => THREE.map((row) => point(row, column))),
  ],
};

export const LONG_DIAGONALS = [
  THREE.map((row) => point(row, row)),
  THREE.map((row) => point(row, 4 - row)),
];

export const morris = defineBoardGame({
  name: 'morris',
  title: 'Morris',
  about: 'Place your pieces, then step them along the lines. Three in a row win.',
  options: z.object({
    pieces: wholeOption('Pieces', 'How many pieces each player has.', 3, [3, 4]),
    diagonals: switchOption('Diagonals', 'The two long diagonals are lines too.', true),
  }),
  presets: [
    {
      name: 'tapatan',
      title: 'Tapatan',
      proper: true,
      about: 'Three pieces each, with the diagonals.',
      rules: {},
    },
    {
      name: 'three-mens',
      title: 'Three men’s morris',
      about: 'Only along rows and columns.',
      rules: { diagonals: false },
    },
    {
      name: 'achi',
      title: 'Achi',
      proper: true,
      about: 'Four pieces each, which leave one point free.',
      rules: { pieces: 4 },
    },
  ],
  asTree: { moveLimit: 2 },
  data: ({ pieces, diagonals }) => ({
    board: {
      shape: 'points',
      points: NINE_POINTS.points,
      lines: [...NINE_POINTS.lines, ...(diagonals ? LONG_DIAGONALS : [])],
    },
    sides: { A: { hand: pieces }, B: { hand: pieces } },
    moves: [{ kind: 'place' }, { kind: 'step', afterPlacing: true }],
    ends: [{ kind: 'row', length: 3 }],
  }),
});
