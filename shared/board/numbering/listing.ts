import type { Side } from '../../core/players';
import type { Progress } from '../../core/progress';
import type { Canonicalise, Mask } from '../compiled';
import { STATE_SIZE, type Referee } from '../referee';
import type { Stage } from '../stages';
import { NO_NUMBER, type Numbering } from './numbering';

const FIRST_ROOM = 256;
/** About how many states are looked up together. */
const BATCH = 256;

function hashOf(a: Mask, b: Mask, stage: number): number {
  const first = Math.imul(a, 0x9e3779b1) + stage;
  const second = Math.imul(first ^ (first >>> 15) ^ b, 0x85ebca6b);
  const third = Math.imul(second ^ (second >>> 13), 0xc2b2ae35);
  return third ^ (third >>> 16);
}

/** Numbers states in the order in which they are added, and finds them again by hashing. */
export class Listing implements Numbering {
  size = 0;
  private states = new Int32Array(STATE_SIZE * FIRST_ROOM);
  /** One more than a state's number, or 0 where free. At least half are free. */
  private slots = new Int32Array(2 * FIRST_ROOM);

  /** What `prefetch` has read. It is kept only so that the compiler does not leave the reading out. */
  fetched = 0;

  constructor(private readonly stages: readonly Stage[]) {}

  moverAt(position: number): Side {
    return this.stages[this.states[STATE_SIZE * position + 2]].mover;
  }

  load(position: number, state: Int32Array): void {
    const { states } = this;
    const at = STATE_SIZE * position;
    state[0] = states[at];
    state[1] = states[at + 1];
    state[2] = states[at + 2];
  }

  numberOf(a: Mask, b: Mask, stage: number): number {
    const entry = this.slots[this.slotOf(a, b, stage)];
    return entry === 0 ? NO_NUMBER : entry - 1;
  }

  /** Gives the state's number, which is new if it had none. */
  add(a: Mask, b: Mask, stage: number): number {
    const slot = this.slotOf(a, b, stage);
    if (this.slots[slot] !== 0) return this.slots[slot] - 1;
    const at = STATE_SIZE * this.size;
    if (at === this.states.length) {
      this.grow();
      return this.add(a, b, stage);
    }
    this.states[at] = a;
    this.states[at + 1] = b;
    this.states[at + 2] = stage;
    this.slots[slot] = ++this.size;
    return this.size - 1;
  }

  /**
   * Brings what adding some states will read into the processor's cache. A large listing spends most
   * of its time waiting for memory, and reads that decide nothing can all wait at once.
   */
  prefetch(batch: Int32Array, length: number, entries: Int32Array): void {
    const { slots, states } = this;
    const last = slots.length - 1;
    let count = 0;
    for (let at = 0; at < length; at += STATE_SIZE)
      entries[count++] = slots[hashOf(batch[at], batch[at + 1], batch[at + 2]) & last];
    let fetched = 0;
    for (let index = 0; index < count; index++)
      fetched ^= states[STATE_SIZE * Math.max(0, entries[index] - 1)];
    this.fetched = fetched;
  }

  /** The slot that holds a state, or the free one that would. */
  private slotOf(a: Mask, b: Mask, stage: number): number {
    const { slots, states } = this;
    const last = slots.length - 1;
    let slot = hashOf(a, b, stage) & last;
    for (; slots[slot] !== 0; slot = (slot + 1) & last) {
      const at = STATE_SIZE * (slots[slot] - 1);
      if (states[at] === a && states[at + 1] === b && states[at + 2] === stage) break;
    }
    return slot;
  }

  private grow(): void {
    const states = new Int32Array(2 * this.states.length);
    states.set(this.states);
    const slots = new Int32Array(2 * this.slots.length);
    const last = slots.length - 1;
    for (let position = 0, at = 0; position < this.size; position++, at += STATE_SIZE) {
      let slot = hashOf(states[at], states[at + 1], states[at + 2]) & last;
      while (slots[slot] !== 0) slot = (slot + 1) & last;
      slots[slot] = position + 1;
    }
    this.states = states;
    this.slots = slots;
  }
}

/** What a search needs. `start` is a state, and already a representative if there is symmetry. */
export interface Search {
  referee: Referee;
  start: Int32Array;
  canonicalise?: Canonicalise;
  /** The symmetries that it goes by. */
  group?: { count: number };
  /** The sites, in the order in which a ranked game should try placing on them. */
  order?: readonly number[];
}

export interface Listed {
  listing: Listing;
  moves: number;
}

/** Lists all that the start reaches and counts the moves, or gives null on finding more than `most` positions. */
export function listReached(
  { referee, start, canonicalise }: Search,
  most: number,
  progress?: Progress,
): Listed | null {
  const { found } = referee;
  const listing = new Listing(referee.stages.all);
  const state = new Int32Array(STATE_SIZE);
  listing.add(start[0], start[1], start[2]);
  let moves = 0;
  const batch = new Int32Array(STATE_SIZE * BATCH + found.length);
  const entries = new Int32Array(batch.length / STATE_SIZE);
  for (let position = 0; position < listing.size;) {
    if (listing.size > most) return null;
    let length = 0;
    for (; position < listing.size && length < STATE_SIZE * BATCH; position++) {
      if (position % 4096 === 0) progress?.('Listing positions', listing.size, null);
      listing.load(position, state);
      const count = referee.forward(state[0], state[1], state[2]);
      moves += count;
      for (let at = 0; at < STATE_SIZE * count; at++) batch[length++] = found[at];
    }
    if (canonicalise) for (let at = 0; at < length; at += STATE_SIZE) canonicalise(batch, at);
    listing.prefetch(batch, length, entries);
    for (let at = 0; at < length; at += STATE_SIZE)
      listing.add(batch[at], batch[at + 1], batch[at + 2]);
  }
  return { listing, moves };
}
