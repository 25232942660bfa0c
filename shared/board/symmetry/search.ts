// Finds the symmetries of a board: every permutation of its sites that keeps all that the rules mention.
import { tooLarge } from '../../core/errors';
import { formatCount } from '../../core/text';
import { maskOf, sitesOf, type Mask } from '../compiled';

/** Where each site goes. */
export type Permutation = readonly number[];

/** Sets of sites, each with its own role: where a step begins and where it ends, say, or just a row. */
export type Member = readonly Mask[];

/** Something that the rules mention, such as one side's steps. A symmetry takes each member to a member. */
export type Relation = readonly Member[];

/** Each position is compared with all its images, so more would be slower than using none. */
export const MAX_SYMMETRIES = 10_000;

/** A number for each site. A symmetry can take a site only to one of the same colour. */
type Colouring = Int32Array;

/** Mixes two numbers into one that looks random. */
function hash(a: number, b: number): number {
  const mixed = Math.imul(a ^ (a >>> 15), 0x2c1b3c6d) + Math.imul(b + 1, 0x297a2d39);
  return Math.imul(mixed ^ (mixed >>> 13), 0x45d9f3b);
}

/** Colours each site by its own colour, and by those of the sites that it is related to. */
function recoloured(colours: Colouring, relations: readonly Relation[]): Colouring {
  const next = colours.map((colour) => hash(colour, 0));
  for (const [kind, members] of relations.entries()) {
    for (const member of members) {
      const roles = member.map(sitesOf);
      let whole = kind;
      for (const [role, sites] of roles.entries())
        for (const site of sites) whole = (whole + hash(colours[site], role)) | 0;
      for (const [role, sites] of roles.entries())
        for (const site of sites) next[site] += hash(whole, role);
    }
  }
  return next;
}

/** Recolours until that tells no more sites apart. */
function refined(start: Colouring, relations: readonly Relation[]): Colouring {
  let colours = start;
  for (;;) {
    const next = recoloured(colours, relations);
    if (new Set(next).size <= new Set(colours).size) return colours;
    colours = next;
  }
}

function haveSameColours(one: Colouring, other: Colouring): boolean {
  const sorted = other.slice().sort();
  return one
    .slice()
    .sort()
    .every((colour, index) => colour === sorted[index]);
}

/** A member that is given twice must not set its sites apart. */
function withoutRepeats(members: Relation): Relation {
  return [...new Map(members.map((member) => [String(member), member])).values()];
}

function keeping(members: Relation): (permutation: Permutation) => boolean {
  const known = new Set(members.map(String));
  return (permutation) => {
    const imageOf = (mask: Mask): Mask => maskOf(sitesOf(mask).map((site) => permutation[site]));
    return members.every((member) => known.has(String(member.map(imageOf))));
  };
}

/** The first site that shares its colour, or -1 if none does. */
function firstAlike(colours: Colouring): number {
  return colours.findIndex((colour, site) => colours.lastIndexOf(colour) !== site);
}

/** Orders permutations as words are, so that the identity comes first. */
function compare(one: Permutation, other: Permutation): number {
  const site = one.findIndex((image, each) => image !== other[each]);
  return site < 0 ? 0 : one[site] - other[site];
}

/**
 * Every symmetry, the identity first. The search backtracks: it picks a site that shares its colour,
 * tries each image for it, and refines the colours, which leaves few images for the other sites.
 * It seeks only one symmetry for each image. The rest are that one, after each that fixes the site.
 */
export function findSymmetries(siteCount: number, given: readonly Relation[]): Permutation[] {
  const relations = given.map(withoutRepeats);
  const tests = relations.map(keeping);

  function singledOut(colours: Colouring, site: number): Colouring {
    const marked = colours.map((colour, each) => hash(colour, each === site ? 1 : 0));
    return refined(marked, relations);
  }

  /** For each image that a site can have: one symmetry that takes it there, and every site of `from` to one with its colour in `to`. */
  function* byImage(from: Colouring, to: Colouring, site: number): Generator<Permutation> {
    const narrowed = singledOut(from, site);
    for (const [image, colour] of to.entries()) {
      const symmetry = colour === from[site] ? anyTaking(narrowed, singledOut(to, image)) : null;
      if (symmetry) yield symmetry;
    }
  }

  function anyTaking(from: Colouring, to: Colouring): Permutation | null {
    if (!haveSameColours(from, to)) return null;
    const site = firstAlike(from);
    if (site >= 0) {
      const [symmetry = null] = byImage(from, to, site);
      return symmetry;
    }
    const permutation = Array.from(from, (colour) => to.indexOf(colour));
    return tests.every((keeps) => keeps(permutation)) ? permutation : null;
  }

  /** All those that keep each site's colour. */
  function allKeeping(colours: Colouring): Permutation[] {
    const site = firstAlike(colours);
    if (site < 0) return [Array.from(colours.keys())];
    const fixing = allKeeping(singledOut(colours, site));
    const moving = [...byImage(colours, colours, site)];
    if (moving.length * fixing.length > MAX_SYMMETRIES)
      throw tooLarge(
        `This board has more than ${formatCount(MAX_SYMMETRIES)} symmetries, which is the limit. Turn symmetry off.`,
      );
    return moving.flatMap((second) => fixing.map((first) => first.map((image) => second[image])));
  }

  return allKeeping(refined(new Int32Array(siteCount), relations)).sort(compare);
}
