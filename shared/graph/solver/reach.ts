import { hasBit, setBit } from '../../core/bits';
import { PROGRESS_MASK } from '../../core/progress';
import type { SolveSteps } from './chunks';
import { Frontier, type Workspace } from './frontier';
import { Layers } from './layers';
import { SEARCH_PHASE } from './phases';
import { FLAG, noteEnd, SUM } from './passes';

/** Everything that the start reaches. */
export interface Reached {
  /** The reached positions, by rising generation. */
  order: Layers;
  moveCount: number;
}

/**
 * Gives a function that moves the frontier on for as long as it is small, and gives the number of moves that it has met.
 * It is made once for a solve, so V8 can treat the columns as constants.
 */
function listAdvancer(workspace: Workspace, frontier: Frontier): () => number {
  const { game, columns, progress } = workspace;
  const { layers } = frontier;
  const lent = new Uint32Array(game.bufferSize);

  function advanceFrom(position: number, next: number): number {
    const { generation, degree, open } = columns;
    const buffer = lent;
    const count = game.successors(position, buffer);
    degree[position] = count;
    if (count === 0) noteEnd(game, columns, position);
    for (let i = 0; i < count; i++) {
      const successor = buffer[i];
      if (hasBit(open, successor)) continue;
      setBit(open, successor);
      generation[successor] = next;
      layers.push(successor);
    }
    if (workspace.falling)
      for (let i = 0; i < count; i++) if (buffer[i] >= position) workspace.falling = false;
    if (workspace.graded)
      for (let i = 0; i < count; i++) if (generation[buffer[i]] !== next) workspace.graded = false;
    return count;
  }

  function advanceLayer(from: number, to: number, next: number): number {
    let moves = 0;
    for (let index = from; index < to; index++) {
      if ((index & PROGRESS_MASK) === 0) progress(SEARCH_PHASE, layers.length, game.size);
      moves += advanceFrom(layers.list[index], next);
    }
    return moves;
  }

  return () => {
    let moves = 0;
    for (; frontier.isSmall; frontier.takeListed()) {
      workspace.makeRoom('generation', frontier.layer + 1);
      moves += advanceLayer(frontier.from, frontier.to, frontier.layer + 1);
    }
    return moves;
  };
}

/** Moves a large frontier on by one generation, and gives the number of moves that it has counted. */
function* advanceBits(workspace: Workspace, frontier: Frontier): SolveSteps<number> {
  const { game, progress } = workspace;
  const { layers, count } = frontier;
  const next = frontier.layer + 1;
  workspace.makeRoom('generation', next);
  const report = (share: number): void =>
    progress(SEARCH_PHASE, layers.length - Math.round((1 - share) * count), game.size);
  const reportDone = (): void => report(1);

  const spreads = game.spread !== undefined;
  const moves = yield* workspace.pass(spreads ? 'spread' : 'advance', next, report);
  const admitted = yield* workspace.pass('admit', next, reportDone);

  const falls = spreads ? game.spread?.falling : moves[FLAG] === 0;
  if (!falls) workspace.falling = false;
  if (admitted[FLAG] > 0) workspace.graded = false;
  frontier.takeBits(admitted[SUM]);
  return moves[SUM];
}

/** A breadth-first search, a generation at a time. It also gives each end its outcome. */
export function* reach(workspace: Workspace): SolveSteps<Reached> {
  const { game, columns, progress } = workspace;
  const order = new Layers(game.size, progress, (position) => columns.generation[position] || -1);
  const frontier = new Frontier(workspace, order, 1);
  columns.generation[game.start] = 1;
  setBit(columns.open, game.start);
  order.push(game.start);
  frontier.takeListed();
  const advanceList = listAdvancer(workspace, frontier);
  let moveCount = 0;
  while (frontier.count > 0) {
    moveCount += frontier.isLarge ? yield* advanceBits(workspace, frontier) : advanceList();
  }
  // A spread counts no moves, since it is quicker to count every generation's together.
  if (game.spread && order.hasGaps) {
    const counted = yield* workspace.pass('countMoves', 0, (share) =>
      progress('Counting moves', Math.round(share * order.length), order.length),
    );
    moveCount = counted[SUM];
  }
  return { order, moveCount };
}
