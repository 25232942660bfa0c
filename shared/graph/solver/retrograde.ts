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

/**
 * Gives a function that moves the frontier back for as long as it is small. `total` is the number of positions.
 * It is made once for a solve, so V8 can treat the columns as constants, which makes it twice as quick.
 */
function listRetreater(workspace: Workspace, frontier: Frontier, total: number): () => void {
  const { game, columns, progress } = workspace;
  const { predecessors, bufferSize } = workspace.backward;
  const { layers } = frontier;
  const lent = new Uint32Array(bufferSize);

  function retreatFrom(position: number, next: number): void {
    const { open, outcome, degree, distance } = columns;
    const buffer = lent;
    const count = predecessors(position, buffer);
    const result = outcome[position];
    for (let i = 0; i < count; i++) {
      const previous = buffer[i];
      if (!hasBit(open, previous)) continue;
      const wins = isWinForMover(game, previous, position, result);
      // Until it is settled, its distance counts its losing moves.
      if (!wins && ++distance[previous] < degree[previous]) continue;
      clearBit(open, previous);
      outcome[previous] = wins ? WIN : LOSS;
      distance[previous] = next;
      layers.push(previous);
    }
  }

  function retreatLayer(from: number, to: number, next: number): void {
    for (let index = from; index < to; index++) {
      if ((index & PROGRESS_MASK) === 0) progress(WORK_BACK_PHASE, layers.length, total);
      retreatFrom(layers.list[index], next);
    }
  }

  return () => {
    for (; frontier.isSmall; frontier.takeListed()) {
      workspace.makeRoom('distance', frontier.layer + 1);
      retreatLayer(frontier.from, frontier.to, frontier.layer + 1);
    }
  };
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
  // A position counts as done once its moves have been followed back, since that is what takes the time.
  const report = (share: number): void =>
    progress(
      WORK_BACK_PHASE,
      decided.length - Math.round((1 - share) * frontier.count),
      order.length,
    );
  const reportDone = (): void => report(1);

  if (order.hasGaps) {
    const ends = yield* workspace.pass('gatherEnds', 0, reportDone);
    frontier.takeBits(ends[SUM]);
  } else {
    listEnds(workspace, frontier, order.all);
  }

  const retreatList = listRetreater(workspace, frontier, order.length);
  retreatList();
  while (frontier.isLarge) {
    const next = frontier.layer + 1;
    workspace.makeRoom('distance', next);
    yield* workspace.pass('retreat', next, report);
    const settled = yield* workspace.pass('settle', next, reportDone);
    frontier.takeBits(settled[SUM]);
    retreatList();
  }
  const finished = yield* workspace.pass('finish', 0, reportDone);
  return { decided, wins: finished[SUM] };
}
