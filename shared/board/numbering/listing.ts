import type { Side } from '../../core/players';
import type { Progress } from '../../core/progress';
import { TripleIndex } from '../../core/triple-index';
import type { Canonicalise } from '../compiled';
import { STATE_SIZE, type Referee } from '../referee';
import type { Stage } from '../stages';
import type { Numbering } from './numbering';

/** About how many states are looked up together. */
const BATCH = 256;

/** Numbers states in the order in which they are added. A state's key is its two masks and its stage. */
export class Listing extends TripleIndex implements Numbering {
  constructor(private readonly stages: readonly Stage[]) {
    super();
  }

  moverAt(position: number): Side {
    return this.stages[this.thirdOf(position)].mover;
  }

  load(position: number, state: Int32Array): void {
    state[0] = this.firstOf(position);
    state[1] = this.secondOf(position);
    state[2] = this.thirdOf(position);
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
