import { describe, expect, test } from 'vitest';
import { noProgress } from '../../../shared/core/progress';
import { LIGHT } from '../../../shared/figure/palette';
import { drawPicture, pictureSize } from '../../../shared/figure/pictures';
import { marksPicture } from '../../../shared/figure/pictures/board/layout';
import { withoutPlayers } from '../../../shared/figure/pictures/picture';
import { findGame, GAMES } from '../../../shared/games';

/** The pictures after each of a game's first few moves. */
function opening(id, rules = {}) {
  const game = findGame(id).ruleSet(rules).build(undefined, noProgress);
  const pictures = [];
  let position = game.start;
  for (let step = 0; step < 3; step++) {
    const side = game.turns?.side(position) ?? step % 2;
    const move = game.moves(position, side).at(0);
    if (!move) break;
    const before = game.picture(position, side);
    position = move.to;
    const after = game.picture(position, game.turns?.side(position) ?? 1 - side);
    pictures.push({ ...after, before, lastMove: move.gestures[0] });
  }
  return pictures;
}

describe.each(GAMES.map(({ listing }) => listing.name))('%s', (id) => {
  test.each(['small', 'large', 'board'])('keeps one size, drawn %s', (scale) => {
    const pictures = opening(id);
    const { width, height } = pictureSize(pictures[0].before, scale);
    for (const picture of pictures)
      expect(pictureSize(picture, scale)).toMatchObject({ width, height });
  });

  test('marks its first move', () => {
    const [picture] = opening(id);
    const count = (each) => JSON.stringify(drawPicture(each, 'small', LIGHT).shapes).length;
    expect(count(picture)).toBeGreaterThan(count({ ...picture, lastMove: undefined }));
  });
});

test('tic-tac-toe is square', () => {
  const rows = ['X..', '.O.', '...'];
  const { width, height } = pictureSize(marksPicture(rows), 'small');
  expect(width).toBe(height);
});

test('what was taken is shown by its heap, wherever sorting has put that', () => {
  const nim = (...heaps) => ({ kind: 'heaps', piece: 'counter', heaps, longest: 5 });
  const picture = { ...nim(1, 3, 4), before: nim(3, 4, 5), lastMove: ['2.1'] };
  const { ghosts, parts } = drawPicture(picture, 'large', LIGHT);
  expect(ghosts.map(({ y }) => y)).toEqual(Array(4).fill(parts[0].y));
});

describe('hands', () => {
  const hands = (mover, ...held) => ({
    kind: 'hands',
    fingers: 5,
    players: held.map((each, side) => ({ name: 'AB'[side], side, hands: each })),
    mover,
    over: false,
    sorted: true,
  });
  const leftmost = (picture) =>
    drawPicture(picture, 'small', LIGHT).parts.sort((a, b) => a.x - b.x)[0].name;

  test('stay on their own side, unless the players are not known', () => {
    const picture = hands(1, [1, 1], [2, 3]);
    expect(leftmost(picture)).toMatch(/^A’s/);
    expect(leftmost(withoutPlayers(picture))).toBe('The player to move’s hand 1, 2 fingers');
    const drawn = JSON.stringify(drawPicture(withoutPlayers(picture), 'small', LIGHT).shapes);
    expect(drawn).not.toMatch(new RegExp(`${LIGHT.firstSoft}|${LIGHT.secondSoft}`));
  });

  test('mark the one that was hit, wherever sorting has put it', () => {
    const before = hands(0, [2, 2], [1, 2]);
    const picture = { ...hands(1, [2, 2], [2, 3]), before, lastMove: ['0.0', '1.0'] };
    expect(drawPicture(picture, 'small', LIGHT).changed).toMatchObject([{ id: '1.1' }]);
  });
});
