import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { noProgress } from '../../../shared/core/progress';
import { GAMES } from '../../../shared/games';
import { graphService } from '../../../shared/graph/service';
import { successorsOf } from '../../../shared/graph/solver/explore';
import { outcomeAt, resultOfMove } from '../../../shared/graph/solver/solve';
import { matchesVerdict } from '../../../shared/graph/words/conditions';
import { solvedAt } from '../../../shared/graph/drawing/solved-position';
import {
  axisFor,
  idleOptionNote,
  sweepFigures,
  sweepKey,
  valuesOf,
} from '../../../shared/graph/views/sweep/results';
import { sweepFailures } from '../../../shared/graph/views/sweep/claim';
import { anyGraph, chopsticks, ownLine, texts } from '../../support/games';

const { queries } = graphService;
const game = (name, rules = {}) => graphService.open({ game: name, rules }, null, noProgress);
const ask = (open, text, claim = false) => queries.matches(open, { condition: { text, claim } });
const found = (open, text) => texts(ask(open, text).positions);

const expanded = chopsticks('expanded');
const FINISH = 'theirs[1] = 0 and theirs[0] > 0 and mine[1] + theirs[0] >= 5 implies win';

describe('known answers', () => {
  test.each([
    ['draw and safe = 1', 30],
    ['win', 73],
    ['loss', 35],
    ['trap', 139],
    ['trap and draw', 90],
    ['depth = 25', 5],
    ['generation = 1', 1],
    ['distance != 3 and draw', 0],
    ['not distance >= 0', 100],
    ['mine = (1,1) and theirs = [3,2] and trap', 1],
  ])('in the expanded game, %s holds at %i positions', (text, count) => {
    expect(ask(expanded, text).count).toBe(count);
  });

  test.each([
    [game('nim', { heaps: '5,6,7' }), 'loss iff xor(p) = 0'],
    [game('nim', { heaps: '5,6,7' }), 'grundy = xor(p[0], p[1], p[2])'],
    [game('wythoff', { heaps: '30,40' }), 'loss iff min(p) = floor(phi * (max(p) - min(p)))'],
    [game('bricks', { heap: 50 }), 'grundy = n mod 3 and grundy = mod(n, 3) and grundy = n % 3'],
    [chopsticks('base'), FINISH],
    [expanded, 'win iff some(loss) or (moves = 0 and win)'],
    [expanded, 'loss iff every(win)'],
    [expanded, 'moves = count(win) + count(loss) + count(draw)'],
    [expanded, 'certain and moves > 0 implies every(certain)'],
  ])('claim %#: holds', (open, text) => {
    const matches = ask(open, text, true);
    expect(matches).toMatchObject({ count: 0, checked: open.overview.positions });
    expect(matchesVerdict(matches)).toBe(
      `Holds for all ${open.overview.positions.toLocaleString('en')} positions.`,
    );
  });

  test('a claim that fails gives the counterexample nearest the end first', () => {
    expect(ask(expanded, FINISH, null)).toMatchObject({ claim: true, count: 3 });
    expect(texts(ask(game('nim'), 'loss iff sum(p) = 0', true).positions).slice(0, 2)).toEqual([
      '1,1,0',
      '2,2,0',
    ]);
  });

  test('every example of every game can be asked, and those that state its theory hold', () => {
    for (const { listing } of GAMES) {
      const open = game(listing.name);
      for (const { text } of queries.conditionHelp(open, {}).examples) {
        const answer = ask(open, text, null);
        expect(answer.fault, text).toBeUndefined();
        if (answer.claim) expect(answer.count, text).toBe(0);
      }
    }
  });
});

