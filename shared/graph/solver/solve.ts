import { copyList, listsFromPairs, longestList } from '../../core/lists';
import { opposite, type Outcome } from '../../core/players';
import { PROGRESS_MASK, type Progress } from '../../core/progress';
import type { Game } from '../model/game';
import { doChunk, handsFor, usualDivision, type Division, type SolveSteps } from './chunks';
import type { Counts } from './columns';
import type { StateGraph } from './explore';
import { Workspace } from './frontier';
import { keepsTurn, OUTCOMES, reportedCode } from './outcomes';
import { TOTAL_COUNT } from './passes';
import { reach } from './reach';
import { workBack, type Settled } from './retrograde';
import { sieve, suitsSieve } from './sieve';

export { DRAW, keepsTurn, LOSS, WIN } from './outcomes';

export interface Solution extends StateGraph, Settled {
  /** DRAW, WIN or LOSS, for the side whose turn it is. */
  outcome: Counts;
  /** Moves to the end when the winner hurries and the loser delays, whatever the score; 0 for a draw. */
  distance: Counts;
}

function storedPredecessors(
  { game, progress }: Workspace,
  order: Uint32Array,
): Workspace['backward'] {
  const buffer = new Uint32Array(game.bufferSize);
  const lists = listsFromPairs(game.size, (add) => {
    for (let index = 0; index < order.length; index++) {
      if ((index & PROGRESS_MASK) === 0) progress('Reversing moves', index, order.length);
      const count = game.successors(order[index], buffer);
      for (let i = 0; i < count; i++) add(buffer[i], order[index]);
    }
  });
  return {
    bufferSize: Math.max(game.bufferSize, longestList(lists)),
    predecessors: (position, out) => copyList(lists, position, out),
  };
}

/** The solver, for one thread or many. Whoever runs it does the passes that it asks for. */
export function* solveInSteps(
  game: Game,
  progress: Progress,
  division: Division,
): SolveSteps<Solution> {
  const workspace = new Workspace(game, progress, division);
  const reached = yield* reach(workspace);
  if (!game.predecessors) workspace.backward = storedPredecessors(workspace, reached.order.all);
  const settled = suitsSieve(workspace, reached)
    ? sieve(workspace)
    : yield* workBack(workspace, reached.order);
  const { falling, graded, backward } = workspace;
  const { generation, degree, outcome, distance } = workspace.columns;
  const columns = { generation, degree, outcome, distance };
  return { game, progress, falling, graded, ...backward, ...columns, ...reached, ...settled };
}

/** Solves a game on this thread alone. */
export function solve(game: Game, progress: Progress): Solution {
  const steps = solveInSteps(game, progress, usualDivision(game));
  let step = steps.next();
  while (!step.done) {
    const work = step.value;
    const hands = handsFor(game, work, 0, new Float64Array(TOTAL_COUNT));
    for (let chunk = 0; chunk < work.chunks; chunk++) {
      work.report(chunk / work.chunks);
      doChunk(work, hands, chunk);
    }
    step = steps.next(hands.totals);
  }
  return step.value;
}

/** For the side whose turn it is. */
export function outcomeAt(solution: Solution, position: number): Outcome {
  return OUTCOMES[solution.outcome[position]];
}

/** What a move leads to with best play, for the side that makes it. */
export function resultOfMove(solution: Solution, from: number, to: number): Outcome {
  const outcome = outcomeAt(solution, to);
  return keepsTurn(solution.game, from, to) ? outcome : opposite(outcome);
}

/** The outcome as the game reports it: for the mover, or for the one seat that it is solved for. */
export function reportedOutcome({ game, outcome }: Solution, position: number): Outcome {
  return OUTCOMES[reportedCode(game, position, outcome[position])];
}

export function tally({ order, decided, wins }: Solution): Record<Outcome, number> {
  return { win: wins, loss: decided.length - wins, draw: order.length - decided.length };
}
