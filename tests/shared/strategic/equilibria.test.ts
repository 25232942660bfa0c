import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import Fraction from 'fraction.js';
import { describe, expect, test } from 'vitest';
import { noProgress } from '../../../shared/core/progress';
import { seededRandom } from '../../../shared/core/random';
import { iteratedDominance } from '../../../shared/strategic/analysis/equilibria/dominance';
import { payoffTable } from '../../../shared/strategic/analysis/normal-form';
import { strategicService } from '../../../shared/strategic/service';
import { equilibriaOf } from '../../../shared/strategic/service/equilibria';
import { anyTree, builtIn, everyStrategy, fromText, payoffsOf } from '../../support/trees';

const { queries, exactEquilibria } = strategicService;
const REDUCED = { reduced: true };

/** From the two players' payoffs, each by row and column. */
function matrix(first, second) {
  const cells = first[0].flatMap((_, j) => first.map((row, i) => `${row[j]} ${second[i][j]}`));
  return fromText(
    `NFG 1 R "" { "R" "C" } { ${first.length} ${first[0].length} } ${cells.join(' ')}`,
  );
}
const mixesOf = (open) =>
  exactEquilibria(open)
    .all.map(({ mix }) => mix.join(' | '))
    .sort();

// Slow and plain on purpose: a corner is where enough of the inequalities are tight.

function* choices(count, items) {
  if (count === 0) yield [];
  else
    for (const [index, item] of items.entries())
      for (const rest of choices(count - 1, items.slice(index + 1))) yield [item, ...rest];
}

function solveEquations(equations) {
  const rows = equations.map((row) => row.map((entry) => new Fraction(entry)));
  for (const column of rows.keys()) {
    const found = rows.findIndex((row, index) => index >= column && !row[column].equals(0));
    if (found < 0) return null;
    const [pivot] = rows.splice(found, 1);
    const unit = pivot.map((entry) => entry.div(pivot[column]));
    for (const [index, row] of rows.entries())
      rows[index] = row.map((entry, j) => entry.sub(row[column].mul(unit[j])));
    rows.splice(column, 0, unit);
  }
  return rows.map((row) => row.at(-1));
}

const dot = (row, mix) =>
  row.reduce((sum, entry, i) => sum.add(mix[i].mul(entry)), new Fraction(0));
const transposed = (rows) => rows[0].map((_, j) => rows.map((row) => row[j]));

/** `theirs` is by the other's strategy. The unknowns are the probabilities, and the other's best payoff. */
function naiveCorners(theirs) {
  const [own] = theirs;
  const tight = [
    ...own.map((_, i) => [...own.map((_, j) => Number(i === j)), 0, 0]),
    ...theirs.map((row) => [...row, -1, 0]),
  ];
  return [...choices(own.length, tight)].flatMap((chosen) => {
    const solution = solveEquations([...chosen, [...own.map(() => 1), 0, 1]]);
    const mix = solution?.slice(0, -1);
    const isFeasible =
      mix?.every((p) => p.gte(0)) && theirs.every((row) => dot(row, mix).lte(solution.at(-1)));
    return isFeasible
      ? [{ mix, best: theirs.map((row) => dot(row, mix).equals(solution.at(-1))) }]
      : [];
  });
}

function naiveEquilibria(first, second) {
  const replies = (own, other) => own.mix.every((p, i) => p.equals(0) || other.best[i]);
  const columns = naiveCorners(first);
  const pairs = naiveCorners(transposed(second)).flatMap((x) =>
    columns.filter((y) => replies(x, y) && replies(y, x)).map((y) => [x, y]),
  );
  const texts = pairs.map((pair) =>
    pair.map(({ mix }) => mix.map((p) => p.toFraction())).join(' | '),
  );
  return [...new Set(texts)].sort();
}

