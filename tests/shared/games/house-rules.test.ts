import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { find } from '../../../shared/graph/service/positions';
import { findGame } from '../../../shared/games';
import { endsOf, predecessorsOf, successorsOf } from '../../../shared/graph/solver/explore';
import { outcomeAt } from '../../../shared/graph/solver/solve';
import { ROOT } from '../../support/files';
import { chopsticks } from '../../support/games';
import { naiveChopsticks, naivelyOut, naiveSolve } from '../../support/naive';
import { opened } from '../../support/own';
import { distanceAt } from '../../../shared/graph/analysis/margins';

test.each([
  ['even-splits', { shares: 'equal' }, 'draw', null, 160, 327, 64, 27, 69],
  ['near-even-splits', { shares: 'near' }, 'draw', null, 166, 368, 42, 18, 106],
  ['divisions-only', { reviveOnly: true }, 'draw', null, 158, 334, 41, 18, 99],
  ['lone-even-hand', { reviveOnly: true, shares: 'equal' }, 'draw', null, 153, 295, 58, 26, 69],
  ['swaps', { swaps: true }, 'draw', null, 177, 508, 43, 18, 116],
  ['self-attack', { selfHits: true }, 'win', 23, 199, 680, 134, 65, 0],
  ['death-attack', { hitOut: true }, 'draw', null, 188, 522, 48, 17, 123],
  ['sudden-death', { suddenDeath: true }, 'loss', 14, 157, 374, 94, 56, 7],
  ['suns', { startFingers: 4 }, 'win', 7, 172, 423, 43, 18, 111],
])(
  'the variant %s has its known counts, and is known by its options',
  (preset, rules, outcome, distance, positions, moves, wins, losses, draws) => {
    const counts = { positions, moves, wins, losses, draws };
    expect(chopsticks('cutoff', rules).overview).toMatchObject({
      preset,
      start: { outcome, distance },
      ...counts,
    });
  },
);

test('the manual’s tables of presets are right', () => {
  const manual = fs.readFileSync(path.join(ROOT, 'docs/chopsticks.md'), 'utf8');
  const rows = [...manual.matchAll(/^\| `([a-z][a-z-]+)` .*?\|.*?\|(.*?)\|(.*?)\|(.*?)\|$/gm)];
  expect(rows).toHaveLength(15);
  for (const [, preset, ...cells] of rows) {
    const { start, positions, moves } = chopsticks(preset).overview;
    const verdict = { draw: 'draws', win: 'wins in ', loss: 'loses in ' }[start.outcome];
    expect(cells.map((cell) => cell.trim().replace(',', ''))).toEqual(
      [verdict + (start.distance ?? ''), positions, moves].map(String),
    );
  }
});

test('in the expanded game, whoever alone may transfer wins', () => {
  expect(chopsticks('expanded', { mayTransfer: 'A' }).overview.start).toMatchObject({
    winner: 0,
    distance: 15,
  });
  expect(chopsticks('expanded', { mayTransfer: 'B' }).overview.start).toMatchObject({
    winner: 1,
    distance: 12,
  });
});

test('with one hand each, the runs of wins and losses end at Fibonacci numbers', () => {
  const outcomeWith = (fingers) => chopsticks('base', { hands: 1, fingers }).overview.start.outcome;
  const fingers = Array.from({ length: 33 }, (_, index) => index + 2);
  expect(outcomeWith(2)).toBe('win');
  expect(fingers.filter((each) => outcomeWith(each) !== outcomeWith(each + 1))).toEqual([
    2, 3, 5, 8, 13, 21, 34,
  ]);
});

const switches = (...names) => Object.fromEntries(names.map((name) => [name, fc.boolean()]));
const anyHouseRules = (more) =>
  fc
    .record({
      fingers: fc.integer({ min: 2, max: 5 }),
      hands: fc.integer({ min: 1, max: 3 }),
      startFingers: fc.integer({ min: 1, max: 3 }),
      overflow: fc.constantFrom('cutoff', 'rollover'),
      shares: fc.constantFrom('any', 'equal', 'near'),
      mayTransfer: fc.constantFrom('both', 'both', 'A', 'B'),
      ...switches('transfers', 'revive', 'empty', 'wrap', 'passes', 'misere'),
      ...switches('reviveOnly', 'swaps', 'selfHits', 'hitOut', 'suddenDeath'),
      ...more,
    })
    .filter(({ startFingers, fingers }) => startFingers < fingers)
    .filter(({ transfers, reviveOnly, revive }) => !transfers || !reviveOnly || revive)
    .filter(({ suddenDeath, hands, startFingers }) => !suddenDeath || hands * startFingers > 1);

