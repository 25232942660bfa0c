import { expect, test } from 'vitest';
import { readData } from '../../../shared/board/data';
import { describeBoardGame, describeEnd, describeMove } from '../../../shared/board/describe';
import { pluralOf, withArticle } from '../../../shared/board/nouns';
import { nineHoles, ticTacToe } from '../../support/board-data';

const sides = { A: { piece: 'fox', start: ['r3c1'] }, B: { piece: 'goose', start: ['top'] } };

test('placing and moving afterwards are told apart', () => {
  expect(describeBoardGame(readData(nineHoles))).toEqual([
    'A board of 3 by 3.',
    'Each has 3 pieces in hand.',
    'Place a piece on a free square.',
    'Once all are placed, move a piece to any free square.',
    'Making 3 in a row horizontally or vertically wins.',
    'Whoever cannot move loses.',
  ]);
});

test.each([
  [
    { kind: 'step', side: 'B' },
    'B (with the geese) may step along a row or column to a free square.',
  ],
  [
    { kind: 'place', notBeside: 'enemy' },
    'Place a piece on a free square unless it lands beside an enemy.',
  ],
  [{ kind: 'off', side: 'A' }, 'A (the fox) may take a fox off the board at the far edge.'],
  [
    { kind: 'slide', directions: ['up', 'any'] },
    'Slide any distance in any direction over free squares.',
  ],
  [
    { kind: 'jump', over: 'any', captures: true, directions: ['forward'] },
    'Jump forward over a piece (capturing it if it is an enemy) to a free square.',
  ],
])('the move %j reads: %s', (move, words) => {
  const data = readData({ ...ticTacToe, sides, moves: [move] });
  expect(describeMove(data.moves[0], data)).toBe(words);
});

test.each([
  [{ kind: 'out', side: 'B', left: 2 }, 'B loses by being down to 2 geese.'],
  [
    { kind: 'row', length: 2, directions: ['left', 'right'] },
    'Making 2 in a row horizontally wins.',
  ],
  [
    { kind: 'group', groups: [['r1c1', 'r2c2'], ['top']] },
    'Holding any one group (r1c1 and r2c2; the top edge) wins.',
  ],
  [
    { kind: 'row', side: 'A', length: 2, result: 'score', again: true },
    'A scores 1 by making 2 in a row, and moves again.',
  ],
])('the end %j reads: %s', (end, words) => {
  const data = readData({ ...ticTacToe, sides, ends: [end] });
  expect(describeEnd(data.ends[0], data)).toBe(words);
});

test('pieces’ names take English plurals and articles', () => {
  const plurals = 'fox sheep wolf man pony hounds cross X'.split(' ').map(pluralOf);
  expect(plurals.join(' ')).toBe('foxes sheep wolves men ponies hounds crosses Xs');
  const articles = ['ant', 'unicorn', 'X', 'sheep', 'hounds'].map(withArticle);
  expect(articles).toEqual(['an ant', 'a unicorn', 'an X', 'a sheep', 'one of the hounds']);
});
