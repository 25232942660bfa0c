// Games about getting across the board.
import { z } from 'zod';
import { wholeOption } from '../../core/options';
import { defineBoardGame } from './define';

export const hexapawn = defineBoardGame({
  name: 'hexapawn',
  title: 'Hexapawn',
  about: 'Pawns step and capture as in chess. Reach the far row.',
  options: z.object({
    rows: wholeOption('Rows', 'How many rows the board has.', 3, [3, 8]),
    columns: wholeOption('Columns', 'How many columns the board has.', 3, [1, 10]),
  }),
  presets: [
    { name: 'classic', title: '3 by 3', about: 'Small enough to solve by hand.', rules: {} },
    {
      name: 'octapawn',
      title: 'Octapawn',
      proper: true,
      about: 'Four pawns each, on 4 by 4.',
      rules: { rows: 4, columns: 4 },
    },
  ],
  data: ({ rows, columns }) => ({
    board: { shape: 'square', rows, columns },
    sides: { A: { piece: 'pawn', start: ['bottom'] }, B: { piece: 'pawn', start: ['top'] } },
    moves: [
      { kind: 'step', directions: ['forward'] },
      { kind: 'capture', directions: ['forward-diagonal'] },
    ],
    ends: [{ kind: 'reach' }],
  }),
});

export const dodgem = defineBoardGame({
  name: 'dodgem',
  title: 'Dodgem',
  about: 'Drive across each other’s path, and get your cars off first.',
  options: z.object({
    size: wholeOption('Size', 'How many squares there are along a side.', 3, [2, 5]),
  }),
  presets: [
    { name: 'classic', title: '3 by 3', about: 'Two cars each.', rules: {} },
    { name: 'large', title: '4 by 4', about: 'Three cars each.', rules: { size: 4 } },
  ],
  asTree: { moveLimit: 4 },
  data({ size }) {
    const cars = Array.from({ length: size - 1 }, (_, index) => index + 1);
    return {
      board: { shape: 'square', rows: size, columns: size },
      sides: {
        A: { piece: 'car', start: cars.map((row) => `r${row}c1`), forward: 'right' },
        B: { piece: 'car', start: cars.map((car) => `r${size}c${car + 1}`), forward: 'up' },
      },
      moves: [{ kind: 'step', directions: ['forward', 'sideways'] }, { kind: 'off' }],
      ends: [
        { kind: 'out', result: 'win' },
        { kind: 'stuck', result: 'win' },
      ],
    };
  },
});

export const hex = defineBoardGame({
  name: 'hex',
  title: 'Hex',
  about: 'Place stones on hexagons, to join your two edges of the board.',
  options: z.object({
    size: wholeOption('Size', 'How many hexagons there are along a side.', 3, [2, 5]),
  }),
  presets: [
    { name: 'classic', title: '3 by 3', about: 'It can never be drawn.', rules: {} },
    { name: 'tiny', title: '2 by 2', about: 'Small enough to draw whole.', rules: { size: 2 } },
  ],
  asTree: { size: 2 },
  data: ({ size }) => ({
    board: { shape: 'hexagonal', rows: size, columns: size },
    sides: { A: { piece: 'stone' }, B: { piece: 'stone' } },
    moves: [{ kind: 'place' }],
    ends: [
      { kind: 'join', side: 'A', from: ['top'], to: ['bottom'] },
      { kind: 'join', side: 'B', from: ['left'], to: ['right'] },
    ],
  }),
});
