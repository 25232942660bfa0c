// Games that are played by drawing lines between dots.
import { z } from 'zod';
import { wholeOption } from '../../core/options';
import { defineBoardGame } from './define';

export const sim = defineBoardGame({
  name: 'sim',
  title: 'Sim',
  about: 'Colour a line between two points. A triangle of your own colour loses.',
  options: z.object({
    points: wholeOption('Points', 'How many points there are.', 6, [3, 7]),
  }),
  presets: [
    { name: 'classic', title: 'Six points', about: 'Someone must make a triangle.', rules: {} },
    { name: 'five', title: 'Five points', about: 'It can be drawn.', rules: { points: 5 } },
  ],
  asTree: { points: 4 },
  opensWith: { symmetry: true },
  data: ({ points }) => ({
    board: { shape: 'ring', points, joinAll: true, playOn: 'lines' },
    moves: [{ kind: 'place' }],
    ends: [
      { kind: 'group', groups: 'triangles', result: 'loss' },
      { kind: 'stuck', result: 'draw' },
    ],
  }),
});

export const dotsAndBoxes = defineBoardGame({
  name: 'dots-and-boxes',
  title: 'Dots and Boxes',
  about: 'Join the dots, and close more boxes than the other player.',
  options: z.object({
    rows: wholeOption('Rows', 'How many rows of boxes there are.', 2, [1, 6]),
    columns: wholeOption('Columns', 'How many columns of boxes there are.', 2, [1, 6]),
  }),
  presets: [
    { name: 'classic', title: '2 by 2', about: 'Four boxes, and twelve lines.', rules: {} },
    { name: 'six', title: '2 by 3', about: 'Six boxes.', rules: { columns: 3 } },
  ],
  asTree: { rows: 1, columns: 1 },
  data: ({ rows, columns }) => ({
    board: { shape: 'square', rows: rows + 1, columns: columns + 1, playOn: 'lines' },
    shared: true,
    moves: [{ kind: 'place' }],
    ends: [{ kind: 'group', groups: 'boxes', result: 'score', again: true }],
  }),
});