describe('reading', () => {
  const one = game('bricks', { heap: 0 });

  test.each([
    '1 + 2 * 3 = 7',
    '7 - 2 - 1 = 4',
    '-1 mod 4 = 3',
    '2 ** 3 ** 2 = 512',
    '7 / 2 = 3.5',
    'not 1 = 2',
    '!(1 === 2) && 1 !== 2 || false',
    'not not true',
    'not (not true and false)',
    'true or true and false',
    'false implies false implies false',
    'not (false implies true iff false)',
    'not true implies true',
    'true implies not false',
    'true implies 2 ** 2 = 4 implies not 2 ** 3 = 9',
    '2 ** 2 ** 2 ** 2 = 65536 and (2 ** 3) ** 2 = 64',
    '1 < 2 <= 2 and not 3 > 2 > 2',
    '(1 < 2) = (3 < 4)',
    'NOT Win AND loss',
    '1 ≤ 2 ∧ 3 ≠ −3\u00a0∧ ¬false',
    'gcd(12, 18) = 6 and abs(-2) = sqrt(4) and len([4, 5]) = 2 and sum([1, 2], 3) = 6',
    'xor(2 ** 40, 1) = 2 ** 40 + 1',
    'not 1 / 0 > 0 and not 1 / 0 != 0 and not p[1 + 2] != 0 and not min(1, p[1 + 2]) < 9',
  ])('%s is true', (text) => {
    expect(ask(one, text)).toMatchObject({ count: 1 });
  });

  test.each([
    ['drawn and win', 1, 'Did you mean “draw”?'],
    ['draw and', 9, 'something must follow “and”'],
    ['draw safe = 1', 6, 'nothing joins “safe”'],
    ['draw, win', 7, 'nothing joins “win”'],
    ['max(2 moves) = 2', 7, 'nothing joins “moves”'],
    ['draw and safe', 10, 'is a number, and a condition is needed'],
    ['safe = 1 or 2', 13, 'is a number'],
    ['mine > 2', 1, 'Use mine[0]'],
    ['mine = 2', 1, 'cannot be compared with a number'],
    ['(draw and win', 14, 'a bracket is not closed'],
    ['draw)', 5, '“)” does not belong'],
    ['2moves = 4', 2, 'To multiply, write *'],
    ['moves ^ 2 = 4', 7, '** for a power'],
    ['-moves ** 2 = 4', 1, 'use brackets'],
    ['moves xor safe = 0', 7, 'write xor(a, b)'],
    ['win not loss', 5, 'and not'],
    ['some', 1, 'write some(…)'],
    ['floor(1, 2) = 1', 1, 'takes 1 thing'],
    ['win ? 1 : 2', 1, 'no part of a condition'],
    ['xor(p) = 0', 5, 'no word “p”'],
    ['constructor.name = "x"', 1, 'no word'],
    ['mine.constructor("x")', 1, 'only a function'],
    ['  ', 1, 'empty'],
    ['win implies grundy != 0', 13, 'Grundy values hold only in games that always end'],
    ['mine = (1,4)', 8, 'has its highest first. Write (4, 1).'],
    ['mine[2] = 0', 1, 'no position has “mine[2]”. Items are counted from 0.'],
    ['n = 1', 1, 'Use win, loss'],
  ])('%s is refused at column %i', (text, column, cause) => {
    const { fault } = ask(expanded, text);
    expect(fault.message).toContain(cause);
    expect(fault.message).toContain(`Column ${column}:`);
    expect(fault.from).toBe(column - 1);
  });

  test('logic with no brackets is grouped as the manual says', () => {
    const truthOf = (words) => {
      const at = (word, find = 'lastIndexOf') => words[find](word);
      const sides = (index) => [truthOf(words.slice(0, index)), truthOf(words.slice(index + 1))];
      if (at('iff') >= 0) return sides(at('iff')).reduce((a, b) => a === b);
      if (at('implies') >= 0) return sides(at('implies', 'indexOf')).reduce((a, b) => !a || b);
      if (at('or') >= 0) return sides(at('or')).some(Boolean);
      if (at('and') >= 0) return sides(at('and')).every(Boolean);
      return words[0] === 'not' ? !truthOf(words.slice(1)) : words[0] === 'true';
    };
    const operand = fc.constantFrom('true', 'false', 'not true', 'not false', 'not not true');
    const joined = fc.tuple(fc.constantFrom('and', 'or', 'implies', 'iff'), operand);
    fc.assert(
      fc.property(operand, fc.array(joined, { maxLength: 5 }), (first, rest) => {
        const text = [first, ...rest.flat()].join(' ');
        expect(ask(one, text).count, text).toBe(Number(truthOf(text.split(' '))));
      }),
      { numRuns: 500 },
    );
  });

  test('any text gets an answer or a fault inside it', () => {
    const piece = fc.constantFrom(
      ...'win not ! and or iff ( ) [ ] , . 1 mine some sum = < - ** " safe ? ;'.split(' '),
      ' ',
      ' ',
    );
    const base = chopsticks('base');
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 9 }), (pieces) => {
        const text = pieces.join('');
        const { fault, checked } = ask(base, text);
        if (fault)
          expect([fault.from >= 0, fault.from <= fault.to, fault.to <= text.length]).toEqual([
            true,
            true,
            true,
          ]);
        else expect(checked).toBe(92);
      }),
      { numRuns: 3000 },
    );
  });

  test('a user’s own position is its JSON value', () => {
    const objects = ownLine({ heaps: [2, 1], last: 'x', done: false }, { heaps: [1], done: true });
    expect(ask(objects, 'p.done').count).toBe(1);
    expect(ask(objects, 'sum(p.heaps) = 3 and p.last = "x" and p.heaps = [2,1]').count).toBe(1);
    expect(ask(objects, 'p.last != "y"').count).toBe(1);
    expect(ask(objects, 'p.heap = 1').fault.message).toContain('no position has “p.heap”');
    expect(ask(objects, 'p.constructor = 1').fault.message).toContain('no position has');
    expect(found(ownLine(3, 2, 1), 'p mod 2 = 1 and n = p')).toEqual(['3', '1']);
  });
});

