import type { Canonicalise, Mask } from '../compiled';
import type { Permutation } from './search';

/** A's pieces and B's. */
export type Pieces = readonly [Mask, Mask];

const BYTE_VALUES = 256;

/** For each byte of a mask and each value of that byte, a row of where each symmetry takes those sites. */
function imageTables(permutations: readonly Permutation[]): Int32Array {
  const count = permutations.length;
  const bytes = Math.ceil(permutations[0].length / 8);
  const tables = new Int32Array(bytes * BYTE_VALUES * count);
  for (const site of permutations[0].keys()) {
    const bit = 1 << (site & 7);
    for (let lower = 0; lower < bit; lower++) {
      const without = ((site >> 3) * BYTE_VALUES + lower) * count;
      const row = without + bit * count;
      for (let symmetry = 0; symmetry < count; symmetry++)
        tables[row + symmetry] = tables[without + symmetry] | (1 << permutations[symmetry][site]);
    }
  }
  return tables;
}

/**
 * A board's symmetries, as they act on pieces. Each is known by its index, and 0 is the identity.
 * Of the positions that they turn into each other, one is the representative of all.
 */
export class SymmetryGroup {
  readonly count: number;
  private readonly tables: Int32Array;
  /** Takes the least image of a position to its representative. */
  private readonly fromLeast: number = 0;

  /** The start is its own representative, so that it is drawn as it was set up. */
  constructor(
    readonly permutations: readonly Permutation[],
    start: Pieces,
  ) {
    this.count = permutations.length;
    this.tables = imageTables(permutations);
    this.fromLeast = this.canonical(start).symmetry;
  }

  /** Where the row for one byte of a mask begins. All empty bytes share the first. */
  private rowOf(mask: Mask, byte: number): number {
    const value = (mask >>> (8 * byte)) & 255;
    return value === 0 ? 0 : (byte * BYTE_VALUES + value) * this.count;
  }

  private maskImage(mask: Mask, symmetry: number): Mask {
    const { tables, count } = this;
    let image = 0;
    for (let rest = mask, table = 0; rest !== 0; rest >>>= 8, table += BYTE_VALUES)
      image |= tables[(table + (rest & 255)) * count + symmetry];
    return image;
  }

  private takes(symmetry: number, from: Pieces, to: Pieces): boolean {
    return from.every((mask, side) => this.maskImage(mask, symmetry) === to[side]);
  }

  image([first, second]: Pieces, symmetry: number): [Mask, Mask] {
    return [this.maskImage(first, symmetry), this.maskImage(second, symmetry)];
  }

  /** The solver calls this for every move, so it makes no garbage. */
  readonly canonicalise: Canonicalise = (masks, at) => {
    const first = masks[at];
    const second = masks[at + 1];
    let leastFirst = first;
    let leastSecond = second;
    const { tables, count } = this;
    const a = this.rowOf(first, 0);
    const b = this.rowOf(first, 1);
    const c = this.rowOf(first, 2);
    const d = this.rowOf(first, 3);
    for (let symmetry = 1; symmetry < count; symmetry++) {
      const firstImage =
        tables[a + symmetry] | tables[b + symmetry] | tables[c + symmetry] | tables[d + symmetry];
      if (firstImage > leastFirst) continue;
      const secondImage = this.maskImage(second, symmetry);
      if (firstImage === leastFirst && secondImage >= leastSecond) continue;
      leastFirst = firstImage;
      leastSecond = secondImage;
    }
    masks[at] = this.maskImage(leastFirst, this.fromLeast);
    masks[at + 1] = this.maskImage(leastSecond, this.fromLeast);
  };

  /** The representative of some pieces, and the first symmetry that leads from it to them. */
  canonical(pieces: Pieces): { representative: [Mask, Mask]; symmetry: number } {
    const masks = Int32Array.from(pieces);
    this.canonicalise(masks, 0);
    const representative: [Mask, Mask] = [masks[0], masks[1]];
    let symmetry = 0;
    while (!this.takes(symmetry, representative, pieces)) symmetry++;
    return { representative, symmetry };
  }

  /** How many different images some pieces have. Each is reached by as many symmetries as leave them in place. */
  orbitSize([first, second]: Pieces): number {
    let fixing = 0;
    for (let symmetry = 0; symmetry < this.count; symmetry++)
      if (this.maskImage(first, symmetry) === first && this.maskImage(second, symmetry) === second)
        fixing++;
    return this.count / fixing;
  }
}
