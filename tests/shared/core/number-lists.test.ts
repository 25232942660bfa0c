import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hasCount, listReadings, plainList, settleList } from '../../../shared/core/number-lists';
import { Answers } from '../../../shared/core/reading';
import { graphService } from '../../../shared/graph/service';
import { opened } from '../../support/own';

test.each([
  ['1,000', '1000', '1, 0'],
  ['2,500', '2500', '2, 500'],
  ['12,345,678', '12345678', '12, 345, 678'],
  ['1,000, 2,050', '1000, 2050', '1, 0, 2, 50'],
  ['1,000,2,000', '1000, 2000', '1, 0, 2, 0'],
  ['7,1,000', '7, 1000', '7, 1, 0'],
  ['B (3 000)', 'B (3000)', 'B (3, 0)'],
  ['3\u202f000', '3000', '3, 0'],
  ['１，０００', '1000', '1, 0'],
])('%s is %s or %s', (typed, thousands, separate) => {
  expect(listReadings(typed)).toEqual({ thousands, separate });
});

test.each([
  '3,4,5',
  '1000',
  '1, 100',
  '1 100',
  '3,4,100',
  '1,10,100',
  '0,100',
  '1000,100',
  '1,1000',
])('%s has one meaning', (typed) => expect(listReadings(typed)).toBeNull());

test('a list that is written plainly has the same numbers, and no other meaning', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(1200), { minLength: 1, maxLength: 4 }), (numbers) => {
      const plain = plainList(String(numbers));
      expect([plain.split(',').map(Number), listReadings(plain)]).toEqual([numbers, null]);
    }),
  );
});

test('nothing is asked where only one reading has the right count, unless it is padded with zeros', () => {
  const pair = (typed, read) => settleList(typed, new Answers(read), hasCount(2));
  expect(pair('1,100')).toBe('1, 100');
  expect(pair('1,000 2,500')).toBe('1000 2500');
  expect(() => pair('1,000')).toThrow('thousands, or separate numbers?');
  expect(pair('1,000', 'separate')).toBe('1, 0');
});

test('a position that is typed in a solved game is the one that the start reaches', () => {
  const settle = (choice, text) => graphService.queries.settlePosition(opened(choice), { text });
  const nim = { game: 'nim', rules: { heaps: '120,110' } };
  expect(settle(nim, '105,100')).toBe('105, 100');
  expect(settle({ game: 'nim', rules: { heaps: '2000' } }, '1,500')).toBe('1500');
  expect(settle({ game: 'bricks', rules: {} }, '1,000')).toBe('1000');
  expect(settle({ game: 'chopsticks', rules: {} }, '(1,100) (1,1)')).toBe('(1,100) (1,1)');
  expect(() => settle(nim, '1,000')).toThrow('separate numbers?');
  expect(() => settle(nim, '500,500')).toThrow('separate numbers?');
});