describe('against plain counting, on random graphs', () => {
  test('safe moves, and counts over moves', () => {
    fc.assert(
      fc.property(anyGraph, fc.nat(3), (solution, n) => {
        const where = (holds) =>
          [...solution.order.all]
            .filter(holds)
            .map((each) => solution.game.format(each))
            .sort();
        const moves = (position) => successorsOf(solution, position);
        const won = (position) => outcomeAt(solution, position) === 'win';
        expect(found({ solution }, `safe = ${n}`).sort()).toEqual(
          where(
            (from) =>
              moves(from).filter(
                (to) => resultOfMove(solution, from, to) === outcomeAt(solution, from),
              ).length === n,
          ),
        );
        expect(found({ solution }, `count(not every(win)) = ${n}`).sort()).toEqual(
          where((from) => moves(from).filter((to) => !moves(to).every(won)).length === n),
        );
      }),
    );
  });

  test('routes to a condition: helped, with no mistake, and forced', () => {
    fc.assert(
      fc.property(anyGraph, fc.nat(3), (solution, n) => {
        const { game } = solution;
        const isGoal = (position) => solution.degree[position] === n;
        function within(steps, position, mover, manner) {
          if (isGoal(position) || steps === 0) return isGoal(position);
          const moves = successorsOf(solution, position).filter(
            (to) =>
              manner !== 'sound' ||
              resultOfMove(solution, position, to) === outcomeAt(solution, position),
          );
          const gets = (to) => within(steps - 1, to, game.turns?.side(to) ?? 1 - mover, manner);
          return manner === 1 - mover ? moves.length > 0 && moves.every(gets) : moves.some(gets);
        }
        for (const manner of ['helped', 'sound', 0, 1]) {
          const request = {
            kind: 'goal',
            from: solvedAt(solution, game.start),
            goal: { text: `moves = ${n}`, claim: false },
            manner,
          };
          const { pathway } = queries.line({ solution }, { request, index: 0 });
          const fewest = [0, 1, 2, 3, 4, 5, 6, 7].find((steps) =>
            within(steps, game.start, game.first, manner),
          );
          expect(pathway && pathway.length <= 8 ? pathway.length - 1 : undefined).toBe(fewest);
          if (!pathway) continue;
          expect(isGoal(game.parse(pathway.positions.at(-1).position).position)).toBe(true);
          queries.review(
            { solution },
            { line: { positions: texts(pathway.positions), side: game.first } },
          );
        }
      }),
      { numRuns: 300 },
    );
  });
});

test('a condition filters the traps and the rows of a CSV file', () => {
  const where = { text: 'draw', claim: false };
  const { total, rows } = queries.traps(expanded, { limit: 500, where });
  expect([total, rows.length]).toEqual([90, 90]);
  const lines = (table) =>
    [...graphService.write(expanded, { format: 'csv', table, where })].length - 1;
  expect([lines('positions'), lines('traps')]).toEqual([100, 90]);
  expect(() => lines('moves')).toThrow('positions or of traps');
});

describe('a sweep', () => {
  const fields = GAMES[0].listing.options;
  const field = (name) => fields.find((each) => each.name === name);
  const swept = (rules) => {
    const { overview } = chopsticks('base', rules);
    return { rules: overview.rules, overview };
  };
  const games = [2, 3, 4, 5, 6, 7, 8, 9, 10].map((fingers) => swept({ fingers }));

  test('takes a claim over its options', () => {
    const failing = (claim) =>
      sweepFailures(claim, fields, games).failures.map(({ rules }) => rules.fingers);
    expect(failing('win iff fingers mod 5 != 0')).toEqual([]);
    expect(failing('win iff fingers mod 4 != 0')).toEqual([4, 5, 8, 10]);
    expect(failing('overflow = cutoff and not transfers and distance < 12')).toEqual([10]);
    expect(sweepFailures('some(win)', fields, games).fault.message).toContain('no function “some”');
  });

  test('starts past the usual size only from a small game of that size', () => {
    const lastOf = (name, option, rules) => {
      const { options } = GAMES.find(({ listing }) => listing.name === name).listing;
      const varied = options.find((each) => each.name === option);
      return axisFor(varied, game(name, rules).overview).to;
    };
    expect(lastOf('chopsticks', 'fingers', {})).toBe(6);
    expect(lastOf('sim', 'points', { points: 5, symmetry: true })).toBe(6);
    // Its 3,729 positions stand for over two million.
    expect(lastOf('sim', 'points', { points: 6, symmetry: true })).toBe(6);
  });

  test('has up to 200 values, and keeps its numbers as numbers', () => {
    expect(valuesOf(field('fingers'), { from: 2, to: 900 })).toHaveLength(200);
    expect(sweepFigures([field('fingers')], games).rows[3]).toEqual([
      5,
      'B',
      8,
      92,
      158,
      57,
      35,
      0,
    ]);
  });

  test('says when an option has no effect, and then solves the game once', () => {
    const wraps = [swept({ wrap: false }), swept({ wrap: true })];
    expect(idleOptionNote(field('wrap'), fields, [wraps])).toBe(
      '“Wrap round” has no effect with “Transfers” off.',
    );
    expect(new Set(wraps.map(({ rules }) => sweepKey('chopsticks', rules, fields))).size).toBe(1);
    const lone = [swept({ hands: 1 }), swept({ hands: 1, transfers: true })];
    expect(idleOptionNote(field('transfers'), fields, [lone])).toContain('has no effect here');
    expect(idleOptionNote(field('fingers'), fields, [games])).toBeNull();
  });
});
