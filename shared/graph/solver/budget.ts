import type { Estimate } from '../model/definition';
import { PlyscopeError } from '../../core/errors';
import { MAX_VALUE_POSITIONS } from '../model/numbering';
import { formatBytes, formatCount, formatEstimate } from '../../core/text';

/** A queue takes four bytes a position, and Electron refuses a single array much past 2 GiB. */
const MAX_ENTRIES = 500_000_000;

/** Even unstored, this many moves take minutes to go through. */
const MAX_MOVES = 20_000_000_000;

/** A move that is listed as a value takes a thousand times as long as one that is only a number. */
const MAX_LISTED_MOVES = 20_000_000;

/** A heap has as many moves as pieces, so a graph that is small to hold can still take minutes. */
const MAX_MOVES_PER_POSITION = 30_000;

/** The solver's queues and columns, with those that traps and pathways add. */
const BYTES_PER_POSITION = 28;
const BYTES_PER_VALUE = 450;
const BYTES_PER_MOVE = { nothing: 0, moves: 4, values: 12 };

/** The quickest and the slowest pace seen among the games, in nanoseconds. */
const PACE = {
  perMove: { nothing: [2, 20], moves: [20, 150], values: [300, 3000] },
  perPosition: [50, 200],
};

/** What solving a game is likely to take. */
export interface Cost {
  /** At most. */
  positions: number;
  bytes: number;
  /** From quick to slow. */
  seconds: number[];
}

export function costOf({ positions, moves, stores }: Estimate): Cost {
  const bytes =
    positions * (BYTES_PER_POSITION + (stores === 'values' ? BYTES_PER_VALUE : 0)) +
    moves * BYTES_PER_MOVE[stores];
  const seconds = PACE.perMove[stores].map(
    (pace, i) => (moves * pace + positions * PACE.perPosition[i]) / 1e9,
  );
  return { positions, bytes, seconds };
}

/** What solving a part of an open game adds. Its columns are as long as the whole game's. */
export function subgameBytes({ positions, moves, stores }: Estimate): number {
  return costOf({ positions, moves, stores: stores === 'values' ? 'moves' : stores }).bytes;
}

/** The limit that a game passes, in a sentence; null if it fits. */
export function limitPassed(estimate: Estimate, availableBytes: number): string | null {
  const { positions, moves, stores, listedMoves = 0 } = estimate;
  if (costOf(estimate).bytes > availableBytes)
    return `Only ${formatBytes(availableBytes)} is available.`;
  const max = stores === 'values' ? MAX_VALUE_POSITIONS : MAX_ENTRIES;
  if (positions > max) return `The limit for such rules is ${formatCount(max)} positions.`;
  const maxMoves = stores === 'nothing' ? MAX_MOVES : MAX_ENTRIES;
  if (moves > maxMoves)
    return `They have about ${formatEstimate(moves)} moves, and the limit is ${formatCount(maxMoves)}.`;
  if (listedMoves > MAX_LISTED_MOVES)
    return `They have about ${formatEstimate(Math.round(listedMoves))} moves to list one by one, and the limit for such rules is ${formatCount(MAX_LISTED_MOVES)}.`;
  if (moves > positions * MAX_MOVES_PER_POSITION)
    return `They have about ${formatEstimate(Math.round(moves / positions))} moves at each position, and the limit is ${formatCount(MAX_MOVES_PER_POSITION)}.`;
  return null;
}

/** Refuses a game that would not fit, before anything is allocated for it. */
export function checkBudget(
  estimate: Estimate,
  availableBytes: number,
  smaller: () => string | null = () => null,
): void {
  const limit = limitPassed(estimate, availableBytes);
  if (limit === null) return;
  const { positions, expression } = estimate;
  const size = `These rules give up to ${formatEstimate(positions)} positions, which would need about ${formatBytes(costOf(estimate).bytes)} of memory.`;
  const fitting = smaller();
  const ways = [
    ...(fitting === null ? [] : [`It would fit with ${fitting}.`]),
    ...(expression === undefined ? [] : ['Its value needs no graph.']),
  ];
  const way = ways.join(' ') || 'Choose a smaller game.';
  throw new PlyscopeError('too-large', `${size} ${limit} ${way}`, expression);
}
