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

/**
 * Every symmetry, the identity first. The search backtracks: it picks a site that shares its colour,
 * tries each image for it, and refines the colours, which leaves few images for the other sites.
 */
export function findSymmetries(siteCount: number, given: readonly Relation[]): Permutation[] {
  const relations = given.map(withoutRepeats);
  const tests = relations.map(keeping);
  const found: Permutation[] = [];

  function singledOut(colours: Colouring, site: number): Colouring {
    const marked = colours.map((colour, each) => hash(colour, each === site ? 1 : 0));
    return refined(marked, relations);
  }

  /** Finds those that take each site of `from` to a site with its colour in `to`. */
  function extend(from: Colouring, to: Colouring): void {
    const site = from.findIndex((colour, each) => from.lastIndexOf(colour) !== each);
    if (site < 0) {
      const permutation = Array.from(from, (colour) => to.indexOf(colour));
      if (tests.every((keeps) => keeps(permutation))) found.push(permutation);
      if (found.length > MAX_SYMMETRIES)
        throw tooLarge(
          `This board has more than ${formatCount(MAX_SYMMETRIES)} symmetries, which is the limit. Turn symmetry off.`,
        );
      return;
    }
    const narrowed = singledOut(from, site);
    for (const [image, colour] of to.entries()) {
      if (colour !== from[site]) continue;
      const candidate = singledOut(to, image);
      if (haveSameColours(narrowed, candidate)) extend(narrowed, candidate);
    }
  }

  const colours = refined(new Int32Array(siteCount), relations);
  extend(colours, colours);
  return found;
}
