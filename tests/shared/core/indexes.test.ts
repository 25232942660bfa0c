import { expect, test } from 'vitest';
import { ListIndex, TextIndex } from '../../../shared/core/indexes';
import { seededRandom } from '../../../shared/core/random';

test('an index of lists numbers them as one of their texts does', () => {
  const random = seededRandom(1);
  const pick = (choices) => choices[Math.floor(choices.length * random())];
  const lists = Array.from({ length: 5000 }, () =>
    Array.from({ length: pick([0, 1, 2, 4, 5, 700]) }, () => pick([0, 1, 2, -1, 2 ** 31 - 1])),
  );
  const [index, byText] = [new ListIndex(), new TextIndex(String)];
  const fill = (each) => lists.map((list) => [each.find(list), each.add(list), each.size]);
  expect(fill(index)).toEqual(fill(byText));
  expect(lists.map((list) => String(index.at(index.find(list))))).toEqual(lists.map(String));
});