const anyPayoffs = fc
  .tuple(fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: 4 }), fc.boolean())
  .chain(([rows, columns, zeroSum]) => {
    const exactly = (item, length) => fc.array(item, { minLength: length, maxLength: length });
    const table = exactly(exactly(fc.integer({ min: -1, max: 2 }), columns), rows);
    return fc
      .tuple(table, table)
      .map(([first, second]) => [
        first,
        zeroSum ? first.map((row) => row.map((each) => -each)) : second,
      ]);
  });

describe('matrices', () => {
  test.each([
    ['prisoners-dilemma', ['0,1 | 0,1']],
    ['battle-of-the-sexes', ['0,1 | 0,1', '1,0 | 1,0', '3/5,2/5 | 2/5,3/5']],
    ['chicken', ['0,1 | 1,0', '1,0 | 0,1', '8/9,1/9 | 8/9,1/9']],
    ['stag-hunt', ['0,1 | 0,1', '1,0 | 1,0', '3/4,1/4 | 3/4,1/4']],
    ['matching-pennies', ['1/2,1/2 | 1/2,1/2']],
    ['rock-paper-scissors', ['1/3,1/3,1/3 | 1/3,1/3,1/3']],
    ['price-war', ['1,0,0 | 1,0,0']],
  ])('%s has its known equilibria', (name, known) => {
    expect(mixesOf(builtIn(name))).toEqual(known);
  });

  test('small degenerate games agree with a naive enumeration', () => {
    fc.assert(
      fc.property(anyPayoffs, ([first, second]) => {
        const open = matrix(first, second);
        expect(mixesOf(open)).toEqual(naiveEquilibria(first, second));
        expect(exactEquilibria(open).complete).toBe(true);
      }),
      { numRuns: 200 },
    );
  });

  test('coordinating on one of n has an equilibrium for every set of them', () => {
    const identity = Array.from({ length: 7 }, (_, i) =>
      Array.from({ length: 7 }, (_, j) => Number(i === j)),
    );
    expect(mixesOf(matrix(identity, identity))).toHaveLength(2 ** 7 - 1);
  });

  test('a continuum is grouped', () => {
    const report = queries.treeEquilibria(
      matrix(
        [
          [1, -1],
          [0, 0],
        ],
        [
          [1, -1],
          [2, 2],
        ],
      ),
      {},
    );
    expect(report.verdict).toBe('Infinitely many equilibria, of which 3 are extreme.');
    expect(report.rows.map(({ continuum }) => continuum)).toEqual([null, 1, 1]);
  });

  test.each([0, 20])(
    'a large game has one, and its list is called incomplete: noise %i',
    (noise) => {
      const random = seededRandom(7);
      const table = (cell) =>
        Array.from({ length: 45 }, (_, i) => Array.from({ length: 45 }, (_, j) => cell(i, j)));
      const first = table(() => Math.floor(100 * random()));
      const second = table((i, j) => Math.floor(noise * random()) - first[i][j]);
      const open = matrix(first, second);
      const { complete, all } = exactEquilibria(open);
      const [x, y] = all[0].mix.map((mix) => mix.map((p) => new Fraction(p)));
      expect(first.every((row) => dot(row, y).lte(all[0].payoffs[0]))).toBe(true);
      expect(transposed(second).every((column) => dot(column, x).lte(all[0].payoffs[1]))).toBe(
        true,
      );
      expect(complete).toBe(false);
      expect(queries.treeEquilibria(open, {}).extent).toContain('the list is not complete');
    },
  );

  test('three players have their pure equilibria, and are told that mixed ones were not sought', () => {
    const agree = fromText('NFG 1 R "" { "A" "B" "C" } { 2 2 2 } { { "" 1 1 1 } } 1 0 0 0 0 0 0 1');
    expect(mixesOf(agree)).toEqual(['0,1 | 0,1 | 0,1', '1,0 | 1,0 | 1,0']);
    expect(queries.treeSolution(agree, {})).toMatchObject({
      verdict: '2 pure equilibria.',
      paragraphs: [expect.any(String), expect.stringContaining('mixed equilibria were not sought')],
    });
  });
});

