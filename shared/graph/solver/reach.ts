import { hasBit, setBit } from '../../core/bits';
import { PROGRESS_MASK } from '../../core/progress';
import type { SolveSteps } from './chunks';
import { Frontier, type Workspace } from './frontier';
import { Layers } from './layers';
import { endingOf } from './outcomes';
import { SEARCH_PHASE } from './phases';
import { FLAG, SUM } from './passes';

/** Everything that the start reaches. */
export interface Reached {
  /** The reached positions, by rising generation. */
  order: Layers;
  moveCount: number;
}

/** Moves the frontier on for as long as it is small, and gives the number of moves that it has met. */
function advanceList(workspace: Workspace, frontier: Frontier): number {
  const { game, columns } = workspace;
  const { degree, outcome, open } = columns;
  const { layers } = frontier;
  const buffer = new Uint32Array(game.bufferSize);
  let { falling, graded } = workspace;
  let moves = 0;
  for (; frontier.isSmall; frontier.takeListed()) {
    const next = frontier.layer + 1;
    workspace.makeRoom('generation', next);
    const { generation } = columns;
    for (let index = frontier.from; index < frontier.to; index++) {
      if ((index & PROGRESS_MASK) === 0) workspace.progress(SEARCH_PHASE, layers.length, game.size);
      const position = layers.list[index];
      const count = game.successors(position, buffer);
      degree[position] = count;
      moves += count;
      if (count === 0) outcome[position] = endingOf(game, position);
      for (let i = 0; i < count; i++) {
        const successor = buffer[i];
        if (hasBit(open, successor)) continue;
        setBit(open, successor);
        generation[successor] = next;
        layers.push(successor);
      }
      if (falling) for (let i = 0; i < count; i++) if (buffer[i] >= position) falling = false;
      if (graded)
        for (let i = 0; i < count; i++) if (generation[buffer[i]] !== next) graded = false;
    }
  }
  workspace.falling = falling;
  workspace.graded = graded;
  return moves;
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
  let moveCount = 0;
  while (frontier.count > 0) {
    moveCount += frontier.isLarge
      ? yield* advanceBits(workspace, frontier)
      : advanceList(workspace, frontier);
  }
  // A spread counts no moves, since it is quicker to count every generation's together.
  if (game.spread && order.hasGaps) {
    const counted = yield* workspace.pass('countMoves', 0, () =>
      progress(SEARCH_PHASE, order.length, game.size),
    );
    moveCount = counted[SUM];
  }
  return { order, moveCount };
}
