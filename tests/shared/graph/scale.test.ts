import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { censusOf, membersOf } from '../../../shared/graph/analysis/census';
import { finitePlay, hasCycle } from '../../../shared/graph/analysis/finite';
import { firstLine } from '../../../shared/graph/analysis/lines';
import { LureWeighing } from '../../../shared/graph/analysis/lure';
import { searchFrom } from '../../../shared/graph/analysis/search';
import {
  outcomeAt,
  reportedOutcome,
  resultOfMove,
  solve,
} from '../../../shared/graph/solver/solve';
import { deepestTraps, soundLineTo } from '../../../shared/graph/analysis/traps';
import { findGame } from '../../../shared/games';
import { exportSize, exportText } from '../../../shared/graph/service/exports';
import { checkChoice, openGame } from '../../../shared/graph/service/open';
import { GROUP_PAGE } from '../../../shared/graph/model/census';
import { endsOf } from '../../../shared/graph/solver/explore';
import { noProgress } from '../../../shared/core/progress';
import { anyGraph, chopsticks } from '../../support/games';
import { plyscope } from '../../support/process';
import { distanceAt } from '../../../shared/graph/analysis/margins';

const open = (game, rules = {}, from = undefined) =>
  openGame({ game, rules, from }, 2 ** 31, noProgress);

test.each([
  ['in-a-row --rows 3 --columns 3 --length 3', { positions: 5478, moves: 16_167, outcome: 'draw' }],
  [
    'in-a-row --rows 4 --columns 5 --length 4 --gravity',
    {
      positions: 3_945_711,
      moves: 8_757_625,
      wins: 1_390_516,
      losses: 1_251_559,
      draws: 1_303_636,
      outcome: 'draw',
      cyclic: false,
    },
  ],
  [
    'chopsticks --preset rollover --empty --hands 3 --fingers 26',
    {
      positions: 10_728_897,
      moves: 311_674_020,
      wins: 59_481,
      losses: 11_865,
      draws: 10_657_551,
      cyclic: true,
    },
  ],
])('%s has its published counts', (game, known) => {
  expect(JSON.parse(plyscope('solve', ...game.split(' '), '--json').stdout)).toMatchObject(known);
});

test.each([{}, { overflow: 'cutoff', passes: true }])(
  'moving 32 positions at once finds what moving each does, with %j',
  (rules) => {
    const game = findGame('chopsticks')
      .ruleSet({ hands: 3, fingers: 11, ...rules }, 'expanded')
      .build(undefined, noProgress);
    let counted = 0;
    const countMoves = (...range) => (counted++, game.spread.countMoves(...range));
    const together = solve({ ...game, spread: { ...game.spread, countMoves } }, noProgress);
    const singly = solve({ ...game, spread: undefined }, noProgress);
    expect(counted).toBeGreaterThan(0);
    const facts = ({ order, generation, degree, outcome, moveCount }) =>
      [order.all.toSorted(), generation, degree, outcome, moveCount].map(String);
    expect(facts(together)).toEqual(facts(singly));
  },
);

test('the search’s shortcuts never hide a cycle', () => {
  fc.assert(
    fc.property(
      anyGraph,
      (solution) =>
        hasCycle(solution) === finitePlay(solution).order.length < solution.order.length,
    ),
  );
});

test('a trap’s set-up is as short as a full search finds', () => {
  fc.assert(
    fc.property(anyGraph, (solution) => {
      const sound = (from, to) => resultOfMove(solution, from, to) === outcomeAt(solution, from);
      const search = searchFrom(solution, [solution.game.start], sound).linesTo;
      for (const position of solution.order.all)
        expect(soundLineTo(solution, position)).toEqual(firstLine(search(position)));
    }),
  );
});

test('a lure that is too much work is given for a nearer horizon', () => {
  const { solution } = chopsticks('expanded', { fingers: 36 });
  const traps = deepestTraps(solution, 3);
  const lures = (horizon) =>
    new LureWeighing(solution, traps, { victim: 0, sight: 1, horizon }).finish();
  const cut = lures(200);
  expect(cut.horizon).toBeLessThan(200);
  expect(lures(cut.horizon)).toEqual(cut);
});

