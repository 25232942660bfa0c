import { expect, test } from 'vitest';
import { readData } from '../../../shared/board/data';
import { describeBoardGame } from '../../../shared/board/describe';
import { noProgress } from '../../../shared/core/progress';
import { LIGHT } from '../../../shared/figure/palette';
import { drawPicture } from '../../../shared/figure/pictures';
import { pieceOn } from '../../../shared/figure/pictures/motion';
import { shownAfter } from '../../../shared/figure/pictures/placing';
import { findGame } from '../../../shared/games';

/** The picture that a line of moves has left. */
function after(name, actions, rules = {}) {
  const game = findGame(name).ruleSet(rules).build(undefined, noProgress);
  let position = game.start;
  let picture = game.picture(position, 0);
  for (const wanted of actions) {
    const { to, gestures } = game.moves(position, 0).find(({ action }) => action === wanted);
    const shown = shownAfter(picture, gestures[0], game.picture(to, 0));
    picture = { ...shown, before: picture, lastMove: gestures[0] };
    position = to;
  }
  return picture;
}

test('a winning chain is picked out, and a stray stone is not', () => {
  const line = ['r1c1', 'r1c2', 'r3c3', 'r1c3', 'r2c1', 'r2c2', 'r3c1'];
  expect(after('hex', line).completed).toEqual([0, 3, 6]);
});

test('a line of play tells whose each box is', () => {
  const left = ['r1c1-r1c2', 'r1c1-r2c1', 'r2c1-r2c2', 'r1c2-r2c2'];
  const right = ['r1c2-r1c3', 'r2c2-r2c3', 'r2c1-r3c1', 'r2c3-r3c3', 'r3c2-r3c3', 'r1c3-r2c3'];
  const { scored, tallies } = after('dots-and-boxes', [...left, ...right]);
  expect(scored).toBe('ba..');
  expect(tallies).toMatchObject([{ of: 'score', counts: [1, 1] }]);
});

test('lines that cross are handled in different places', () => {
  const { parts } = drawPicture(after('sim', []), 'board', LIGHT);
  const places = parts.map(({ x, y }) => [x, y].map(Math.round).join());
  expect(new Set(places).size).toBe(15);
});

test('a piece is lifted without the board under it', () => {
  const picture = { ...after('morris', ['r2c2']), lastMove: undefined };
  const { shapes, parts } = drawPicture(picture, 'board', LIGHT);
  expect(pieceOn(shapes, parts[4])).toMatchObject([{ fill: LIGHT.firstStrong }]);
});

test('a dropped mark is ringed where it lands', () => {
  const picture = { ...after('in-a-row', ['c2'], { gravity: true }), lastMove: ['0.1'] };
  expect(drawPicture(picture, 'board', LIGHT).changed).toMatchObject([{ id: '2.1' }]);
});

test('rules are written out, with each side’s own', () => {
  const data = readData({
    board: { shape: 'square', rows: 4, columns: 4, darkOnly: true },
    sides: { A: { piece: 'fox', start: ['r4c1'] }, B: { piece: 'hound', start: ['top'] } },
    moves: [
      { kind: 'step', directions: ['forward-diagonal'] },
      { kind: 'jump', side: 'A', captures: true },
    ],
    ends: [{ kind: 'reach', side: 'A' }],
  });
  expect(describeBoardGame(data)).toEqual([
    'The dark squares of a board of 4 by 4.',
    'A (the fox) starts on r4c1 and faces up; B (with the hounds) starts on the top edge and faces down.',
    'Step diagonally forward to a free square.',
    'A may also jump diagonally over an enemy (capturing it) to a free square.',
    'A wins by reaching the far edge.',
    'Whoever cannot move loses.',
  ]);
});

test.each([
  ['hexapawn', '1,2,3,1,2,3'],
  ['hex', '1,2,3,1,2,3'],
  ['kalah', 'hole 1,hole 2,hole 3,hole 1,hole 2,hole 3'],
])('%s has the numbers that its moves use, except in a node', (game, numbers) => {
  const textsAt = (scale) =>
    drawPicture(after(game, []), scale, LIGHT).shapes.flatMap(({ content }) => content ?? []);
  const isNumber = (text) => game !== 'kalah' || text.startsWith('hole');
  expect(textsAt('board').filter(isNumber).join()).toBe(numbers);
  expect(textsAt('small').filter(isNumber)).toEqual([]);
});
