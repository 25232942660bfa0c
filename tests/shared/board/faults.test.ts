import { expect, test } from 'vitest';
import { pathText, RulesFault } from '../../../shared/board/fault';
import { compileRules } from '../../../shared/board/rules';
import {
  dotsAndBoxes,
  hex,
  hexapawn,
  muTorere,
  notakto,
  ticTacToe,
} from '../../support/board-data';

const pawns = hexapawn(3, 3);
const boxes = dotsAndBoxes(1, 1);
const point = (name, x) => ({ name, x, y: 0 });
const drawn = (points, lines) => ({ ...ticTacToe, board: { shape: 'points', points, lines } });
const moving = (game, move) => ({ ...game, moves: [...game.moves, move] });
const ending = (game, end) => ({ ...game, ends: [end] });
const onBoard = (more) => ({ ...ticTacToe, board: { ...ticTacToe.board, ...more } });

test.each([
  ['', 'does not fit here. Write keys', []],
  ['board', 'This is missing', { moves: [] }],
  ['bord', 'means nothing here', { bord: ticTacToe.board, moves: [] }],
  ['board.shape', 'Write square, hexagonal, ring or points', onBoard({ shape: 'round' })],
  ['board.rows', 'Write a whole number', onBoard({ rows: 2.5 })],
  ['board.rows', 'The least is 1', onBoard({ rows: 0 })],
  [
    'board',
    '36 points to play on, and the limit is 32. Make it smaller or',
    onBoard({ rows: 6, columns: 6 }),
  ],
  ['board', 'nowhere to put a piece', onBoard({ rows: 1, columns: 1, darkOnly: true })],
  ['board.without[0]', 'no cell “r4c1”', onBoard({ without: ['r4c1'] })],
  ['board.points[1]', 'Two points are called', drawn([point('a', 0), point('A', 1)], [])],
  ['board.points[1]', 'stands on another point', drawn([point('a', 0), point('b', 0)], [])],
  ['board.lines[0][1]', 'no point “c”', drawn([point('a', 0), point('b', 1)], [['a', 'c']])],
  ['board.lines[0][1]', 'joined to itself', drawn([point('a', 0), point('b', 1)], [['a', 'a']])],
  [
    'sides.B.start',
    'Both sides start on r1c1',
    { ...pawns, sides: { A: { start: ['left'] }, B: { start: ['top'] } } },
  ],
  ['sides.B', 'B has no pieces', { ...pawns, sides: { A: { start: ['bottom'] } } }],
  ['sides.A.hand', 'no move that puts one on', { ...pawns, sides: { A: { hand: 2 } } }],
  [
    'sides.A.start[0]',
    'no site or region “a1”. Name a site, such as r1c1',
    { ...pawns, sides: { A: { start: ['a1'] } } },
  ],
  ['moves', 'B has no way to move', { ...ticTacToe, moves: [{ kind: 'place', side: 'A' }] }],
  ['moves[1].kind', '“hop” is not one of the choices', moving(ticTacToe, { kind: 'hop' })],
  [
    'moves[1].afterPlacing',
    'Neither side ever runs out',
    moving(ticTacToe, { kind: 'step', afterPlacing: true }),
  ],
  ['moves[1].kind', 'none is an enemy', moving(notakto, { kind: 'capture' })],
  [
    'moves[2].captures',
    'Only an enemy',
    moving(pawns, { kind: 'jump', over: 'friend', captures: true }),
  ],
  [
    'moves[2].directions',
    'No line of the board runs up. Choose clockwise',
    moving(muTorere, { kind: 'step', directions: ['forward'] }),
  ],
  ['moves[1].directions', 'No line of the board runs down', moving(hex(3), { kind: 'drop' })],
  [
    'moves[2]',
    'nowhere on this board',
    moving(pawns, { kind: 'step', from: ['top'], to: ['bottom'] }),
  ],
  [
    'moves[2].notBeside',
    'one that it also forbids',
    moving(pawns, { kind: 'step', beside: 'enemy', notBeside: 'any' }),
  ],
  ['moves[2].to', 'No part of the board is chosen', moving(pawns, { kind: 'step', to: [] })],
  ['moves[1]', 'score without end', moving(boxes, { kind: 'step' })],
  ['ends[0].length', 'Ask for 3 or fewer', ending(ticTacToe, { kind: 'row', length: 4 })],
  ['ends[0].groups', 'has no triangles', ending(ticTacToe, { kind: 'group', groups: 'triangles' })],
  [
    'ends[0].groups',
    'Write triangles or boxes',
    ending(ticTacToe, { kind: 'group', groups: 'squares' }),
  ],
  ['ends[0].groups[0]', 'Write a list', ending(ticTacToe, { kind: 'group', groups: ['r1c1'] })],
  [
    'ends[0].again',
    'nobody can move again',
    ending(ticTacToe, { kind: 'row', length: 3, again: true }),
  ],
  ['ends[0]', 'Neither side ever runs out', ending(ticTacToe, { kind: 'out' })],
  ['ends[0]', 'no enemy to get past', ending(notakto, { kind: 'past' })],
  ['ends[0]', 'A meets this end before any move', ending(pawns, { kind: 'row', length: 3 })],
  ['ends[0]', 'Give it more than 3 pieces', ending(pawns, { kind: 'out', left: 3 })],
  [
    'ends[1]',
    'already says',
    { ...pawns, ends: [{ kind: 'stuck' }, { kind: 'stuck', side: 'B' }] },
  ],
  ['ends[1]', 'the higher score then wins', { ...boxes, ends: [...boxes.ends, { kind: 'stuck' }] }],
])('a fault at “%s” says: %s', (place, words, data) => {
  let fault;
  try {
    compileRules(data);
  } catch (error) {
    fault = error;
  }
  expect(fault).toBeInstanceOf(RulesFault);
  expect(pathText(fault.path)).toBe(place);
  expect(fault.message).toContain(words);
  expect(fault.cure).toMatch(/^[A-Z].*\.$/);
});