describe('in a row', () => {
  test('tic-tac-toe has 958 ends, of which 16 are draws', () => {
    const { solution } = open('in-a-row');
    expect(endsOf(solution)).toHaveLength(958);
    expect(endsOf(solution).filter((end) => solution.game.ending(end) === 'draw')).toHaveLength(16);
  });

  test.each(['X../.O./...', ' a: x-- | -0- | --- ', 'X...O....', 'x..\n.o.\n...'])(
    '%j is read',
    (text) => {
      expect(open('in-a-row', {}, text).overview.start.named).toBe('A X../.O./...');
    },
  );

  test('answering a corner anywhere but the centre loses', () => {
    expect(open('in-a-row', {}, 'XO./.../...').overview.start).toMatchObject({
      outcome: 'win',
      distance: 5,
    });
  });

  test.each([
    ['X../...', {}, 'it has 6 cells, and the board has 9'],
    ['XQ./.../...', {}, 'not “Q”'],
    ['XX./.../...', {}, 'as many marks as O, or one more'],
    ['XXX/OO./O..', {}, 'O has moved after X made a line'],
    ['A X../.../...', {}, 'it is B’s turn'],
    ['.../.X./...', { gravity: true }, 'row 2, column 2 would fall'],
  ])('%s is refused', (text, rules, cause) => {
    expect(() => open('in-a-row', rules, text)).toThrow(cause);
  });
});

test.each([
  ['expanded Chopsticks', () => chopsticks('expanded', { fingers: 9 })],
  ['three players', () => chopsticks('cutoff', { players: 3, fingers: 3 })],
  ['tic-tac-toe', () => open('in-a-row')],
  ['a long game', () => open('nim', { heaps: '40,40' })],
  ['a game that is over', () => open('nim', { heaps: '0' })],
])('the overview of %s lists every position once, in the right cell', (_, game) => {
  const { solution } = game();
  const { columns, rows } = censusOf(solution);
  const within = (value, [first, last]) => value >= first && value <= last;
  const all = rows.flatMap(({ generations, counts }) =>
    counts.flatMap((count, column) => {
      const group = { ...columns[column], generations };
      const pages = Array.from({ length: Math.floor(count / GROUP_PAGE) + 1 }, (_, page) =>
        membersOf(solution, group, page),
      );
      const fitting = pages
        .flat()
        .filter(
          (each) =>
            reportedOutcome(solution, each) === group.outcome &&
            within(solution.generation[each], generations) &&
            within(distanceAt(solution, each) ?? 0, group.distances),
        );
      expect([pages.flat().length, fitting.length]).toEqual([count, count]);
      return fitting;
    }),
  );
  expect(Uint32Array.from(all).sort()).toEqual(solution.order.all.slice().sort());
});

test.each([{ format: 'graphml' }, { format: 'csv', table: 'moves' }])(
  'the size told for %j is near the file’s',
  (request) => {
    const game = open('in-a-row');
    const bytes = Buffer.byteLength([...exportText(game, request)].join(''));
    expect(Math.abs(exportSize(game, request) / bytes - 1)).toBeLessThan(0.1);
  },
);

test.each([
  ['chopsticks', { hands: 3, fingers: 90 }, 'fingers'],
  ['chomp', { rows: 12, columns: 60 }, 'rows|columns'],
  ['in-a-row', { rows: 6, columns: 7, length: 4, gravity: true }, 'rows|columns'],
  ['nim', { heaps: '900,900,900,900,5' }, 'heaps'],
])('a refusal of %s suggests the largest size that fits', (game, rules, option) => {
  const check = (changes) => () => checkChoice({ game, rules: { ...rules, ...changes } }, 2 ** 30);
  let message = '';
  try {
    check({})();
  } catch (error) {
    ({ message } = error);
  }
  const suggested = [
    ...message.split('It would fit with')[1].matchAll(new RegExp(`(${option}) ([\\d,]+)`, 'g')),
  ];
  const changes = (more) =>
    Object.fromEntries(
      suggested.map(([, name, size]) => [
        name,
        size.replace(/\d+/g, (each) => String(Number(each) + more)),
      ]),
    );
  expect(check(changes(0))).not.toThrow();
  expect(check(changes(1))).toThrow(/These rules give|too many to solve/);
});
