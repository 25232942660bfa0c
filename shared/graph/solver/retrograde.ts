import { PROGRESS_MASK } from '../../core/progress';
import { clearBit, hasBit } from './bits';
import type { Steps } from './chunks';
import { widenedFor } from './columns';
import { Frontier, type Workspace } from './frontier';
import { Layers } from './layers';
import { DRAW, isWinForMover, LOSS, WIN } from './outcomes';
import { FOUND } from './passes';

export interface Settled {
  /** The won and lost positions, by rising distance. */
  decided: Layers;
  /** How many of them are wins, as the game reports outcomes. */
  wins: number;
}

const PHASE = 'Working back from the ends';

/** Settles the positions at the distance `next`, from a small frontier. */
function retreatList(
  { game, columns, backward, progress }: Workspace,
  { layers, from, to }: Frontier,
  next: number,
  buffer: Uint32Array,
  total: number,
): void {
  const { open, outcome, degree, distance } = columns;
  for (let index = from; index < to; index++) {
    if ((index & PROGRESS_MASK) === 0) progress(PHASE, layers.length, total);
    const position = layers.list[index];
    const count = backward.predecessors(position, buffer);
    for (let i = 0; i < count; i++) {
      const previous = buffer[i];
      if (!hasBit(open, previous)) continue;
      const wins = isWinForMover(game, previous, position, outcome[position]);
      // Until it is settled, its distance counts its losing moves.
      if (!wins && ++distance[previous] < degree[previous]) continue;
      clearBit(open, previous);
      outcome[previous] = wins ? WIN : LOSS;
      distance[previous] = next;
      layers.push(previous);
    }
  }
}

/**
 * Retrograde analysis. Working back from the ends, a position is won as soon as one move wins and
 * lost once every move loses. Whatever that never settles is a draw.
 */
export function* workBack(workspace: Workspace, order: Layers): Steps<Settled> {
  const { game, columns, progress } = workspace;
  const { outcome, open } = columns;
  const decided = new Layers(game.size, (position) =>
    outcome[position] === DRAW ? -1 : columns.distance[position],
  );
  const frontier = new Frontier(workspace, decided);
  const buffer = new Uint32Array(workspace.backward.bufferSize);
  const report = (): void => progress(PHASE, decided.length, order.length);

  if (order.hasGaps) {
    const ends = yield* workspace.pass('gatherEnds', 0, report);
    frontier.takeBits(0, ends[FOUND]);
  } else {
    for (const position of order.all) {
      if (outcome[position] === DRAW) continue;
      clearBit(open, position);
      decided.push(position);
    }
    frontier.takeListed(0);
  }

  for (let next = 1; frontier.count > 0; next++) {
    columns.distance = widenedFor(columns.distance, next);
    if (frontier.isLarge) {
      yield* workspace.pass('retreat', next, report);
      const settled = yield* workspace.pass('settle', next, report);
      frontier.takeBits(next, settled[FOUND]);
    } else {
      retreatList(workspace, frontier, next, buffer, order.length);
      frontier.takeListed(next);
    }
  }
  const finished = yield* workspace.pass('finish', 0, report);
  return { decided, wins: finished[FOUND] };
}
