import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Compass } from '../../renderer/workspaces/graph/builder/questions/compass';
import {
  stuckResults,
  withEnd,
  withEndsSwapped,
  withMove,
  withoutMove,
  withResult,
  withStuckResults,
} from '../../renderer/workspaces/graph/builder/questions/edits';
import { pictureOfMove } from '../../renderer/workspaces/graph/builder/questions/move-picture';
import { putPieces } from '../../shared/board/editing/pieces';
import { withChanges } from '../../shared/board/changes';
import { readData } from '../../shared/board/data';
import { Unfinished } from '../../shared/board/fault';
import { linksTowards } from '../../shared/board/names';
import { compileRules } from '../../shared/board/rules';
import { BOARD_GAMES } from '../../shared/games/boards';
import * as games from '../support/board-data';
import { randomBoardGames } from '../support/random-boards';

const blank = (board = games.ticTacToe.board) => readData({ board, moves: [] });
const withHands = (data, hand) => ({ ...data, sides: { A: { hand }, B: { hand } } });
const adding = (data, ...kinds) => kinds.reduce(withMove, data);

function faultIn(data) {
  try {
    compileRules(data);
  } catch (error) {
    return error;
  }
}

describe('the usual answers', () => {
  test('make tic-tac-toe, in which a full board is a draw', () => {
    expect(withEnd(adding(blank(), 'place'), 'row')).toEqual(readData(games.ticTacToe));
  });

  test('place first and move afterwards, in whatever order that is said', () => {
    const placeFirst = withHands(adding(blank(), 'place', 'fly'), 3);
    const flyFirst = adding(withHands(blank(), 3), 'fly', 'place');
    const handLast = withHands(adding(blank(), 'fly', 'place'), 3);
    for (const { sides, moves } of [placeFirst, flyFirst, handLast]) {
      expect(sides).toEqual(games.nineHoles.sides);
      expect(new Set(moves)).toEqual(new Set(games.nineHoles.moves));
    }
  });

  test('stop placing once pieces on the board are given a move, or placing is removed', () => {
    const placing = readData({ ...games.foxAndHounds(6), moves: [{ kind: 'place' }] });
    expect(withMove(placing, 'step').moves).toEqual([{ kind: 'step' }]);
    const both = adding(blank(), 'place', 'step');
    expect(withoutMove(both, 0).moves).toEqual([{ kind: 'step' }]);
    expect(withChanges(both, faultIn(both).remedies[1].changes).moves).toEqual([{ kind: 'step' }]);
  });

  test('let a blocked player lose, even if the row was given before the step', () => {
    expect(stuckResults(withMove(readData(games.ticTacToe), 'step'))).toEqual(['loss', 'loss']);
  });

  test('give a second move to the side that has none', () => {
    const data = readData({ ...games.foxAndHounds(6), moves: [{ kind: 'step', side: 'A' }] });
    expect(withMove(data, 'step').moves[1]).toEqual({ kind: 'step', side: 'B' });
  });

  test('stop placing also where the move came before the pieces', () => {
    const both = adding(blank(), 'place', 'step');
    expect(putPieces(both, [0], 0).moves).toEqual([{ kind: 'step' }]);
    expect(putPieces(withHands(both, 3), [0], 0).moves).toEqual(both.moves);
  });

  test('name both cures for endless placing, the likelier first', () => {
    const plain = faultIn(adding(blank(), 'place', 'step'));
    expect(plain.cure).toBe('Say how many each side has in hand, or do without placing.');
    const dark = faultIn(adding(blank(games.foxAndHounds(6).board), 'place', 'step'));
    expect(dark.cure).toMatch(/^Do without placing.*or say how many/);
    expect(dark.remedies[0].label).toBe('Do without placing');
  });

  test('make Hex of two joins', () => {
    const data = adding(blank(games.hex(3).board), 'place');
    expect(withEnd(withEnd(data, 'join'), 'join')).toEqual(readData(games.hex(3)));
  });

  test('let boxes score, with no other end left behind', () => {
    const data = withEnd(adding(blank(games.dotsAndBoxes(1, 1).board), 'place'), 'group');
    expect(withResult(data, 0, 'score').ends).toEqual([
      { kind: 'group', groups: 'boxes', result: 'score' },
    ]);
  });
});

test('ends change places, and having no move may differ by side', () => {
  const data = withStuckResults(withEnd(readData(games.hexapawn(3, 3)), 'out'), ['draw', 'win']);
  expect(withEndsSwapped(data, 0, 1).ends.map(({ kind }) => kind)).toEqual([
    'out',
    'reach',
    'stuck',
    'stuck',
  ]);
  expect(stuckResults(data)).toEqual(['draw', 'win']);
  expect(compileRules(data).sides.map(({ stuck }) => stuck)).toEqual(['draw', 'win']);
});

