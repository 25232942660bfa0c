import { describe, expect, test } from 'vitest';
import { buildBoardGame, estimateBoardGame, searchOf } from '../../../shared/board/game';
import { fewestByBeams, Sample } from '../../../shared/board/numbering/sampling';
import { geometryOf } from '../../../shared/board/geometry';
import { compileRules } from '../../../shared/board/rules';
import { findGame } from '../../../shared/games';
import { marginAt } from '../../../shared/graph/analysis/margins';
import { isReached } from '../../../shared/graph/solver/explore';
import { outcomeAt, solve, tally } from '../../../shared/graph/solver/solve';
import * as games from '../../support/board-data';
import { expectAgreement, solveNaively } from '../../support/random-boards';

const quiet = () => {};
const built = (data, options = {}) =>
  buildBoardGame(compileRules(data), games.UNSEEN, options, quiet);

function summary(game) {
  const solution = solve(game, quiet);
  const { win, loss, draw } = tally(solution);
  const start = `${outcomeAt(solution, game.start)} ${solution.distance[game.start]}`;
  return `${start}, ${solution.order.length} ${solution.moveCount}, ${win}/${loss}/${draw}`;
}

test.each([
  ['tic-tac-toe', games.ticTacToe, 'draw 0, 5478 16167, 2836/1574/1068'],
  ['Notakto', games.notakto, 'win 6, 450 1297, 377/73/0'],
  ['Tapatan', games.tapatan, 'win 9, 5390 21509, 2997/1185/1208'],
  ['three men’s morris', games.threeMens, 'draw 0, 5466 19325, 1994/730/2742'],
  ['Achi', games.achi, 'win 11, 5716 16741, 3527/2189/0'],
  ['Pong Hau K’i', games.pongHauKi, 'draw 0, 56 76, 8/4/44'],
  ['Mu Torere', games.muTorere, 'draw 0, 1180 1920, 208/128/844'],
  ['Hexapawn', games.hexapawn(4, 4), 'win 11, 20286 32878, 8336/11950/0'],
  ['Dodgem', games.dodgem(3), 'win 19, 1963 5373, 1123/840/0'],
  ['Hare and Hounds', games.hareAndHounds, 'win 23, 2116 7274, 999/574/543'],
  ['Hex', games.hex(3), 'win 5, 5514 16167, 3401/2113/0'],
])('%s, written as data, has its known answer', (_, data, answer) => {
  expect(summary(built(data))).toBe(answer);
});

test('Dots and Boxes, written as data, has its known margin', () => {
  const game = built(games.dotsAndBoxes(2, 2));
  expect(marginAt(solve(game, quiet), game.start)).toBe(2);
});

test.each([
  ['in-a-row', { columns: 4, gravity: true, misere: true }],
  ['in-a-row', { rows: 1, columns: 2, gravity: true }],
  ['toads', { strip: 'TTT..FFF' }],
  ['toads', { strip: 'T.TF..F', first: 'right', misere: true }],
  ['clobber', { board: 'xox/o.o/xox', first: 'right' }],
])(
  'the data of %s with %j is the same game, and agrees with the naive reading',
  (name, rules) => {
    const game = findGame(name);
    const data = game.dataOf(rules);
    expect(summary(built(data))).toBe(summary(game.ruleSet(rules).build(undefined, quiet)));
    expectAgreement(built(data), solveNaively(data, 10_000));
  },
  30_000,
);

test('Clobber is played on a board with more squares than a mask has', () => {
  const board = ['xo.....', ...Array(5).fill('.......'), '.....ox'].join('/');
  const game = findGame('clobber').ruleSet({ board }).build(undefined, quiet);
  expect(game.moves(game.start, 0).map(({ action }) => action)).toEqual(['r1c1→r1c2', 'r7c7→r7c6']);
});

test('a typed piece with a gap under it is not taken for another position', () => {
  const game = built(games.withGravity(3, 3, 3));
  expect(game.format(game.parse('.../X../...').position)).toBe('.../X../...');
});

