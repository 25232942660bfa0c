// Board games written as data, as a person would write them.

const square = (rows, columns = rows, more = {}) => ({ shape: 'square', rows, columns, ...more });
const PLACE = { kind: 'place' };
const THREE = { kind: 'row', length: 3 };

/** Points from rows of letters, with a space where there is none, and lines from words. */
function drawn(rows, lines) {
  const points = rows.flatMap((row, y) =>
    Array.from(row).flatMap((name, x) => (name === ' ' ? [] : [{ name, x, y }])),
  );
  return { shape: 'points', points, lines: lines.split(' ').map((line) => Array.from(line)) };
}

const NINE = ['abc', 'def', 'ghi'];
const GRID_LINES = 'abc def ghi adg beh cfi';

const morris = (hand, lines) => ({
  board: drawn(NINE, lines),
  sides: { A: { hand }, B: { hand } },
  moves: [PLACE, { kind: 'step', afterPlacing: true }],
  ends: [THREE],
});

export const ticTacToe = {
  board: square(3),
  moves: [PLACE],
  ends: [THREE, { kind: 'stuck', result: 'draw' }],
};
export const notakto = {
  board: square(3),
  shared: true,
  moves: [PLACE],
  ends: [{ ...THREE, result: 'loss' }],
};
export const tapatan = morris(3, `${GRID_LINES} aei ceg`);
export const threeMens = morris(3, GRID_LINES);
export const achi = morris(4, `${GRID_LINES} aei ceg`);

export const pongHauKi = {
  board: drawn(['a b', ' c ', 'd e'], 'ace bcd ad de eb'),
  sides: { A: { start: ['top'] }, B: { start: ['bottom'] } },
  moves: [{ kind: 'step' }],
};

export const muTorere = {
  board: { shape: 'ring', points: 8, centre: true },
  sides: { A: { start: ['1', '2', '3', '4'] }, B: { start: ['5', '6', '7', '8'] } },
  moves: [
    { kind: 'step', to: ['ring'] },
    { kind: 'step', to: ['centre'], beside: 'enemy' },
  ],
};

export const hexapawn = (rows, columns) => ({
  board: square(rows, columns),
  sides: { A: { start: ['bottom'] }, B: { start: ['top'] } },
  moves: [
    { kind: 'step', directions: ['forward'] },
    { kind: 'capture', directions: ['forward-diagonal'] },
  ],
  ends: [{ kind: 'reach' }],
});

export function dodgem(size) {
  const lanes = Array.from({ length: size - 1 }, (_, lane) => lane + 1);
  return {
    board: square(size),
    sides: {
      A: { start: lanes.map((row) => `r${row}c1`), forward: 'right' },
      B: { start: lanes.map((lane) => `r${size}c${lane + 1}`), forward: 'up' },
    },
    moves: [{ kind: 'step', directions: ['forward', 'sideways'] }, { kind: 'off' }],
    ends: [
      { kind: 'out', result: 'win' },
      { kind: 'stuck', result: 'win' },
    ],
  };
}

export const hareAndHounds = {
  board: drawn([' abc ', 'ldefr', ' ghi '], `${GRID_LINES} aei ceg la ld lg rc rf ri`),
  sides: { A: { start: ['l', 'a', 'g'], forward: 'right' }, B: { start: ['r'], forward: 'left' } },
  moves: [
    { kind: 'step', side: 'A', directions: ['forward', 'forward-diagonal', 'sideways'] },
    { kind: 'step', side: 'B' },
  ],
  ends: [{ kind: 'past', side: 'B' }],
};

export const hex = (size) => ({
  board: { shape: 'hexagonal', rows: size, columns: size },
  moves: [PLACE],
  ends: [
    { kind: 'join', side: 'A', from: ['top'], to: ['bottom'] },
    { kind: 'join', side: 'B', from: ['left'], to: ['right'] },
  ],
});

export const sim = (points) => ({
  board: { shape: 'ring', points, joinAll: true, playOn: 'lines' },
  moves: [PLACE],
  ends: [
    { kind: 'group', groups: 'triangles', result: 'loss' },
    { kind: 'stuck', result: 'draw' },
  ],
});

export const dotsAndBoxes = (rows, columns) => ({
  board: square(rows + 1, columns + 1, { playOn: 'lines' }),
  shared: true,
  moves: [PLACE],
  ends: [{ kind: 'group', groups: 'boxes', result: 'score', again: true }],
});

export const foxAndHounds = (size) => ({
  board: square(size, size, { darkOnly: true }),
  sides: { A: { start: [`r${size}c1`] }, B: { start: ['top'] } },
  moves: [
    { kind: 'step', side: 'A' },
    { kind: 'step', side: 'B', directions: ['forward-diagonal'] },
  ],
  ends: [{ kind: 'reach', side: 'A' }],
});

export const withGravity = (rows, columns, length) => ({
  board: square(rows, columns),
  moves: [{ kind: 'drop' }],
  ends: [
    { kind: 'row', length },
    { kind: 'stuck', result: 'draw' },
  ],
});

/** The cells of a board's text that hold a letter. */
const cellsWith = (text, letter) =>
  text
    .split('/')
    .flatMap((cells, row) =>
      Array.from(cells).flatMap((cell, column) =>
        cell === letter ? [`r${row + 1}c${column + 1}`] : [],
      ),
    );

export const toadsAndFrogs = (strip) => ({
  board: square(1, strip.length),
  sides: {
    A: { start: cellsWith(strip, 'T'), forward: 'right' },
    B: { start: cellsWith(strip, 'F'), forward: 'left' },
  },
  moves: [
    { kind: 'step', directions: ['forward'] },
    { kind: 'jump', directions: ['forward'] },
  ],
});

/** Twelve against twelve, with single jumps and no kings. */
export const draughts = {
  board: { shape: 'square', rows: 8, columns: 8, darkOnly: true },
  sides: { A: { start: ['row6', 'row7', 'row8'] }, B: { start: ['row1', 'row2', 'row3'] } },
  moves: [
    { kind: 'step', directions: ['forward-diagonal'] },
    { kind: 'jump', directions: ['forward-diagonal'], captures: true },
  ],
};

/** For tests that look at no picture. */
export const UNSEEN = {
  picture: () => ({ kind: 'text', text: '' }),
  gestures: ({ pattern: { from, to } }) => [[`${from}`, `${to}`]],
};

export const nineHoles = {
  board: square(3),
  sides: { A: { hand: 3 }, B: { hand: 3 } },
  moves: [PLACE, { kind: 'fly', afterPlacing: true }],
  ends: [{ ...THREE, directions: ['straight'] }],
};
