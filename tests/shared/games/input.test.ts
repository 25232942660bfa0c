import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkChoice } from '../../../shared/graph/service/open';
import { chopsticks } from '../../support/games';

function read(text, preset = 'expanded', rules = {}) {
  const { game } = chopsticks(preset, rules).solution;
  return game.format(game.parse(text).position);
}

test.each([
  ...[
    '(4,1) (3,2)',
    '(1,4)(2,3)',
    ' ( 4 , 1 )\t( 3 , 2 ) ',
    'B(4,1) A(3,2)',
    'a: 4,1 b: 3,2',
    '4,1 3,2',
  ],
  ...['4, 1  3, 2', '41|32', '14 | 23', '41 32', '1423', '1 4 2 3', '4,1,3,2', '[4,1] [3,2]'],
  ...['(4,1), (3,2)', '(4 1) (3 2)', '(41)(32)', '（４，１）\u00a0（３，２）'],
])('%j is read as a position', (text) => {
  expect(read(text)).toBe('(4,1) (3,2)');
});

test('bans, long counts and more players are read', () => {
  expect(read('11|23 ! 14', 'expanded-strict')).toBe('(1,1) (3,2)!(4,1)');
  expect(read('1,11 10,2', 'base', { fingers: 12 })).toBe('(11,1) (10,2)');
  expect(read('11 1 10 2', 'base', { fingers: 12 })).toBe('(11,1) (10,2)');
  expect(read('b(1,2) a(1,1) c(3,1)', 'base', { players: 3 })).toBe('B(2,1) C(3,1) A(1,1)');
});

test.each([
  ['', 'it is empty'],
  ['(5,1) (1,1)', 'a hand holds 0 to 4 fingers, not 5'],
  ['(1,1)', 'it needs the hands of 2 players, and has 1'],
  ['(1,1,1) (1)', 'each player has 2 hands'],
  ['142', 'each player has 2 hands'],
  ['(1,x) (1,1)', '“x” at character 4'],
  ['(-1,1) (1,1)', '“-” at character 2'],
  ['(1,1 (1,1)', 'the bracket at character 1 is never closed'],
  ['(1,) (1,1)', 'a number is missing'],
  ['A(1,1) A(1,1)', 'A is named twice'],
  ['(0,0) (0,0)', 'nobody has a live hand'],
  ['(1,1) (3,2)!(4,1)', 'these rules have no undo ban'],
])('%j is refused with its fault and an example', (text, fault) => {
  expect(() => read(text)).toThrow(fault);
  expect(() => read(text)).toThrow('like (2,1) (1,1)');
});

test('a ban that no transfer could have caused is refused', () => {
  expect(() => read('(1,1) (3,2)!(1,1)', 'expanded-strict')).toThrow(
    'no transfer leads from (1,1) to (3,2)',
  );
});

test('any text is a position or a bad-input error', () => {
  const { game } = chopsticks('expanded-strict').solution;
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...'0112345(),| !AB.x') }), (text) => {
      let position;
      try {
        position = game.parse(text).position;
      } catch (error) {
        expect(error.code).toBe('bad-input');
        return;
      }
      expect(game.parse(game.format(position)).position).toBe(position);
    }),
    { numRuns: 3000 },
  );
});

test.each([
  [{ fingers: 1 }, 'Fingers cannot be “1”: it must be a whole number from 2 to 1000, such as 5.'],
  [{ hands: '2.5' }, 'Hands cannot be “2.5”'],
  [{ overflow: 'roll' }, 'it must be cutoff or rollover'],
  [{ thumbs: true }, 'There is no option “thumbs”'],
  [{ seat: 'C' }, 'With 2 players there is no seat C'],
])('the options %j are refused', (rules, message) => {
  expect(() => chopsticks('base', rules)).toThrow(message);
});

test('options are read as people type them', () => {
  expect(
    chopsticks(' Base', { fingers: ' 7 ', overflow: 'Rollover' }).overview.rules,
  ).toMatchObject({
    fingers: 7,
    overflow: 'rollover',
  });
});

test('a size is judged against the memory available, with the estimate', () => {
  const choice = { game: 'chopsticks', rules: { hands: 3, fingers: 26 } };
  expect(() => checkChoice(choice, 100 * 2 ** 20)).toThrow(
    /up to 11,000,000 positions.*\d+ MiB.*Only 100 MiB/,
  );
  expect(checkChoice(choice, 2 ** 30).ruleSet.rules.fingers).toBe(26);
});