test('Nine Holes, where a piece goes anywhere and no diagonal counts, is a draw', () => {
  const game = built(games.nineHoles);
  const solution = expectAgreement(game, solveNaively(games.nineHoles, 6000));
  expect(outcomeAt(solution, game.start)).toBe('draw');
}, 30_000);

test('Fox and Hounds agrees with the naive reading', () => {
  const data = games.foxAndHounds(4);
  expectAgreement(built(data), solveNaively(data));
});

test('the last of 32 sites is used like any other', () => {
  const data = {
    board: { shape: 'square', rows: 8, columns: 8, darkOnly: true },
    sides: { A: { start: ['r8c7'] }, B: { start: ['r5c8'] } },
    moves: ['step', 'capture', 'jump'].map((kind) => ({
      kind,
      to: ['row5', 'row6', 'row7', 'row8'],
    })),
    ends: [{ kind: 'reach', side: 'B', sites: ['r8c7'] }],
  };
  expectAgreement(built(data), solveNaively(data));
});

describe('geometry', () => {
  const groupsOn = (board) => {
    const { sites, groups } = geometryOf({ playOn: 'points', ...board });
    return [sites.length, groups.triangles.length, groups.boxes.length];
  };

  test('counts the sites, the triangles and the boxes', () => {
    expect(groupsOn(games.sim(6).board)).toEqual([15, 20, 0]);
    expect(groupsOn(games.dotsAndBoxes(2, 3).board)).toEqual([17, 0, 6]);
    expect(groupsOn(games.hex(3).board)).toEqual([9, 8, 0]);
  });

  test('a row follows a drawn line round a corner, and two lines that run straight on', () => {
    const rowsAlong = (lines) => {
      const points = [
        [0, 0],
        [1, 0],
        [2, 0],
        [1, 1],
      ].map(([x, y], index) => ({ name: 'abcd'[index], x, y }));
      const board = { shape: 'points', points, lines: lines.map((line) => Array.from(line)) };
      return compileRules({ ...games.ticTacToe, board }).sides[0].goals[0].groups;
    };
    expect(rowsAlong(['abd'])).toEqual([0b1011]);
    expect(rowsAlong(['ab', 'bc', 'bd'])).toEqual([0b0111]);
  });
});

describe('a position’s text', () => {
  const mill = {
    ...games.tapatan,
    moves: [...games.tapatan.moves, { kind: 'jump', captures: true }],
  };
  const reread = (data, text) => {
    const game = built(data);
    return game.format(game.parse(text).position);
  };

  test.each([
    [games.ticTacToe, ' x-- | _o_ | … ', 'X../.O./...'],
    [games.ticTacToe, 'B: X........', 'X../.../...'],
    [games.hexapawn(3, 3), 'b ooo/x../.xx', 'B: OOO/X../.XX'],
    [games.hexapawn(3, 3), 'OOO/.../XXX', 'A: OOO/.../XXX'],
    [mill, 'B: X../.../... Hands: 2, 3', 'B: X../.../... hands 2-3'],
    [games.dotsAndBoxes(1, 1), 'B XXXX 0–1', 'B: XXXX scores 0-1'],
    [games.dotsAndBoxes(1, 1), 'B X...', 'B: X... scores 0-0'],
  ])('is read however it is typed: %#', (data, typed, text) => {
    expect(reread(data, typed)).toBe(text);
  });

  test.each([
    [games.ticTacToe, 'X../...', 'it has 6 sites, and the board has 9'],
    [games.ticTacToe, 'X.../../...', 'row 1 is not as long'],
    [games.ticTacToe, 'XQ./.../...', '“Q” is not X, O or a dot'],
    [games.ticTacToe, 'X0./.../...', '“0” is not X, O or a dot'],
    [games.ticTacToe, 'XX./.../...', 'one of them has too many pieces'],
    [games.ticTacToe, 'A: X../.../...', 'it is B’s turn'],
    [games.ticTacToe, '.../.../... 1-0', 'no use for “1-0”'],
    [games.notakto, 'XO./.../...', '“O” is not X or a dot'],
    [games.tapatan, 'A: XXO/XXO/...', 'A has only 3 pieces to place'],
    [mill, 'B: X../.../...', 'how many pieces are in hand'],
    [mill, 'B: X../.../... hands 4-3', 'A has at most 3 pieces in hand'],
    [games.dotsAndBoxes(1, 1), 'B XXXX', 'does not give the scores'],
  ])('is refused with its cause: %#', (data, typed, cause) => {
    expect(() => reread(data, typed)).toThrow(cause);
  });

  test('that the start never reaches keeps its moves, and can be a start', () => {
    const data = games.hexapawn(3, 3);
    const from = 'B: O.O/XXX/X..';
    const game = built(data);
    const { position } = game.parse(from);
    expect(isReached(solve(game, quiet), position)).toBe(false);
    expect(game.moves(position, 1).map(({ action }) => action)).toEqual(['r1c1×r2c2', 'r1c3×r2c2']);
    const part = built(data, { from });
    expect([part.format(part.start), part.first]).toEqual([from, 1]);
  });
});

