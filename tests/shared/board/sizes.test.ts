import { expect, test } from 'vitest';
import { readData } from '../../../shared/board/data';
import { resized, sizesOf } from '../../../shared/board/editing/sizes';
import * as games from '../../support/board-data';

const nineHoles = readData({ ...games.nineHoles, title: 'Holes' });

test('a game has the sizes that its rules use', () => {
  const names = (data) => sizesOf(readData(data)).map(({ name }) => name);
  expect(names(nineHoles)).toEqual(['rows', 'columns', 'hand', 'length']);
  expect(names(games.foxAndHounds(6))).toEqual(['rows', 'columns']);
});

test('its own sizes leave it the same game, and others are told in its title', () => {
  expect(resized(nineHoles, { rows: 3, hand: 3, symmetry: true })).toBe(nineHoles);
  expect(resized(nineHoles, { columns: 4, hand: 2, length: 2 })).toMatchObject({
    title: 'Holes, columns 4, pieces in hand 2, row length 2',
    board: { rows: 3, columns: 4 },
    sides: { A: { hand: 2 }, B: { hand: 2 } },
    ends: [{ length: 2 }],
  });
});

test('a full row of pieces stays full, at its edge', () => {
  const { sides } = resized(readData(games.hexapawn(3, 3)), { rows: 4, columns: 4 });
  expect(sides.A.start).toEqual(['r4c1', 'r4c2', 'r4c3', 'r4c4']);
});
