import fc from 'fast-check';
import { expect, test } from 'vitest';
import { maskOf, sitesOf } from '../../../shared/board/compiled';
import { SymmetryGroup } from '../../../shared/board/symmetry/group';
import { findSymmetries } from '../../../shared/board/symmetry/search';

const upTo = (count) => Array.from({ length: count }, (_, index) => index);
const joined = (pairs) => pairs.map((pair) => [maskOf(pair)]);
const ring = (count) => upTo(count).map((site) => [site, (site + 1) % count]);
const imageOf = (mask, permutation) => maskOf(sitesOf(mask).map((site) => permutation[site]));

function permutationsOf(items) {
  if (items.length === 0) return [[]];
  return items.flatMap((first) =>
    permutationsOf(items.filter((each) => each !== first)).map((rest) => [first, ...rest]),
  );
}

test('graphs have the symmetries that are known for them', () => {
  const arrows = ring(7).map((pair) => pair.map((site) => 1 << site));
  const star = upTo(5).map((site) => [5 + site, 5 + ((site + 2) % 5)]);
  const petersen = [...ring(5), ...star, ...upTo(5).map((site) => [site, site + 5])];
  const cube = upTo(32).flatMap((site) => upTo(5).map((axis) => [site, site ^ (1 << axis)]));
  // Refinement alone cannot tell a hexagon's sites from those of two triangles.
  const triangles = [6, 9].flatMap((first) => ring(3).map((pair) => pair.map((at) => first + at)));
  expect(findSymmetries(7, [joined(ring(7))])).toHaveLength(14);
  expect(findSymmetries(7, [arrows])).toHaveLength(7);
  expect(findSymmetries(10, [joined(petersen)])).toHaveLength(120);
  expect(findSymmetries(32, [joined(cube)])).toHaveLength(3840);
  expect(findSymmetries(12, [joined([...ring(6), ...triangles])])).toHaveLength(12 * 72);
});

test('too many symmetries are refused, with the limit', () => {
  expect(() => findSymmetries(8, [])).toThrow('more than 10,000 symmetries');
});

test('the search finds just what trying every permutation does, the identity first', () => {
  const all = permutationsOf(upTo(5));
  const member = fc.array(fc.nat(31), { minLength: 1, maxLength: 2 });
  const relations = fc.array(fc.array(member, { maxLength: 3 }), { maxLength: 2 });
  fc.assert(
    fc.property(relations, (given) => {
      const keeps = (permutation) =>
        given.every((members) =>
          members.every((masks) =>
            members.map(String).includes(String(masks.map((mask) => imageOf(mask, permutation)))),
          ),
        );
      const found = findSymmetries(5, given);
      expect(found[0]).toEqual(upTo(5));
      expect(found.map(String).sort()).toEqual(all.filter(keeps).map(String).sort());
    }),
  );
});

test('all the images of a position have one representative, from which a symmetry leads back', () => {
  const permutations = findSymmetries(32, [joined(ring(32))]);
  const mask = fc.oneof(fc.integer(), fc.constantFrom(0, 0x11111111, 0x00ff00ff));
  const pieces = fc.tuple(mask, mask).map(([first, second]) => [first, second & ~first]);
  fc.assert(
    fc.property(pieces, pieces, (start, position) => {
      const group = new SymmetryGroup(permutations, start);
      const images = permutations.map((each) => position.map((side) => imageOf(side, each)));
      const { representative } = group.canonical(position);
      expect(group.canonical(start)).toEqual({ representative: start, symmetry: 0 });
      expect(group.orbitSize(position)).toBe(new Set(images.map(String)).size);
      for (const image of images) {
        const found = group.canonical(image);
        expect(found.representative).toEqual(representative);
        expect(group.image(representative, found.symmetry)).toEqual(image);
      }
    }),
    { numRuns: 25 },
  );
});
