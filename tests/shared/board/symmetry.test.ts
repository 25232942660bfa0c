import fc from 'fast-check';
import { expect, test } from 'vitest';
import { buildBoardGame, numberedGame, searchOf } from '../../../shared/board/game';
import { singlePiles } from '../../../shared/board/numbering/piles';
import { rankingOf } from '../../../shared/board/numbering/ranking';
import { compileRules } from '../../../shared/board/rules';
import { noProgress } from '../../../shared/core/progress';
import { solve } from '../../../shared/graph/solver/solve';
import * as games from '../../support/board-data';
import { expectAgreement, randomBoardGames, solveNaively } from '../../support/random-boards';

const merged = (data) =>
  buildBoardGame(compileRules(data), games.UNSEEN, { symmetry: true }, noProgress);

const stoodFor = ({ game, order }) =>
  order.all.reduce((sum, position) => sum + game.symmetries.standsFor(position), 0);

test.each([
  ['Tic-tac-toe', games.ticTacToe, 8, 765, 5478],
  ['Notakto', games.notakto, 8, 87, 450],
  ['Tapatan', games.tapatan, 8, 744, 5390],
  ['Three men’s morris', games.threeMens, 8, 755, 5466],
  ['Achi', games.achi, 8, 793, 5716],
  ['Pong Hau K’i', games.pongHauKi, 2, 30, 56],
  ['Mu Torere', games.muTorere, 16, 86, 1180],
  ['Hexapawn', games.hexapawn(3, 3), 2, 71, 135],
  ['Hexapawn, 4 by 4', games.hexapawn(4, 4), 2, 10_173, 20_286],
  ['Dodgem', games.dodgem(3), 1, 1963, 1963],
  ['Hare and Hounds', games.hareAndHounds, 2, 1111, 2116],
  ['Hex', games.hex(3), 2, 2781, 5514],
  ['Sim', games.sim(6), 720, 3729, 2_230_702],
])('%s has its known symmetries and positions', (_, data, symmetries, positions, real) => {
  const solution = solve(merged(data), noProgress);
  expect(solution.game.symmetries.count).toBe(symmetries);
  expect(solution.order.length).toBe(positions);
  expect(stoodFor(solution)).toBe(real);
});

function ranked(data) {
  const rules = compileRules(data);
  const search = searchOf(rules, { symmetry: true });
  const { stages } = search.referee;
  stages.foresee();
  const ranking = rankingOf(
    singlePiles(rules.geometry.sites.length),
    rules.data.shared,
    stages.all,
  );
  return numberedGame(search, ranking, games.UNSEEN);
}

test('with symmetry, random boards and rules agree with a naive reading', () => {
  let shrunk = 0;
  fc.assert(
    fc.property(randomBoardGames, (data) => {
      const naively = solveNaively(data, 300);
      fc.pre(naively !== null && naively.positions.size > 2);
      for (const game of [merged(data), ranked(data)]) {
        const solution = expectAgreement(game, naively);
        if (solution.order.length < naively.positions.size) shrunk++;
        // From a start that no symmetry changes, play reaches every image of what it reaches.
        if (game.symmetries.standsFor(game.start) === 1)
          expect(stoodFor(solution)).toBe(naively.positions.size);
      }
    }),
    { numRuns: 200 },
  );
  expect(shrunk).toBeGreaterThan(20);
}, 60_000);
