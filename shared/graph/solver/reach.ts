import type { Game } from '../model/game';
import { PROGRESS_MASK, type Progress } from '../../core/progress';
import { countsUpTo, widenedFor, type Counts } from './columns';

/** Everything that the start reaches. Columns are indexed by position. */
export interface Reached {
  /** The reached positions, by rising generation. */
  order: Uint32Array;
  /** Those with no move, by rising generation. */
  ends: number[];
  moveCount: number;
  /** One more than the fewest moves from the start; 0 where never reached. */
  generation: Counts;
  degree: Counts;
  /** Whether every move was seen to lead to a lower number, or to the next generation. Either rules out cycles. */
  falling: boolean;
  graded: boolean;
}

const PHASE = 'Finding positions';
/** A generation that holds this share of all numbers is worth a pass over the whole column. */
const LARGE_SHARE = 1 / 64;

/** A breadth-first search, a generation at a time. The last generation is `queue[from]` to `queue[to]`. */
class Search {
  readonly queue: Uint32Array;
  readonly degree: Counts;
  readonly ends: number[] = [];
  generation: Counts;
  moveCount = 0;
  falling = true;
  graded = true;
  private readonly buffer: Uint32Array;
  /** A bit for each position that has a generation. Being small, it stays in the cache. */
  private readonly seen: Int32Array;

  constructor(
    private readonly game: Game,
    private readonly progress: Progress,
  ) {
    this.queue = new Uint32Array(game.size);
    this.degree = countsUpTo(game.bufferSize, game.size);
    this.generation = new Uint8Array(game.size);
    this.buffer = new Uint32Array(Math.max(game.bufferSize, game.mostPredecessors ?? 0));
    this.queue[0] = game.start;
    this.generation[game.start] = 1;
    this.seen = new Int32Array(Math.ceil(game.size / 32));
    this.seen[game.start >>> 5] = 1 << game.start;
  }

  /** Queues what the last generation leads to, and returns the queue's new length. */
  forward(from: number, to: number, next: number): number {
    const { game, queue, degree, generation, buffer, seen } = this;
    let { falling, graded } = this;
    let reached = to;
    let moves = 0;
    for (let index = from; index < to; index++) {
      if ((index & PROGRESS_MASK) === 0) this.progress(PHASE, index, game.size);
      const position = queue[index];
      const count = game.successors(position, buffer);
      degree[position] = count;
      moves += count;
      if (count === 0) this.ends.push(position);
      for (let i = 0; i < count; i++) {
        const successor = buffer[i];
        if ((seen[successor >>> 5] & (1 << successor)) !== 0) continue;
        seen[successor >>> 5] |= 1 << successor;
        generation[successor] = next;
        queue[reached++] = successor;
      }
      if (falling) for (let i = 0; i < count; i++) if (buffer[i] >= position) falling = false;
      if (graded)
        for (let i = 0; i < count; i++) if (generation[buffer[i]] !== next) graded = false;
    }
    this.falling = falling;
    this.graded = graded;
    this.moveCount += moves;
    return reached;
  }

  /** As `forward`, by asking each position that is left whether the last generation leads to it. */
  backward(from: number, to: number, next: number): number {
    const { game, queue, degree, generation, buffer, seen } = this;
    let reached = to;
    let moves = 0;
    for (let index = from; index < to; index++) {
      if ((index & PROGRESS_MASK) === 0) this.progress(PHASE, index, game.size);
      const position = queue[index];
      const count = game.countMoves?.(position) ?? 0;
      degree[position] = count;
      moves += count;
      if (count === 0) this.ends.push(position);
    }
    this.moveCount += moves;
    this.falling = false;
    this.graded = false;
    for (let position = 0; position < generation.length; position++) {
      if ((position & PROGRESS_MASK) === 0) this.progress(PHASE, reached, game.size);
      if (generation[position] !== 0) continue;
      const count = game.predecessors?.(position, buffer) ?? 0;
      let i = 0;
      while (i < count && generation[buffer[i]] !== next - 1) i++;
      if (i === count) continue;
      seen[position >>> 5] |= 1 << position;
      generation[position] = next;
      queue[reached++] = position;
    }
    return reached;
  }

  /** Puts the last generation in rising order, so that neighbours in the queue share the cache. */
  sort(from: number, to: number): void {
    const { queue } = this;
    const members = new Int32Array(this.seen.length);
    for (let index = from; index < to; index++) members[queue[index] >>> 5] |= 1 << queue[index];
    for (let word = 0, index = from; index < to; word++) {
      for (let bits = members[word]; bits !== 0; bits &= bits - 1)
        queue[index++] = word * 32 + 31 - Math.clz32(bits & -bits);
    }
  }
}

export function reach(game: Game, progress: Progress): Reached {
  const search = new Search(game, progress);
  const goesBackward = game.countMoves !== undefined && game.predecessors !== undefined;
  let from = 0;
  let to = 1;
  for (let next = 2; from < to; next++) {
    search.generation = widenedFor(search.generation, next);
    const large = to - from > LARGE_SHARE * game.size;
    if (large && to - from > PROGRESS_MASK) search.sort(from, to);
    const fewerLeft = goesBackward && large && game.size - to < to - from;
    const end = fewerLeft ? search.backward(from, to, next) : search.forward(from, to, next);
    from = to;
    to = end;
  }
  const { queue, ends, moveCount, generation, degree, falling, graded } = search;
  return { order: queue.subarray(0, to), ends, moveCount, generation, degree, falling, graded };
}
