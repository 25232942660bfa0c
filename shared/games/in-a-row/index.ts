import { z } from 'zod';
import { defineGame } from '../../graph/model/definition';
import { startingFrom } from '../../graph/model/game';
import { switchOption, wholeOption } from '../../core/options';
import { balancedBoards } from './board';
import { numberedBoards } from './numbered';
import { plainBoards } from './plain';
import { symmetryGroupOf } from './symmetric';

const MAX_SIDE = 9;

const options = z.object({
  rows: wholeOption('Rows', 'How many rows the board has.', 3, [1, MAX_SIDE]),
  columns: wholeOption('Columns', 'How many columns the board has.', 3, [1, MAX_SIDE]),
  length: wholeOption('Length', 'How many marks in a line win.', 3, [1, MAX_SIDE]),
  gravity: switchOption('Gravity', 'A mark falls to the lowest free cell of its column.'),
  misere: switchOption('Misère', 'Whoever makes a line loses.'),
});

export const inARow = defineGame({
  name: 'in-a-row',
  title: 'In a row',
  about: 'Take turns to mark a cell. The first line wins, and a full board is a draw.',
  reading:
    'A position is its rows from the top, with a dot or a dash for a free cell. A is X, and B is O. r1c2 is row 1, column 2.',
  shelf: 'board',
  options,
  symmetric: true,
  asTree: { rows: 2, columns: 3 },
  presets: [
    { name: 'tic-tac-toe', title: 'Tic-tac-toe', about: 'Noughts and crosses.', rules: {} },
    {
      name: 'connect-three',
      title: 'Connect Three',
      proper: true,
      about: 'Marks fall, on a board of 3 by 4.',
      rules: { columns: 4, gravity: true },
    },
    {
      name: 'connect-four',
      title: 'Connect Four',
      proper: true,
      about: 'Four rows of five: millions of positions.',
      rules: { rows: 4, columns: 5, length: 4, gravity: true },
    },
  ],
  preferences: [
    { name: 'win', label: 'Complete a line if you can' },
    { name: 'block', label: 'Block a line' },
    { name: 'centre', label: 'Stay near the centre' },
  ],
  describe: ({ rows, columns, length, gravity, misere }) => [
    `A board of ${rows} by ${columns}${gravity ? ', on which marks fall' : ''}.`,
    `A is X and starts. The first with ${length} in a row, column or diagonal ${misere ? 'loses' : 'wins'}.`,
  ],
  estimate(shape) {
    const positions = balancedBoards(shape);
    const degree = shape.gravity ? shape.columns / 2 : (shape.rows * shape.columns) / 3;
    return { positions, moves: Math.ceil(positions * degree), stores: 'nothing', shallow: true };
  },
  // The budget allows no board of over 30 cells, so a side's marks fit in one integer.
  build(shape, from, _, symmetry) {
    const plain = startingFrom(plainBoards(shape), from);
    return numberedBoards(shape, plain, symmetry ? symmetryGroupOf(shape, plain.start) : undefined);
  },
});
