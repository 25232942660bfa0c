import fc from 'fast-check';
import { expect, test } from 'vitest';
import { noProgress } from '../../../shared/core/progress';
import { hasCycle } from '../../../shared/graph/analysis/finite';
import { distanceAt, marginAt } from '../../../shared/graph/analysis/margins';
import { bestPlayFrom } from '../../../shared/graph/analysis/pathways';
import { bestMoves, rankedMoves } from '../../../shared/graph/analysis/ranking';
import { trapDepthAt, trapIndex } from '../../../shared/graph/analysis/trap-index';
import { trapAt } from '../../../shared/graph/analysis/traps';
import { outcomeOfLead } from '../../../shared/graph/model/game';
import { gameWithLimit } from '../../../shared/graph/model/move-limit';
import { numberPositions } from '../../../shared/graph/model/numbering';
import { proofOf } from '../../../shared/graph/service/proofs';
import { solve } from '../../../shared/graph/solver/solve';
import { naiveMargins } from '../../support/naive';

/** Each node says who moves there, where to, and the lead if it has no move. */
function gameOf(nodes) {
  const next = (node) => [...new Set(nodes[node].moves.map((to) => to % nodes.length))];
  const side = (node) => nodes[node].side;
  const description = {
    start: 0,
    first: side(0),
    turns: {
      sideNames: ['A', 'B'],
      reportsForFirstSide: false,
      side,
      player: (n) => 'AB'[side(n)],
    },
    key: (node) => node,
    next,
    moves: (node) => next(node).map((to) => ({ to, label: `${to}`, action: '', gestures: [] })),
    finalLead: (node) => nodes[node].lead,
    ending: (node) => outcomeOfLead(nodes[node].lead),
    format: String,
    compact: String,
    parse: (text) => ({ position: Number(text) }),
  };
  return numberPositions(description, noProgress);
}

const anyNodes = fc.array(
  fc.record({
    side: fc.constantFrom(0, 1),
    lead: fc.constantFrom(-7, -2, -0.5, 0, 1, 2, 7),
    moves: fc.oneof(
      { arbitrary: fc.constant([]), weight: 1 },
      { arbitrary: fc.array(fc.nat(999), { minLength: 1, maxLength: 4 }), weight: 2 },
    ),
  }),
  { minLength: 6, maxLength: 24, size: 'max' },
);

function forRandomGames(check) {
  fc.assert(
    fc.property(anyNodes, (nodes) => {
      check(solve(gameOf(nodes), noProgress));
    }),
    { numRuns: 400 },
  );
}

function expectMinimax(solution) {
  const positions = [...solution.order.all];
  const found = positions.map((position) => ({
    margin: marginAt(solution, position),
    distance: distanceAt(solution, position),
  }));
  expect(found).toEqual(positions.map(naiveMargins(solution.game)));
}

test('margins and lengths are those of minimax, with cycles and with moves that keep the turn', () => {
  const met = new Set();
  forRandomGames((solution) => {
    expectMinimax(solution);
    const isLonger = (each) => distanceAt(solution, each) > solution.distance[each];
    met.add(`cycles ${hasCycle(solution)}, longer ${solution.order.all.some(isLonger)}`);
  });
  expect(met.size).toBe(4);
});

test('a game that runs out of moves is level', () => {
  forRandomGames(({ game }) => expectMinimax(solve(gameWithLimit(game, 3, 3), noProgress)));
});

test('best play lasts as long as is stated, and ends with the margin', () => {
  forRandomGames((solution) => {
    const { game } = solution;
    for (const position of solution.decided.all) {
      const line = bestPlayFrom(solution, position);
      const end = line.at(-1);
      const sign = game.turns.side(end) === game.turns.side(position) ? 1 : -1;
      expect(line.length - 1).toBe(distanceAt(solution, position));
      expect(sign * game.finalLead(end)).toBe(marginAt(solution, position));
      if (position !== end)
        expect(bestMoves(solution, position)).toContain(rankedMoves(solution, position)[0]);
    }
  });
});

test('a trap is as deep as its punishment is long', () => {
  forRandomGames((solution) => {
    for (const position of solution.order.all) {
      const depth = trapDepthAt(solution, position);
      expect(trapIndex(solution).depth(position)).toBe(depth);
      if (depth !== null) expect(trapAt(solution, position).punishment).toHaveLength(depth + 1);
    }
  });
});

test('the count in a proof falls with every reply', () => {
  forRandomGames((solution) => {
    const { defences } = proofOf(solution, { position: '0', side: solution.game.first });
    for (const { rows } of defences.filter(({ goal }) => goal === 'win'))
      for (const { solved, replies } of rows)
        for (const { move, answers } of replies)
          expect((answers.at(-1) ?? move).to.distance).toBeLessThan(solved.distance);
  });
});

test('a lead that the loser can put off for ever does not count', () => {
  const game = gameOf([
    { side: 0, moves: [1, 2] },
    { side: 1, moves: [], lead: -1 },
    { side: 1, moves: [0, 3] },
    { side: 0, moves: [], lead: 9 },
  ]);
  // B can always come back in place of losing by 9, so A can be sure of only 1.
  expect(marginAt(solve(game, noProgress), game.start)).toBe(1);
});