describe('teaching', () => {
  test('a strategy can be dominated by a mix alone', () => {
    const open = matrix(
      [
        [3, 0],
        [0, 3],
        [1, 1],
      ],
      [
        [0, 1],
        [1, 0],
        [5, 0],
      ],
    );
    const { steps, conclusion } = queries.treeDominance(open, REDUCED);
    expect(steps).toMatchObject([{ player: 0, strategy: 2, by: [0, 1] }]);
    expect(steps[0].words.replaceAll('\u00a0', ' ')).toContain(
      'a mix of 1 (1/2) and 2 (1/2) does better against all that is left: 3/2 > 1 and 3/2 > 1',
    );
    expect(conclusion).toContain('Nothing more');
  });

  test('no equilibrium plays a strategy that is removed', () => {
    fc.assert(
      fc.property(anyPayoffs, (payoffs) => {
        const open = matrix(...payoffs);
        const removals = iteratedDominance(payoffTable(open.tree, true, noProgress), noProgress);
        for (const { mix } of exactEquilibria(open).all)
          expect(removals.filter(({ player, strategy }) => mix[player][strategy] !== '0')).toEqual(
            [],
          );
      }),
    );
  });

  test('the curves turn, and the envelope bends, where a player is indifferent', () => {
    const { curves, envelope } = queries.treeReplies(builtIn('battle-of-the-sexes'), REDUCED);
    expect(curves[0].corners).toEqual([
      [0, 0],
      [0.4, 0],
      [0.4, 1],
      [1, 1],
    ]);
    expect(curves[1].words.replaceAll('\u00a0', ' ')).toContain(
      '2p + 0(1 − p) = 0p + 3(1 − p). That gives p = 3/5.',
    );
    expect(envelope.words).toContain('Football from 0 to 3/5 and Opera from 3/5 to 1');
    expect(queries.treeReplies(builtIn('prisoners-dilemma'), REDUCED).curves[0].words).toContain(
      'Defect is always better',
    );
  });
});

