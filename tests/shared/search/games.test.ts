import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Fraction } from '../../../shared/core/fraction';
import { noProgress } from '../../../shared/core/progress';
import { evaluationHelp, evaluationOf } from '../../../shared/graph/analysis/evaluation';
import { findFooling } from '../../../shared/graph/analysis/fooled';
import { gameSpace, starterOf } from '../../../shared/graph/analysis/game-space';
import { sightedChoices } from '../../../shared/graph/analysis/opponent';
import { numberWithMover } from '../../../shared/graph/model/with-mover';
import { outcomeAt, resultOfMove } from '../../../shared/graph/solver/solve';
import { DepthFirstSearch } from '../../../shared/search/depth-first';
import { orderingOf } from '../../../shared/search/ordering';
import { searchSettingsSchema } from '../../../shared/search/settings';
import { strategicService } from '../../../shared/strategic/service';
import { drawnSearch } from '../../../shared/strategic/service/search';
import { foldsFrom } from '../../../shared/study/strategic-state';
import { anyGraph } from '../../support/games';

const WIN = 1000;
const EVALUATION = '(moves - 2) / generation';
const evaluate = ({ degree, generation }, at) => (degree[at] - 2) / generation[at];
const anyDepth = fc.integer({ min: 1, max: 5 });

/** Negamax on the game's own moves, which remembers nothing. With `cuts`, it is alpha-beta. */
function naive(solution, start, depth, cuts = false) {
  const { game } = solution;
  const counts = { nodes: 0, leaves: 0 };
  function search(at, left, alpha, beta) {
    counts.nodes++;
    const moves = game.moves(at, 0).map(({ to }) => to);
    if (moves.length === 0 || left === 0) {
      counts.leaves++;
      const ending = { win: WIN, draw: 0, loss: -WIN }[game.ending(at)];
      return { value: moves.length === 0 ? ending : evaluate(solution, at) };
    }
    const values = [];
    for (const to of moves) {
      const keepsTurn = game.turns && game.turns.side(to) === game.turns.side(at);
      const value = keepsTurn
        ? search(to, left - 1, alpha, beta).value
        : -search(to, left - 1, -beta, -alpha).value;
      values.push(value);
      alpha = Math.max(alpha, value);
      if (cuts && alpha >= beta) break;
    }
    const value = Math.max(...values);
    return { value, best: moves.filter((_, index) => values[index] === value) };
  }
  return { ...search(start, depth, -Infinity, Infinity), ...counts };
}

const open = (game, rules = {}, more = {}) =>
  strategicService.open({ game, rules, searchFrom: '', ...more }, 2 ** 32, noProgress);

test('a search of any game, with cycles and extra turns, has a naive one’s value and counts', () => {
  const anyAlgorithm = fc.constantFrom('minimax', 'alpha-beta');
  fc.assert(
    fc.property(anyGraph, anyDepth, anyAlgorithm, (solution, depth, algorithm) => {
      const { game } = solution;
      const space = gameSpace(solution, numberWithMover(game.start, starterOf(game)), EVALUATION);
      const settings = { algorithm, depth, cutsOnTies: true };
      const ordering = orderingOf(space, 'given', noProgress);
      const found = new DepthFirstSearch(space, settings, ordering, noProgress).run();
      const { nodes, leaves } = naive(solution, game.start, depth, algorithm === 'alpha-beta');
      expect([found.nodes, found.leaves]).toEqual([BigInt(nodes), BigInt(leaves)]);
      const value = found.value.rank * WIN || found.value.amount.valueOf();
      expect(value).toBeCloseTo(naive(solution, game.start, depth).value);
    }),
  );
});

test('the passes find the very positions at which a search from each one errs', () => {
  fc.assert(
    fc.property(anyGraph, anyDepth, (solution, depth) => {
      const blundersAt = (at) =>
        Array.from(solution.order.all)
          .filter((from) => solution.degree[from] > 0)
          .map((from) => ({ from, to: naive(solution, from, at).best[0] }))
          .filter(({ from, to }) => resultOfMove(solution, from, to) !== outcomeAt(solution, from));
      const fooling = findFooling(solution, evaluationOf(solution, EVALUATION), depth);
      expect(fooling.blunders).toEqual(blundersAt(depth));
      const counts = fooling.counts.map((_, index) => blundersAt(index + 1).length);
      expect(fooling.counts).toEqual(counts);
      expect(fooling.safeDepth).toBe(counts.indexOf(0) + 1);
    }),
    { numRuns: 300 },
  );
});

