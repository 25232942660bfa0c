import { describe, expect, test } from 'vitest';
import { noProgress } from '../../../shared/core/progress';
import { findGame } from '../../../shared/games';
import { distanceAt } from '../../../shared/graph/analysis/margins';
import { solvedAt } from '../../../shared/graph/drawing/solved-position';
import { graphService } from '../../../shared/graph/service';
import { outcomeAt, solve } from '../../../shared/graph/solver/solve';

const built = (game, rules = {}, from = undefined) =>
  findGame(game).ruleSet(rules).build(from, noProgress);

function figuresOf(game) {
  const solution = solve(game, noProgress);
  const counts = { win: 0, loss: 0, draw: 0 };
  let moves = 0;
  for (const position of solution.order.all) {
    counts[outcomeAt(solution, position)]++;
    moves += solution.degree[position];
  }
  const outcome = outcomeAt(solution, game.start);
  const start = outcome === 'draw' ? outcome : `${outcome} in ${distanceAt(solution, game.start)}`;
  return { start, positions: solution.order.length, moves, outcomes: Object.values(counts) };
}

// The outcomes are the wins, the losses and the draws of the player to move. Hex of size 4 is in the benchmark.
test.each([
  ['in-a-row', {}, 'draw', 5478, 16_167, [2836, 1574, 1068]],
  ['notakto', {}, 'win in 6', 450, 1297, [377, 73, 0]],
  ['morris', {}, 'win in 9', 5390, 21_509, [2997, 1185, 1208]],
  ['morris', { diagonals: false }, 'draw', 5466, 19_325, [1994, 730, 2742]],
  ['morris', { pieces: 4 }, 'win in 11', 5716, 16_741, [3527, 2189, 0]],
  ['pong-hau-ki', {}, 'draw', 56, 76, [8, 4, 44]],
  ['mu-torere', {}, 'draw', 1180, 1920, [208, 128, 844]],
  ['hexapawn', {}, 'loss in 6', 135, 162, [55, 80, 0]],
  ['hexapawn', { rows: 4, columns: 4 }, 'win in 11', 20_286, 32_878, [8336, 11_950, 0]],
  ['dodgem', {}, 'win in 19', 1963, 5373, [1123, 840, 0]],
  ['dodgem', { size: 4 }, 'draw', 393_900, null, [209_489, 149_130, 35_281]],
  ['hare-and-hounds', {}, 'win in 23', 2116, 7274, [999, 574, 543]],
  ['hex', {}, 'win in 5', 5514, 16_167, [3401, 2113, 0]],
  ['sim', {}, 'loss in 15', 2_230_702, null, [1_722_240, 508_462, 0]],
])('%s %j is a %s', (game, rules, start, positions, moves, outcomes) => {
  const known = { start, positions, outcomes, ...(moves && { moves }) };
  expect(figuresOf(built(game, rules))).toMatchObject(known);
});

test.each([
  ['notakto', {}, 87],
  ['morris', {}, 744],
  ['morris', { diagonals: false }, 755],
  ['morris', { pieces: 4 }, 793],
  ['pong-hau-ki', {}, 30],
  ['mu-torere', {}, 86],
  ['hexapawn', {}, 71],
  ['hexapawn', { rows: 4, columns: 4 }, 10_173],
  ['dodgem', {}, 1963],
  ['hare-and-hounds', {}, 1111],
  ['hex', {}, 2781],
  ['sim', {}, 3729],
])('with symmetry, %s %j has %i positions', (game, rules, positions) => {
  expect(figuresOf(built(game, { ...rules, symmetry: true })).positions).toBe(positions);
});

test.each([
  [2, { margin: 2, distance: 12 }],
  [3, { margin: -2 }],
])('Dots and Boxes with two rows of %i has %j', (columns, known) => {
  const game = built('dots-and-boxes', { columns });
  expect(solvedAt(solve(game, noProgress), game.start)).toMatchObject(known);
});

test('misère tic-tac-toe is drawn only by beginning in the centre', () => {
  const game = built('in-a-row', { misere: true });
  const solution = solve(game, noProgress);
  const replies = game
    .moves(game.start, 0)
    .map(({ action, to }) => [action, outcomeAt(solution, to)]);
  expect(replies.filter(([, outcome]) => outcome !== 'win')).toEqual([['r2c2', 'draw']]);
});

test('too large a board is refused in the words of its options', () => {
  expect(() => built('hexapawn', { rows: 8, columns: 8 })).toThrow(
    /^The board has 64 .* smaller\.$/,
  );
});

describe('conditions', () => {
  const matching = (game, text) => {
    const open = graphService.open({ game, rules: {} }, null, noProgress);
    const { fault, count } = graphService.queries.matches(open, {
      condition: { text, claim: false },
    });
    return fault?.message ?? count;
  };

  test.each([
    ['in-a-row', 'pieces = 2', 72],
    ['in-a-row', 'pieces = 2 and r1c2 = "A" and r3c1 = "free"', 7],
    ['notakto', 'free = 7 and r2c2 = "taken"', 8],
    ['morris', 'hand = 3 and their_hand = 2 and turn = "B"', 9],
    ['mu-torere', 'generation = 2 and at_centre = "A" and at_1 = "free"', 1],
    ['hexapawn', 'generation = 3 and mine < theirs', 4],
    ['dots-and-boxes', 'pieces = 4 and score = 1 and their_score = 0', 4],
  ])('in %s, %s holds at %i positions', (game, text, count) => {
    expect(matching(game, text)).toBe(count);
  });
});

test.each([
  ['hexapawn', 'B: OOO/X../.XX', 'capture', ['r1c2×r2c1']],
  ['hexapawn', 'A: ..O/XO./...', 'complete', ['r2c1→r1c1']],
  ['hex', '.../.../...', 'centre', ['r2c2']],
  ['morris', 'B: XX./.O./...', 'block', ['r1c3']],
  ['dodgem', 'A: ..X/.../.O.', 'advance', ['r1c3→off']],
])('in %s at %s, a liking to %s chooses %j', (name, from, liking, chosen) => {
  expect(findGame(name).listing.preferences.map((each) => each.name)).toContain(liking);
  const game = built(name, {}, from);
  const moves = game.moves(game.start, game.first);
  const most = Math.max(...moves.map(({ merit }) => merit(liking)));
  expect(moves.filter(({ merit }) => merit(liking) === most).map(({ action }) => action)).toEqual(
    chosen,
  );
});