test('an edit that is taken back leaves any game as it was', () => {
  function expectKept(input) {
    const data = readData(input);
    const added = withChanges(data, [
      { path: ['ends', data.ends.length], value: { kind: 'past' } },
    ]);
    expect(withChanges(added, [{ path: ['ends', data.ends.length] }])).toEqual(data);
  }
  for (const game of BOARD_GAMES) expectKept(game.dataOf({}));
  fc.assert(fc.property(randomBoardGames, expectKept), { numRuns: 50 });
});

test('an empty game has a next step, and no error', () => {
  expect(faultIn(blank())).toBeInstanceOf(Unfinished);
});

test.each([
  ['Give each side 3 pieces', { ...games.nineHoles, sides: {} }],
  ['Add a move that places', { ...games.nineHoles, moves: [{ kind: 'fly' }] }],
  ['Ask for 3', { ...games.ticTacToe, ends: [{ kind: 'row', length: 5 }] }],
  ['Allow any direction', { ...games.muTorere, moves: [{ kind: 'step', directions: ['up'] }] }],
  ['Give each side its own pieces', { ...games.hexapawn(3, 3), shared: true }],
  ['Let any piece count', { ...games.muTorere, shared: true }],
  [
    'Do not capture',
    { ...games.hexapawn(3, 3), moves: [{ kind: 'jump', over: 'friend', captures: true }] },
  ],
  ['Give no extra move', { ...games.ticTacToe, ends: [{ kind: 'row', length: 3, again: true }] }],
  ['Keep the earlier one', { ...games.pongHauKi, ends: [{ kind: 'stuck' }, { kind: 'stuck' }] }],
  [
    'Remove this move',
    { ...games.dotsAndBoxes(1, 1), moves: [{ kind: 'place' }, { kind: 'step' }] },
  ],
  ['Leave out “r9c9”', { ...games.ticTacToe, moves: [{ kind: 'place', to: ['top', 'r9c9'] }] }],
])('the button “%s” cures its fault', (label, input) => {
  const [remedy] = faultIn(input).remedies;
  expect(remedy.label).toBe(label);
  expect(faultIn(withChanges(readData(input), remedy.changes))).toBeUndefined();
});

describe('the compass', () => {
  const compassOf = (game, rule) => new Compass(readData(game), rule);
  const offered = (compass) => compass.shortcuts().map(({ word }) => word);

  test('offers only what the board has', () => {
    const dark = compassOf(games.foxAndHounds(6), { kind: 'step' });
    expect(offered(dark)).toEqual(['any', 'forward-diagonal', 'backward-diagonal']);
    expect([dark.hasArrow('up'), dark.hasArrow('up-left')]).toEqual([false, true]);
    expect(offered(compassOf(games.muTorere, { kind: 'step' }))).toEqual([
      'any',
      'clockwise',
      'anticlockwise',
      'inward',
      'outward',
    ]);
  });

  test('adds shortcuts up, once the usual one is replaced', () => {
    const after = (directions, word) =>
      compassOf(games.ticTacToe, { kind: 'step', directions }).afterShortcut(word);
    expect(after(undefined, 'forward-diagonal')).toEqual(['forward-diagonal']);
    expect(after(['forward'], 'sideways')).toEqual(['forward', 'sideways']);
    expect(after(['any'], 'forward')).toEqual(['forward']);
    expect(after(['forward'], 'forward')).toBeUndefined();
  });

  test('turns a row’s arrows off in pairs', () => {
    const row = compassOf(games.ticTacToe, { kind: 'row', directions: ['straight'] });
    expect(row.afterArrow('up')).toEqual(['left', 'right']);
  });

  test('lights the ways that the engine moves a piece', () => {
    fc.assert(
      fc.property(randomBoardGames, (input) => {
        const { data, geometry } = compileRules(input);
        const onBoard = [...new Set(geometry.links.flat().map(({ direction }) => direction))];
        for (const move of data.moves.filter(({ kind }) => /step|capture|slide|jump/.test(kind))) {
          const compass = new Compass(data, move);
          for (const side of compass.sides) {
            const links = linksTowards({ data, geometry, side, path: [] }, move.directions);
            const lit = onBoard.filter((way) => compass.sidesGoing(way).includes(side));
            expect(new Set(lit)).toEqual(new Set(links.map(({ direction }) => direction)));
          }
        }
      }),
      { numRuns: 100 },
    );
  });
});

test('a move’s picture goes a way that the move may go', () => {
  const dark = readData(games.foxAndHounds(6));
  expect(pictureOfMove({ kind: 'step' }, dark).cells).toBe('....#.a..');
  const hound = { kind: 'step', side: 'B', directions: ['forward-diagonal'] };
  expect(pictureOfMove(hound, dark).cells).toBe('a...#....');
  expect(pictureOfMove({ kind: 'step' }, blank()).cells).toBe('...a#....');
});
