import { PROGRESS_MASK } from '../../core/progress';
import { clearBit, hasBit } from '../../core/bits';
import type { SolveSteps } from './chunks';
import { Frontier, type Workspace } from './frontier';
import { Layers } from './layers';
import { DRAW, isWinForMover, LOSS, WIN } from './outcomes';
import { WORK_BACK_PHASE } from './phases';
import { SUM } from './passes';

export interface Settled {
  /** The won and lost positions, by rising distance. */
  decided: Layers;
  /** How many of them are wins, as the game reports outcomes. */
  wins: number;
}

/** Empty layers, for the won and lost positions at each distance. */
export function decidedLayers({ game, columns, progress }: Workspace): Layers {
  return new Layers(game.size, progress, (position) =>
    columns.outcome[position] === DRAW ? -1 : columns.distance[position],
  );
}

/** Moves the frontier back for as long as it is small. `total` is the number of positions. */
function retreatList(workspace: Workspace, frontier: Frontier, total: number): void {
  const { game, columns, progress } = workspace;
  const { predecessors, bufferSize } = workspace.backward;
  const { open, outcome, degree } = columns;
  const { layers } = frontier;
  const buffer = new Uint32Array(bufferSize);
  for (; frontier.isSmall; frontier.takeListed()) {
    const next = frontier.layer + 1;
    workspace.makeRoom('distance', next);
    const { distance } = columns;
    for (let index = frontier.from; index < frontier.to; index++) {
      if ((index & PROGRESS_MASK) === 0) progress(WORK_BACK_PHASE, layers.length, total);
      const position = layers.list[index];
      const count = predecessors(position, buffer);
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
}

/** The ends that are won or lost become the frontier, at distance 0. */
function listEnds({ columns }: Workspace, frontier: Frontier, positions: Uint32Array): void {
  const { outcome, open } = columns;
  for (let index = 0; index < positions.length; index++) {
    const position = positions[index];
    if (outcome[position] === DRAW) continue;
    clearBit(open, position);
    frontier.layers.push(position);
  }
  frontier.takeListed();
}

/**
 * Retrograde analysis. Working back from the ends, a position is won as soon as one move wins and
 * lost once every move loses. Whatever that never settles is a draw.
 */
export function* workBack(workspace: Workspace, order: Layers): SolveSteps<Settled> {
  const { progress } = workspace;
  const decided = decidedLayers(workspace);
  const frontier = new Frontier(workspace, decided, 0);
  const report = (): void => progress(WORK_BACK_PHASE, decided.length, order.length);

  if (order.hasGaps) {
    const ends = yield* workspace.pass('gatherEnds', 0, report);
    frontier.takeBits(ends[SUM]);
  } else {
    listEnds(workspace, frontier, order.all);
  }

  retreatList(workspace, frontier, order.length);
  while (frontier.isLarge) {
    const next = frontier.layer + 1;
    workspace.makeRoom('distance', next);
    yield* workspace.pass('retreat', next, report);
    const settled = yield* workspace.pass('settle', next, report);
    frontier.takeBits(settled[SUM]);
    retreatList(workspace, frontier, order.length);
  }
  const finished = yield* workspace.pass('finish', 0, report);
  return { decided, wins: finished[SUM] };
}