test('the opponent with an evaluation chooses among the search’s best moves', () => {
  fc.assert(
    fc.property(anyGraph, anyDepth, (solution, depth) => {
      for (const from of solution.order.all.filter((at) => solution.degree[at] > 0)) {
        const { value, best } = naive(solution, from, depth);
        const choices = sightedChoices(solution, from, depth, EVALUATION);
        // Of the wins that it sees, it takes only the fastest.
        if (value === WIN) expect(best).toEqual(expect.arrayContaining(choices));
        else expect(new Set(choices)).toEqual(new Set(best));
      }
    }),
  );
});

test('open lines give the textbook’s values for the first move of tic-tac-toe', () => {
  const { solution, root } = open('in-a-row').searched;
  const space = gameSpace(solution, root, 'lines - their_lines');
  const values = space.children(root).map((child) => space.show(space.evaluate(child)));
  expect(values.join(' ')).toBe('3 2 3 2 4 2 3 2 3');
});

test('in an evaluation a condition counts 1, what is absent counts 0, and a fault has its place', () => {
  const { solution } = open('in-a-row').searched;
  const atStart = (text) => evaluationOf(solution, text)(solution.game.start);
  expect(atStart('2 * draw + (free = 9) / 3')).toEqual(new Fraction(7, 3));
  expect(atStart('distance + 5')).toEqual(new Fraction(0));
  expect(atStart('sqrt(2)')).toEqual(new Fraction(1_414_214, 1_000_000));
  expect(evaluationHelp(solution, '1 + turn').fault).toMatchObject({ from: 4, to: 8 });
});

test.each([
  ['in-a-row', {}, { searchFrom: 'B X../.../...' }],
  ['in-a-row', { symmetry: true, misere: true }, {}],
  ['chopsticks', { transfers: true, overflow: 'rollover' }, {}],
  ['chopsticks', { moveLimit: 6 }, {}],
  ['domineering', { first: 'right' }, {}],
  ['dots-and-boxes', { rows: 1, columns: 2 }, {}],
  ['chomp', {}, {}],
])('the top of %s %j has its states’ moves, players and true values', (game, rules, more) => {
  const { tree, searched } = open(game, rules, more);
  const { solution, root } = searched;
  const space = gameSpace(solution, root);
  const states = [root];
  for (const { id, set, payment, children } of tree.nodes) {
    const state = states[id];
    const found = set
      ? [['max', 'min'][set.player], children.length]
      : [payment.payoffs[0].valueOf(), payment.name.startsWith('Cut short')];
    const expected = set
      ? [space.role(state), space.children(state).length]
      : [space.truth(state).amount.valueOf(), space.role(state) !== 'end'];
    expect(found).toEqual(expected);
    for (const child of children) states[child.id] = space.children(state)[child.action];
  }
  const { examples } = evaluationHelp(solution, '');
  for (const { text } of examples) expect(evaluationHelp(solution, text).fault).toBeNull();
});

test.each(['in-a-row', 'nim', 'chomp'])(
  'nothing offered for %s reads the solved answer',
  (game) => {
    const { examples, completions } = evaluationHelp(open(game).searched.solution, '');
    const offered = [...examples.map(({ text }) => text), ...completions.map(({ name }) => name)];
    expect(offered).toContain('moves');
    expect(offered.join(' ')).not.toMatch(/\b(win|loss|draw|safe|distance|grundy|trap)\b/);
  },
);

test('a win or a loss is never written as a bound', () => {
  const settings = searchSettingsSchema.parse({ depth: 4, evaluation: 'moves' });
  const game = open('in-a-row', {}, { searchFrom: 'XO./.X./...' });
  const { trace } = drawnSearch(game, settings, { ...foldsFrom(0), levels: 4 });
  const values = Array.from(trace.everyMark(), ([, { value = '' }]) => value);
  expect(new Set(values.filter((value) => /win|loss/.test(value)))).toEqual(new Set(['win']));
});

test.each([
  ['2,4', '', /^Winning counts 1.* loses\.$/],
  ['3,4,5', '', /Only 4 moves can be unfolded\.$/],
  ['3,4,5', 'B 2,1,0', /^Searched from B 2,1,0\..* loses\.$/],
])('Nim %s from “%s” says that its tree is cut short only if it is', (heaps, searchFrom, words) => {
  expect(open('nim', { heaps }, { searchFrom }).overview.words).toMatch(words);
});
