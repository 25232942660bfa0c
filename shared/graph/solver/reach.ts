import { PROGRESS_MASK } from '../../core/progress';
import { hasBit, setBit } from './bits';
import type { Steps } from './chunks';
import { widenedFor } from './columns';
import { Frontier, type Workspace } from './frontier';
import { Layers } from './layers';
import { endingOf } from './outcomes';
import { FOUND, MOVES, RETURNS, RISES } from './passes';

/** Everything that the start reaches. */
export interface Reached {
  /** The reached positions, by rising generation. */
  order: Layers;
  moveCount: number;
}

const PHASE = 'Finding positions';
/** To look back from a position is quicker than to go on from one, by about this factor. */
const LOOK_BACK_GAIN = 1.5;

/** Finds the generation `next` from a small frontier, and gives that frontier's moves. */
function advanceList(
  workspace: Workspace,
  { layers, from, to }: Frontier,
  next: number,
  buffer: Uint32Array,
): number {
  const { game, columns } = workspace;
  const { generation, degree, outcome, open } = columns;
  let { falling, graded } = workspace;
  let moves = 0;
  for (let index = from; index < to; index++) {
    if ((index & PROGRESS_MASK) === 0) workspace.progress(PHASE, layers.length, game.size);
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
    if (graded) for (let i = 0; i < count; i++) if (generation[buffer[i]] !== next) graded = false;
  }
  workspace.falling = falling;
  workspace.graded = graded;
  return moves;
}

/** The same from a large frontier, which it moves on. */
function* advanceBits(workspace: Workspace, frontier: Frontier, next: number): Steps<number> {
  const { game, progress } = workspace;
  const { layers, count } = frontier;
  const report = (share: number): void =>
    progress(PHASE, layers.length - Math.round((1 - share) * count), game.size);
  const canLookBack = game.countMoves !== undefined && game.predecessors !== undefined;
  const looksBack = canLookBack && game.size - layers.length < LOOK_BACK_GAIN * count;
  if (looksBack) yield* workspace.pass('lookBack', next, report);
  const rest = looksBack ? () => report(1) : report;
  const counted = yield* workspace.pass(looksBack ? 'countMoves' : 'advance', next, rest);
  const admitted = yield* workspace.pass('admit', next, () => report(1));
  if (looksBack || counted[RISES] > 0) workspace.falling = false;
  if (looksBack || admitted[RETURNS] > 0) workspace.graded = false;
  frontier.takeBits(next, admitted[FOUND]);
  return counted[MOVES];
}

/** A breadth-first search, a generation at a time. It also gives each end its outcome. */
export function* reach(workspace: Workspace): Steps<Reached> {
  const { game, columns } = workspace;
  const order = new Layers(game.size, (position) => columns.generation[position] || -1);
  const frontier = new Frontier(workspace, order);
  const buffer = new Uint32Array(game.bufferSize);
  columns.generation[game.start] = 1;
  setBit(columns.open, game.start);
  order.push(game.start);
  frontier.takeListed(1);
  let moveCount = 0;
  for (let next = 2; frontier.count > 0; next++) {
    columns.generation = widenedFor(columns.generation, next);
    if (frontier.isLarge) {
      moveCount += yield* advanceBits(workspace, frontier, next);
    } else {
      moveCount += advanceList(workspace, frontier, next, buffer);
      frontier.takeListed(next);
    }
  }
  return { order, moveCount };
}
