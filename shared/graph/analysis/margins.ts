// The margin is the mover's final lead when both sides play for as many points as they can. Play that
// never ends gives nobody a lead, so every draw has the margin 0, and the margin's sign is the outcome.
import { listsFromPairs } from '../../core/lists';
import { lazily, memoize } from '../../core/memoize';
import { PROGRESS_MASK } from '../../core/progress';
import { countsUpTo, widenedFor, type Counts } from '../solver/columns';
import { endsOf } from '../solver/explore';
import { isWinForMover } from '../solver/outcomes';
import { DRAW, LOSS, type Solution } from '../solver/solve';

/** How long best play lasts. */
export interface BestPlay {
  /** By position: the moves to the end; 0 for a draw. */
  distance: Counts;
  /** The won and lost positions, by rising distance. */
  decided: { readonly all: Uint32Array; readonly length: number };
}

interface Margins extends BestPlay {
  /** Every lead that a winner can end with, rising, after a 0 for draws. */
  leads: number[];
  /** By position: where its winner's lead stands in `leads`. */
  rank: Counts;
}

/** The leads, and for each one's rank the ends that are won by it. */
function endsByLead(solution: Solution): {
  leads: number[];
  endsAt: (rank: number) => Uint32Array;
} {
  const { game, outcome } = solution;
  const ends = endsOf(solution).filter((end) => outcome[end] !== DRAW);
  const endLeads = Float64Array.from(ends, (end) => Math.abs(game.finalLead?.(end) ?? 0));
  const leads = [0, ...new Set(endLeads)].sort((a, b) => a - b);
  const ranks = new Map(leads.map((lead, rank) => [lead, rank]));
  const { first, values } = listsFromPairs(leads.length, (add) => {
    for (let index = 0; index < ends.length; index++)
      add(ranks.get(endLeads[index]) ?? 0, ends[index]);
  });
  return { leads, endsAt: (rank) => values.subarray(first[rank], first[rank + 1]) };
}

function sortedByDistance(positions: Uint32Array, distance: Counts): Uint32Array {
  const farthest = positions.reduce((most, position) => Math.max(most, distance[position]), 0);
  return listsFromPairs(farthest + 1, (add) => {
    for (const position of positions) add(distance[position], position);
  }).values;
}

/**
 * Retrograde analysis, from the ends with the largest lead down to those with the smallest. A winner
 * takes the first margin that one move reaches, and a loser that of the last move to be settled.
 * Each move is looked at once, and cycles need no care of their own.
 */
const marginsOf = memoize((solution: Solution): Margins => {
  const { game, outcome, generation, progress } = solution;
  const { leads, endsAt } = endsByLead(solution);
  const rank = countsUpTo(leads.length, game.size);
  const unsettledMoves = solution.degree.slice();
  const queue = new Uint32Array(solution.decided.length);
  const buffer = new Uint32Array(solution.bufferSize);
  let distance: Counts = new Uint8Array(game.size);
  let settled = 0;
  let index = 0;

  for (let current = leads.length - 1; current > 0; current--) {
    for (const end of endsAt(current)) {
      rank[end] = current;
      queue[settled++] = end;
    }
    for (; index < settled; index++) {
      if ((index & PROGRESS_MASK) === 0) progress('Finding margins', index, queue.length);
      const position = queue[index];
      const next = distance[position] + 1;
      distance = widenedFor(distance, next);
      const count = solution.predecessors(position, buffer);
      for (let i = 0; i < count; i++) {
        const previous = buffer[i];
        if (generation[previous] === 0 || outcome[previous] === DRAW || rank[previous] > 0)
          continue;
        const isSettled =
          outcome[previous] === LOSS
            ? --unsettledMoves[previous] === 0
            : isWinForMover(game, previous, position, outcome[position]);
        if (!isSettled) continue;
        rank[previous] = current;
        distance[previous] = next;
        queue[settled++] = previous;
      }
    }
  }

  const byDistance = lazily(() => sortedByDistance(queue, distance));
  const decided = {
    length: queue.length,
    get all() {
      return byDistance();
    },
  };
  return { leads, rank, distance, decided };
});

/** For the side whose turn it is. A game without scores has none. */
export function marginAt(solution: Solution, position: number): number | undefined {
  if (!solution.game.finalLead) return undefined;
  const { leads, rank } = marginsOf(solution);
  const lead = leads[rank[position]];
  return solution.outcome[position] === LOSS ? -lead : lead;
}

/** A whole number that is larger where the winner's lead is. It is 0 in a game without scores. */
export function leadRankAt(solution: Solution, position: number): number {
  return solution.game.finalLead ? marginsOf(solution).rank[position] : 0;
}

/**
 * With scores, the winner hurries and the loser delays only among the moves that keep the margin.
 * The solution's own distances are then those of play for the outcome alone.
 */
export function bestPlayOf(solution: Solution): BestPlay {
  return solution.game.finalLead ? marginsOf(solution) : solution;
}

/** The moves to the end with best play; null for a draw. */
export function distanceAt(solution: Solution, position: number): number | null {
  return solution.outcome[position] === DRAW ? null : bestPlayOf(solution).distance[position];
}

/** The same game, played only for its outcome. A proof needs this, as its distances fall with every move. */
export const withoutScores = memoize((solution: Solution): Solution =>
  solution.game.finalLead
    ? { ...solution, game: { ...solution.game, finalLead: undefined } }
    : solution,
);
