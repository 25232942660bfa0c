import { PROGRESS_MASK } from '../../core/progress';
import { widenedFor } from './columns';
import type { Workspace } from './frontier';
import { DRAW, LOSS, WIN } from './outcomes';
import { WORK_BACK_PHASE } from './phases';
import type { Reached } from './reach';
import { decidedLayers, type Settled } from './retrograde';

// Where every move leads to a lower number, a game can be solved as the primes are sieved. Going up
// from 0, a position that has not been marked as won is lost, and all that lead to it are marked.
// The moves of a won position are never listed, and where moves are many, nearly all positions are won.

/** With fewer moves than this at an average position, too many positions are lost for a sieve to pay. */
const LEAST_AVERAGE_MOVES = 8;

/** It needs sides that alternate. A small game keeps the order in which working back lists its positions. */
export function suitsSieve({ game, falling, division }: Workspace, reached: Reached): boolean {
  const positions = reached.order.length;
  const isLarge = positions >= division.largeLayer;
  return falling && !game.turns && isLarge && reached.moveCount >= LEAST_AVERAGE_MOVES * positions;
}

/** Settles a position that has moves, none of which wins. It is lost, unless one of them draws. */
function settleUnmarked({ game, columns }: Workspace, position: number, buffer: Uint32Array): void {
  const { outcome, distance } = columns;
  const count = game.successors(position, buffer);
  let slowest = 0;
  for (let i = 0; i < count; i++) {
    if (outcome[buffer[i]] === DRAW) return;
    slowest = Math.max(slowest, distance[buffer[i]]);
  }
  // The positions that lead here may be one move further still.
  columns.distance = widenedFor(distance, slowest + 2);
  columns.distance[position] = slowest + 1;
  outcome[position] = LOSS;
}

/** Marks all that lead to a lost position as won, each by the fastest way that is known so far. */
function markWins({ backward, columns }: Workspace, lost: number, buffer: Uint32Array): void {
  const { generation, outcome, distance } = columns;
  const moves = distance[lost] + 1;
  const count = backward.predecessors(lost, buffer);
  for (let i = 0; i < count; i++) {
    const previous = buffer[i];
    if (generation[previous] === 0) continue;
    if (outcome[previous] === WIN && distance[previous] <= moves) continue;
    outcome[previous] = WIN;
    distance[previous] = moves;
  }
}

/** Gives the same outcomes and distances as `workBack`, for a game that `suitsSieve`. */
export function sieve(workspace: Workspace): Settled {
  const { game, columns, progress } = workspace;
  const { generation, degree, outcome } = columns;
  const buffer = new Uint32Array(workspace.backward.bufferSize);
  /** By distance: how many positions have it. */
  const counts: number[] = [];
  let wins = 0;
  for (let position = 0; position < game.size; position++) {
    if ((position & PROGRESS_MASK) === 0) progress(WORK_BACK_PHASE, position, game.size);
    if (generation[position] === 0) continue;
    const isUnmarked = outcome[position] === DRAW && degree[position] > 0;
    if (isUnmarked) settleUnmarked(workspace, position, buffer);
    if (outcome[position] === DRAW) continue;
    if (outcome[position] === LOSS) markWins(workspace, position, buffer);
    else wins++;
    const distance = columns.distance[position];
    while (counts.length <= distance) counts.push(0);
    counts[distance]++;
  }
  const decided = decidedLayers(workspace);
  counts.forEach((count, distance) => decided.skip(distance, count));
  return { decided, wins };
}