test('a move is named for what it does', () => {
  const labels = (data, text) => {
    const game = built(data);
    return game
      .moves(game.parse(text).position, 0)
      .map(({ label, action }) => `${label} (${action})`);
  };
  expect(labels(games.dodgem(3), 'A: ..X/..O/...')).toEqual([
    'leave the board from r1c3 (r1c3→off)',
  ]);
  expect(labels(games.toadsAndFrogs('TF.'), 'XO.')).toEqual(['jump from r1c1 to r1c3 (r1c1→r1c3)']);
  expect(labels(games.dotsAndBoxes(1, 1), 'B: XXX.')).toEqual([
    'draw r2c1-r2c2, for 1 point (r2c1-r2c2)',
  ]);
});

describe('the estimate', () => {
  const positions = (data, options) => estimateBoardGame(compileRules(data), options).positions;
  const onFive = (length) => ({ ...games.withGravity(5, 5, length), moves: [{ kind: 'place' }] });

  test('is close where pieces are only placed, and so refuses a hopeless game at once', () => {
    expect(positions(games.hex(4))).toBe(10_165_779);
    expect(positions(onFive(4))).toBeGreaterThan(1e11);
  });

  test('is exact for a game that is soon over, however large its board', () => {
    expect(positions(onFive(1))).toBe(26);
    expect(built(onFive(1)).size).toBe(26);
  });

  const refusal = (data) => estimateBoardGame(compileRules(data)).hopeless;

  test('is exact for a small game with moving pieces', () => {
    expect(positions(games.hexapawn(4, 4))).toBe(20_286);
  });

  test('refuses twelve against twelve without listing them, and gives a cure', () => {
    expect(refusal(games.draughts).cure).toMatch(/a smaller board, or fewer pieces/);
  });

  test('refuses a game in which random games meet few of the positions', () => {
    expect(refusal(games.hexapawn(5, 6))).toBeDefined();
  });

  test('refuses no game that fits', () => {
    expect(refusal(games.foxAndHounds(8))).toBeUndefined();
    expect(refusal(games.hexapawn(5, 5))).toBeUndefined();
  });

  test.each([
    [games.hexapawn(4, 4), 20_286],
    [games.dodgem(4), 393_900],
    [games.withGravity(4, 5, 4), 3_945_711],
  ])('from random play is below the true count, and not far below: %#', (data, count) => {
    const fewest = new Sample(searchOf(compileRules(data), {})).fewestAfter(160_000);
    expect(fewest).toBeLessThan(count);
    expect(fewest).toBeGreaterThan(count / 20);
    const byBeams = fewestByBeams(searchOf(compileRules(data), {}), 200_000);
    expect(byBeams).toBeLessThan(count);
    expect(byBeams).toBeGreaterThan(count / 4);
  });

  test('allows for symmetry', () => {
    expect(positions(games.sim(7))).toBeGreaterThan(2e9);
    expect(positions(games.sim(7), { symmetry: true })).toBeLessThan(2e7);
  });
});
