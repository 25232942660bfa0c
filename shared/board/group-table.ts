import { lowestIn } from '../core/bits';
import { sitesOf, type Mask } from './compiled';

/** A mask is looked up in three parts of so many bits. */
const PART_BITS = 11;
const PART_VALUES = 2 ** PART_BITS;
const PART = PART_VALUES - 1;
const GROUPS_PER_WORD = 32;
const WORD_SIZE = 3 * PART_VALUES;

/** Tests 32 groups at once for being complete, in tables that are small enough to stay in the cache. */
export class GroupTable {
  /** By word, part and the sites of that part that are missing: the groups that this spoils, as bits. */
  private readonly spoiled: Int32Array;

  constructor(groups: readonly Mask[]) {
    const words = Math.ceil(groups.length / GROUPS_PER_WORD);
    const spoiled = new Int32Array(words * WORD_SIZE);
    for (let word = 0; word < words; word++) {
      const some = groups.slice(word * GROUPS_PER_WORD, (word + 1) * GROUPS_PER_WORD);
      const bySite = new Int32Array(3 * PART_BITS);
      some.forEach((group, bit) => {
        for (const site of sitesOf(group)) bySite[site] |= 1 << bit;
      });
      for (let part = 0; part < 3; part++) {
        const at = word * WORD_SIZE + part * PART_VALUES;
        // The bits that stand for no group are always spoiled.
        spoiled[at] = -2 << (some.length - 1);
        for (let missing = 1; missing < PART_VALUES; missing++) {
          const site = part * PART_BITS + lowestIn(0, missing);
          spoiled[at + missing] = spoiled[at + (missing & (missing - 1))] | bySite[site];
        }
      }
    }
    this.spoiled = spoiled;
  }

  /** The index of the first group that the pieces fill; -1 if there is none. */
  firstComplete(pieces: Mask): number {
    const { spoiled } = this;
    const missing = ~pieces;
    for (let at = 0, first = 0; at < spoiled.length; at += WORD_SIZE, first += GROUPS_PER_WORD) {
      const complete = ~(
        spoiled[at + (missing & PART)] |
        spoiled[at + PART_VALUES + ((missing >>> PART_BITS) & PART)] |
        spoiled[at + 2 * PART_VALUES + (missing >>> (2 * PART_BITS))]
      );
      if (complete !== 0) return first + lowestIn(0, complete);
    }
    return -1;
  }
}
