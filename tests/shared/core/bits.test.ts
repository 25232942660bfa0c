import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bitsFor, hasBit, setBit, setWordAt, wordAt } from '../../../shared/core/bits';

const SIZE = 96;
const membersOf = (bits) => [...Array(SIZE).keys()].filter((position) => hasBit(bits, position));

test('a word read at any place and written at another carries just its own positions', () => {
  const anyStart = fc.nat(SIZE - 32);
  const anyMembers = fc.uniqueArray(fc.nat(SIZE - 1), { size: 'max', maxLength: 60 });
  const anyWidth = fc.integer({ min: 1, max: 32 });
  fc.assert(
    fc.property(anyMembers, anyStart, anyStart, anyWidth, (members, from, to, width) => {
      const source = bitsFor(SIZE, false);
      for (const position of members) setBit(source, position);
      const target = bitsFor(SIZE, false);
      setWordAt(target, to, wordAt(source, from, width));
      const carried = membersOf(source).filter((each) => each >= from && each < from + width);
      expect(membersOf(target)).toEqual(carried.map((each) => each - from + to));
    }),
    { numRuns: 500 },
  );
});