describe('trees', () => {
  const under = (node) => [node, ...node.children.flatMap(under)];
  const isSubgame = (node) => {
    const inside = new Set(under(node));
    return [...inside].every(
      ({ set }) => !set || set.player < 0 || set.nodes.every((each) => inside.has(each)),
    );
  };

  /** By trying every pure strategy from a node on. */
  function holdsFrom(tree, node, behaviour) {
    const part = {
      ...tree,
      nodes: [node],
      sets: [...new Set(under(node).flatMap(({ set }) => set ?? []))],
    };
    return payoffsOf(part, behaviour).every((payoff, player) =>
      everyStrategy(part, player, false).every((strategy) => {
        const changed = (set, action) =>
          set.player === player ? Number(strategy.get(set) === action) : behaviour(set, action);
        return payoffsOf(part, changed)[player].lte(payoff);
      }),
    );
  }
  const isPerfect = (tree, behaviour) =>
    tree.nodes.filter(isSubgame).every((node) => holdsFrom(tree, node, behaviour));

  test('each is an equilibrium and is rightly marked, and two players always have a perfect one', () => {
    fc.assert(
      fc.property(fc.oneof(anyTree(), anyTree(), anyTree(2)), (open) => {
        const { tree, overview } = open;
        fc.pre(overview.perfectRecall);
        const { all } = equilibriaOf(open);
        for (const { play, threat } of all.slice(0, 6).concat(all.slice(6).slice(-2))) {
          const behaviour = (set, action) => play.get(set)[action];
          expect(holdsFrom(tree, tree.nodes[0], behaviour)).toBe(true);
          expect(threat === null).toBe(isPerfect(tree, behaviour));
        }
        if (tree.players.length <= 2) expect(all[0].threat).toBeNull();
      }),
      { numRuns: 60 },
    );
  });

  test('with perfect information and ties, every pure perfect one is listed', () => {
    const open = fromText(`EFG 2 R "" { "A" "B" "C" } ""
p "" 1 1 "" { "l" "r" } 0
p "" 2 1 "" { "a" "b" } 0  t "" 1 "" { 2 1 0 }  t "" 2 "" { 0 1 0 }
p "" 3 1 "" { "c" "d" } 0  t "" 3 "" { 2 0 5 }  t "" 4 "" { 1 0 5 }`);
    const { rows } = queries.treeEquilibria(open, {});
    expect(
      rows
        .filter((row) => row.subgamePerfect)
        .map(({ plays }) => plays.join(''))
        .sort(),
    ).toEqual(['lac', 'lad', 'rac', 'rbc', 'rbd']);
  });

  test('a threat that is not credible is named with its subgame', () => {
    const open = builtIn('entry-deterrence');
    expect(queries.treeEquilibria(open, {}).rows.map((row) => row.subgamePerfect)).toEqual([
      true,
      false,
      false,
    ]);
    expect(queries.treeEquilibrium(open, { index: 1, ...REDUCED }).threat).toEqual({
      node: 1,
      words: expect.stringMatching(
        /after Enter.*Incumbent threatens Fight.*would get −1\. With Share, Incumbent could get 1/,
      ),
    });
  });

  test('play is worked out off the path, and sets keep their file’s numbers', () => {
    const open = fromText(`EFG 2 R "" { "A" "B" } ""
p "" 1 4 "" { "stop" "go" } 0  t "" 1 "" { 9 -9 }
p "" 1 2 "" { "H" "T" } 0
p "" 2 7 "" { "h" "t" } 0  t "" 2 "" { 4 -4 }  t "" 3 "" { 0 0 }
p "" 2 7 0  t "" 3  t "" 4 "" { 1 -1 }`);
    expect(exactEquilibria(open).all[0]).toMatchObject({
      subgamePerfect: true,
      behaviour: { '1:4': ['1', '0'], '1:2': ['1/5', '4/5'], '2:7': ['1/5', '4/5'] },
    });
    expect(queries.treeSolution(open, {}).table.rows[1][1]).toContain('H 1/5, T 4/5');
  });

  test('beliefs follow Bayes’s rule: when most are weak, beer leaves the receiver in doubt', () => {
    const open = builtIn('beer-quiche', { strong: 20 });
    expect(queries.treeEquilibrium(open, { index: 0, ...REDUCED }).table.rows).toEqual([
      ['Sender, strong', 'Beer', ''],
      ['Sender, weak', 'Beer 1/4, Quiche 3/4', ''],
      [
        'Receiver, sees beer',
        'Duel 1/2, Leave 1/2',
        '1/2 after Strong, Beer; 1/2 after Weak, Beer',
      ],
      ['Receiver, sees quiche', 'Duel', '1 after Weak, Quiche'],
    ]);
  });
});

const matrices = process.env.PLYSCOPE_NFG;
const trees = process.env.PLYSCOPE_EFG;
const opening = (folder, name) =>
  fromText(fs.readFileSync(path.join(folder, name), 'latin1'), name);
const expectedIn = (folder) =>
  Object.entries(JSON.parse(fs.readFileSync(path.join(folder, 'expected.json'), 'utf8')));

test.skipIf(!matrices)('Gambit’s matrices agree with an independent solver', () => {
  for (const [name, known] of expectedIn(matrices))
    expect(mixesOf(opening(matrices, name)), name).toEqual(
      known.map((mix) => mix.join(' | ')).sort(),
    );
});

test.skipIf(!matrices)('Leduc poker has its known value', () => {
  const { value } = queries.treeValue(opening(matrices, 'leduc_poker.efg'), {});
  expect(new Fraction(value).valueOf()).toBeCloseTo(-0.0856064241, 9);
});

test.skipIf(!trees)(
  'each of Gambit’s trees for two with perfect recall has a perfect equilibrium',
  () => {
    const wanted = expectedIn(trees).filter(([, each]) => each.players === 2 && each.perfectRecall);
    expect(wanted.length).toBeGreaterThan(60);
    for (const [name] of wanted)
      expect(exactEquilibria(opening(trees, name)).all[0].subgamePerfect, name).toBe(true);
  },
);