function expectNaiveValues(solution) {
  const { graph, value } = naiveSolve(solution.game);
  const all = [...solution.order.all];
  expect(all.map((each) => new Set(successorsOf(solution, each)))).toEqual(
    all.map((each) => new Set(graph.get(each))),
  );
  expect(
    all.map((each) => ({
      outcome: outcomeAt(solution, each),
      distance: distanceAt(solution, each),
    })),
  ).toEqual(all.map(value));
}

test('any house rules for two agree with a plain reading of them, and a naive solver', () => {
  fc.assert(
    fc.property(anyHouseRules(), (rules) => {
      const { solution } = chopsticks('base', rules);
      const text = (position) => solution.game.format(position);
      const hands = (position) => text(position).replace(/[AB]/g, '');
      const all = [...solution.order.all];
      expect(all.map((each) => successorsOf(solution, each).map(hands).sort().join())).toEqual(
        all.map((each) => [...naiveChopsticks(rules, hands(each), text(each)[0])].sort().join()),
      );
      for (const end of endsOf(solution)) {
        const mine = hands(end).split(' ')[0].match(/\d+/g).map(Number);
        expect(outcomeAt(solution, end)).toBe(
          naivelyOut(rules, mine) === rules.misere ? 'win' : 'loss',
        );
      }
      expectNaiveValues(solution);
    }),
    { numRuns: 120 },
  );
});

test('with bans, or three players, the fast tables agree with the plain game', () => {
  const small = {
    fingers: fc.integer({ min: 2, max: 4 }),
    hands: fc.integer({ min: 1, max: 2 }),
    players: fc.constantFrom(2, 3, 3, 4),
    seat: fc.constantFrom('A', 'B'),
    banUndo: fc.boolean(),
  };
  const ruleSetOf = (rules) => findGame('chopsticks').ruleSet(rules);
  const anyRules = anyHouseRules(small).filter(
    (rules) => ruleSetOf(rules).estimate().positions < 6000,
  );
  fc.assert(
    fc.property(anyRules, (rules) => {
      const { solution } = chopsticks('base', rules);
      expectNaiveValues(solution);
      expect(solution.game.size).toBeLessThanOrEqual(ruleSetOf(rules).estimate().positions);
      const all = [...solution.order.all];
      const movesOut = all.flatMap((from) =>
        successorsOf(solution, from).map((to) => `${from} ${to}`),
      );
      const movesIn = all.flatMap((to) =>
        predecessorsOf(solution, to).map((from) => `${from} ${to}`),
      );
      expect(movesIn.sort().join()).toBe(movesOut.sort().join());
    }),
    { numRuns: 80 },
  );
});

test('a ban on a player who may not transfer forbids nothing, and is dropped', () => {
  const from = 'A(3,2)!(4,1) B(3,2)!(4,1)';
  const { start } = chopsticks('expanded-strict', { mayTransfer: 'A' }, from).overview;
  expect(start.position).toBe('A(3,2)!(4,1) B(3,2)');
});

test.each([
  [{ startFingers: 5 }, 'cannot start with 5'],
  [{ reviveOnly: true, revive: false }, 'must revive a hand and also may not'],
  [{ suddenDeath: true, hands: 1 }, 'everyone would be out at the start'],
])('%o is refused with the reason', (rules, reason) => {
  expect(() => chopsticks('cutoff', rules)).toThrow(reason);
});

describe('a limit on moves', () => {
  test.each([
    ['chopsticks', { transfers: true, selfHits: true }, 25],
    ['chopsticks', { players: 3, fingers: 3 }, 9],
    ['nim', { heaps: '2,3,4', misere: true }, 8],
    ['domineering', { rows: 3, columns: 3 }, 4],
  ])('keeps just the results that come within it: %s %o', (game, rules, most) => {
    const { start } = opened({ game, rules }).overview;
    expect(start.distance).toBeLessThanOrEqual(most);
    for (const moveLimit of [start.distance - 1, start.distance, most]) {
      const { overview, solution } = opened({ game, rules: { ...rules, moveLimit } });
      const { winner, distance } =
        moveLimit < start.distance ? { winner: null, distance: null } : start;
      expect(overview).toMatchObject({ cyclic: false, start: { winner, distance } });
      if (moveLimit === most) expectNaiveValues(solution);
    }
  });

  test('a position says how many are left, and no more can be', () => {
    const limited = (from) => chopsticks('base', { moveLimit: 8 }, from).overview.start;
    expect(limited()).toMatchObject({ position: '(1,1) (1,1); 8 left', outcome: 'loss' });
    expect(limited('(1,1) (1,1); 7 left').outcome).toBe('draw');
    expect(
      find(chopsticks('cutoff', { moveLimit: 12 }).solution, '21|11').line.at(-1).position,
    ).toBe('(2,1) (1,1); 11 left');
    expect(() => limited('(1,1) (1,1); 9 left')).toThrow('No more than 8 moves');
  });
});
