import { lowestIn, type Bits } from '../../core/bits';
import { PROGRESS_MASK, type Progress } from '../../core/progress';

const PHASE = 'Listing positions';
const FIRST_CAPACITY = 1024;
const GROWTH = 16;

/** A layer that is not in the list. It belongs before the list's entry `at`. */
interface Gap {
  layer: number;
  at: number;
  count: number;
}

/**
 * Positions in the order that a search met them, a layer at a time. A small layer is kept as a list.
 * A large one is only counted, and is read back from the solver's columns if it is ever wanted. So a
 * game with few and large layers takes no memory here.
 */
export class Layers {
  /** The small layers, of which the first `listed` entries are in use. */
  list: Uint32Array;
  listed = 0;
  private unlisted = 0;
  private readonly gaps: Gap[] = [];
  private whole: Uint32Array | undefined;

  /** `layerOf` gives -1 for a position that is in no layer. */
  constructor(
    private readonly size: number,
    private readonly progress: Progress,
    private readonly layerOf: (position: number) => number,
  ) {
    this.list = new Uint32Array(Math.min(size, FIRST_CAPACITY));
  }

  get length(): number {
    return this.listed + this.unlisted;
  }

  get hasGaps(): boolean {
    return this.gaps.length > 0;
  }

  /** Every position, by rising layer. In a large game this takes four bytes for each. */
  get all(): Uint32Array {
    this.whole ??= this.hasGaps ? this.withGapsFilled() : this.list.subarray(0, this.listed);
    return this.whole;
  }

  /** The first few of `all`. */
  first(count: number): Uint32Array {
    const areListed = this.hasGaps && count <= this.gaps[0].at;
    return (areListed ? this.list : this.all).subarray(0, count);
  }

  /** Those of `all` that pass a test, found without making that. */
  where(test: (position: number) => boolean): Uint32Array {
    if (!this.hasGaps || this.whole) return this.all.filter(test);
    const passed = new Layers(this.size, this.progress, (position) =>
      test(position) ? this.layerOf(position) : -1,
    );
    const counts = new Map(this.gaps.map(({ layer }) => [layer, 0]));
    for (let position = 0; position < this.size; position++) {
      if ((position & PROGRESS_MASK) === 0) this.progress(PHASE, position, this.size);
      if (!test(position)) continue;
      const count = counts.get(this.layerOf(position));
      if (count !== undefined) counts.set(this.layerOf(position), count + 1);
    }
    let from = 0;
    for (const { layer, at } of this.gaps) {
      for (const position of this.list.subarray(from, at))
        if (test(position)) passed.push(position);
      passed.skip(layer, counts.get(layer) ?? 0);
      from = at;
    }
    for (const position of this.list.subarray(from, this.listed))
      if (test(position)) passed.push(position);
    return passed.all;
  }

  push(position: number): void {
    if (this.listed === this.list.length) {
      // What is never written to takes no memory, so it pays to grow seldom.
      const longer = new Uint32Array(Math.min(this.size, GROWTH * this.listed));
      longer.set(this.list);
      this.list = longer;
    }
    this.list[this.listed++] = position;
  }

  pushBits(bits: Bits): void {
    for (let word = 0; word < bits.length; word++)
      for (let rest = bits[word]; rest !== 0; rest &= rest - 1) this.push(lowestIn(word, rest));
  }

  /** Counts a layer, and does not list it. */
  skip(layer: number, count: number): void {
    this.gaps.push({ layer, at: this.listed, count });
    this.unlisted += count;
  }

  /** Each gap's positions come in rising order. */
  private withGapsFilled(): Uint32Array {
    const { list, gaps, layerOf } = this;
    const all = new Uint32Array(this.length);
    /** By layer: where its next position goes, or -1 if it is listed. */
    const places = new Int32Array(gaps[gaps.length - 1].layer + 1).fill(-1);
    let from = 0;
    let skipped = 0;
    for (const { layer, at, count } of gaps) {
      all.set(list.subarray(from, at), from + skipped);
      places[layer] = at + skipped;
      from = at;
      skipped += count;
    }
    all.set(list.subarray(from, this.listed), from + skipped);
    for (let position = 0; position < this.size; position++) {
      if ((position & PROGRESS_MASK) === 0) this.progress(PHASE, position, this.size);
      const layer = layerOf(position);
      if (layer >= 0 && layer < places.length && places[layer] >= 0)
        all[places[layer]++] = position;
    }
    return all;
  }
}
