import { opposite, type Outcome } from '../../core/players';
import { PROGRESS_MASK, type Progress } from '../../core/progress';
import type { Game } from '../model/game';
import { widenedFor, type Counts } from './columns';
import { explore, type StateGraph } from './explore';

export const DRAW = 0;
export const WIN = 1;
export const LOSS = 2;
const OUTCOMES: readonly Outcome[] = ['draw', 'win', 'loss'];

export interface Solution extends StateGraph {
  /** DRAW, WIN or LOSS, for the side whose turn it is. */
  outcome: Uint8Array;
  /** Moves to the end when the winner hurries and the loser delays; 0 for a draw. */
  distance: Counts;
  /** The won and lost positions, by rising distance. */
  decided: Uint32Array;
}

/**
 * Retrograde analysis. Working back from the ends, a position is won as soon as one move wins and
 * lost once every move loses. Whatever that never settles is a draw.
 */
export function solve(game: Game, progress: Progress): Solution {
  const graph = explore(game, progress);
  const { turns } = game;
  const outcome = new Uint8Array(game.size);
  const queue = new Uint32Array(graph.order.length);
  const buffer = new Uint32Array(graph.bufferSize);
  // Moves not yet known to lose; 0 for a position that is settled or never reached.
  const open = graph.degree.slice();
  let distance: Counts = new Uint8Array(game.size);
  let settled = 0;
  for (const end of graph.ends) {
    outcome[end] = OUTCOMES.indexOf(game.ending(end));
    if (outcome[end] !== DRAW) queue[settled++] = end;
  }
  for (let index = 0, nextDistance = 1; index < settled; nextDistance++) {
    distance = widenedFor(distance, nextDistance);
    for (const layerEnd = settled; index < layerEnd; index++) {
      if ((index & PROGRESS_MASK) === 0)
        progress('Working back from the ends', index, queue.length);
      const position = queue[index];
      const moverWins = outcome[position] === WIN;
      const side = turns?.side(position);
      const count = graph.predecessors(position, buffer);
      for (let i = 0; i < count; i++) {
        const previous = buffer[i];
        if (open[previous] === 0) continue;
        const wins = turns && turns.side(previous) === side ? moverWins : !moverWins;
        if (!wins && --open[previous] > 0) continue;
        open[previous] = 0;
        outcome[previous] = wins ? WIN : LOSS;
        distance[previous] = nextDistance;
        queue[settled++] = previous;
      }
    }
  }
  return { ...graph, outcome, distance, decided: queue.subarray(0, settled) };
}

/** For the side whose turn it is. */
export function outcomeAt(solution: Solution, position: number): Outcome {
  return OUTCOMES[solution.outcome[position]];
}

export function distanceAt(solution: Solution, position: number): number | null {
  return solution.outcome[position] === DRAW ? null : solution.distance[position];
}

/** Whether the same side moves at both positions, which are one move apart. */
export function keepsTurn({ turns }: Game, from: number, to: number): boolean {
  return turns !== undefined && turns.side(from) === turns.side(to);
}

/** What a move leads to with best play, for the side that makes it. */
export function resultOfMove(solution: Solution, from: number, to: number): Outcome {
  const outcome = outcomeAt(solution, to);
  return keepsTurn(solution.game, from, to) ? outcome : opposite(outcome);
}

/** The outcome as the game reports it: for the mover, or for the one seat that it is solved for. */
export function reportedOutcome(solution: Solution, position: number): Outcome {
  const { turns } = solution.game;
  const outcome = outcomeAt(solution, position);
  return turns?.reportsForFirstSide && turns.side(position) === 1 ? opposite(outcome) : outcome;
}

export function tally(solution: Solution): Record<Outcome, number> {
  const { order, decided } = solution;
  let win = 0;
  for (let index = 0; index < decided.length; index++)
    win += Number(reportedOutcome(solution, decided[index]) === 'win');
  return { win, loss: decided.length - win, draw: order.length - decided.length };
}
