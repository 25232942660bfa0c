import { tooLarge } from '../../core/errors';
import { agreements } from '../../core/periods';
import type { Progress } from '../../core/progress';
import { formatCount, pluralise } from '../../core/text';
import { MAX_TERMS, type Explanation, type Period } from '../../document/blocks';
import type { Numbers } from './numbers';

/** A proof of a period is looked for among at least this many values. */
const PROOF_EFFORT = 4096;
const USUAL_TERMS = 36;
/** A proof of no more values than this is charted whole. */
const LONGEST_USUAL = 200;

/** How one heap game's values follow from those before. */
export interface Recurrence {
  /** Marks the value of each option of this heap in `seen`, with the heap plus one. */
  markOptions(heap: number, values: Uint32Array, seen: Uint32Array): void;
  /** What the moves are, for a chart's name. */
  rule?: string;
  /** More than the value of any option of a heap below this size. */
  valueBound(size: number): number;
  /** The largest heap that is worked out directly. */
  most: number;
  theorem?: {
    name: string;
    /** How many values, from heap 0, must keep to a period for it to be proved. */
    needs(period: Period): number;
  };
}

/** The Grundy values of single heaps, worked out only until a theorem proves that they repeat. */
export class HeapSequence {
  period: Period | null = null;
  private values = new Uint32Array(0);

  constructor(
    readonly recurrence: Recurrence,
    private readonly progress: Progress,
  ) {}

  get known(): number {
    return this.values.length;
  }

  at(heap: number): number {
    if (heap >= this.known) this.reach(heap);
    const { period } = this;
    const past = period && heap > period.from;
    return this.values[past ? period.from + ((heap - period.from) % period.length) : heap];
  }

  /** Goes on until it has this heap or a period. */
  reach(heap: number): void {
    const { most } = this.recurrence;
    const goal = heap > most ? Math.max(PROOF_EFFORT, most / 16) : heap;
    while (!this.period && this.known <= goal)
      this.extend(Math.min(Math.max(256, 2 * this.known), Math.max(256, Math.floor(goal) + 1)));
    if (!this.period && heap > most) {
      throw tooLarge(
        `No period has been proved for this game, so its heaps are limited to ${formatCount(most)}, and this one is ${formatCount(heap)}.`,
      );
    }
  }

  private extend(size: number): void {
    const { recurrence } = this;
    const values = new Uint32Array(size);
    const seen = new Uint32Array(recurrence.valueBound(size) + 1);
    values.set(this.values);
    for (let heap = this.known; heap < size; heap++) {
      if (heap % 256 === 0) this.progress('Finding Grundy values', heap, size);
      recurrence.markOptions(heap, values, seen);
      while (seen[values[heap]] === heap + 1) values[heap]++;
    }
    this.values = values;
    const { theorem } = recurrence;
    if (!theorem) return;
    const runs = agreements(values);
    for (let length = 1; length < size && !this.period; length++) {
      const period = { from: size - length - runs[length], length };
      if (theorem.needs(period) <= size) this.period = period;
    }
  }
}

/** The chart of a sequence from heap 0, with its period if that is proved. */
export function sequenceExplanation(
  sequence: HeapSequence,
  heaps: Numbers,
  terms: number | null,
): Explanation {
  const { theorem, rule } = sequence.recurrence;
  sequence.reach(Math.max(PROOF_EFFORT, terms ?? 0));
  const { period } = sequence;
  const needs = period && theorem ? theorem.needs(period) : 0;
  const usual = Math.max(USUAL_TERMS, needs <= LONGEST_USUAL ? needs : LONGEST_USUAL, ...heaps);
  const last = terms ?? Math.min(MAX_TERMS, usual);
  const values = Array.from({ length: last + 1 }, (_, heap) => sequence.at(heap));
  let name = `Values of heaps from 0 to ${formatCount(last)}`;
  if (rule !== undefined) name += `, ${rule}`;
  return {
    title: 'The value of each heap',
    blocks: [
      {
        kind: 'sequence',
        name,
        axis: 'heap',
        first: 0,
        step: 1,
        values,
        marked: [...heaps],
        period,
      },
      period && theorem
        ? `The values repeat with period ${formatCount(period.length)} from heap ${formatCount(period.from)}. That has been checked to heap ${formatCount(needs - 1)}, which by ${theorem.name} proves it for every heap.`
        : `No period is proved by the first ${pluralise(sequence.known, 'value')}, so none is claimed.`,
    ],
  };
}
