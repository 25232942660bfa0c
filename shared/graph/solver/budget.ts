import type { Estimate } from '../model/definition';
import { PlyscopeError } from '../../core/errors';
import { MAX_VALUE_POSITIONS } from '../model/numbering';
import { formatBound, formatBytes, formatCount, formatEstimate } from '../../core/text';

/** A queue takes four bytes a position, and Electron refuses a single array much past 2 GiB. */
const MAX_ENTRIES = 500_000_000;

/** A position's number must fit a signed integer of 32 bits. */
const MAX_VERDICT_POSITIONS = 2_000_000_000;
const MAX_VERDICT_MOVES = 200_000_000_000;

/** Even unstored, this many moves take minutes to go through. */
const MAX_MOVES = 20_000_000_000;

/** A move that is listed as a value takes a thousand times as long as one that is only a number. */
const MAX_LISTED_MOVES = 20_000_000;

/** A heap has as many moves as pieces, so a graph that is small to hold can still take minutes. */
export const MAX_MOVES_PER_POSITION = 30_000;

/** The solver's columns, with the lists and the further columns that traps and pathways need. */
const BYTES_PER_POSITION = 28;
/** The solver's own in a shallow game: four columns of a byte, and its sets of bits. */
const VERDICT_BYTES_PER_POSITION = 6;
/** With more moves than this at an average position, two of those columns may take two bytes. */
const MANY_MOVES = 80;
const BYTES_PER_VALUE = 450;
const BYTES_PER_MOVE = { nothing: 0, moves: 4, values: 12 };

/** The quickest and the slowest pace seen among the games, in nanoseconds. The quickest allows for eight cores, and the slowest for Grundy values. */
const PACE = {
  perMove: { shallow: [0.3, 15], nothing: [0.5, 100], moves: [20, 150], values: [300, 3000] },
  perPosition: [10, 200],
};

/** What solving a game is likely to take. */
export interface Cost {
  /** At most. */
  positions: number;
  bytes: number;
  /** From quick to slow. */
  seconds: number[];
}

export function costOf(estimate: Estimate): Cost {
  const { positions, moves, triedMoves = moves, stores, shallow, heldBytes = 0 } = estimate;
  const bytes =
    heldBytes +
    positions * (BYTES_PER_POSITION + (stores === 'values' ? BYTES_PER_VALUE : 0)) +
    moves * BYTES_PER_MOVE[stores];
  const seconds = PACE.perMove[shallow ? 'shallow' : stores].map(
    (pace, i) => (triedMoves * pace + positions * PACE.perPosition[i]) / 1e9,
  );
  return { positions, bytes, seconds };
}

/** What solving a part of an open game adds. Its columns are as long as the whole game's. */
export function subgameBytes({ positions, moves, stores }: Estimate): number {
  return costOf({ positions, moves, stores: stores === 'values' ? 'moves' : stores }).bytes;
}

/** The memory that a game may take. */
export interface Allowance {
  availableBytes: number;
  /** What it may take if it is shallow, where nothing will be asked but who wins. */
  verdictBytes?: number;
}

function bytesForVerdict({ positions, moves }: Estimate): number {
  return positions * (VERDICT_BYTES_PER_POSITION + (moves > MANY_MOVES * positions ? 2 : 0));
}

/** The cost where nothing will be asked but who wins. */
export function verdictCostOf(estimate: Estimate): Cost {
  const cost = costOf(estimate);
  return estimate.shallow ? { ...cost, bytes: bytesForVerdict(estimate) } : cost;
}

function verdictLimitPassed(estimate: Estimate, verdictBytes: number): string | null {
  if (bytesForVerdict(estimate) > verdictBytes)
    return `Only ${formatBytes(verdictBytes)} is available.`;
  if (estimate.positions > MAX_VERDICT_POSITIONS)
    return `The limit is ${formatCount(MAX_VERDICT_POSITIONS)} positions.`;
  if (estimate.moves > MAX_VERDICT_MOVES)
    return `They have about ${formatEstimate(estimate.moves)} moves, and the limit is ${formatCount(MAX_VERDICT_MOVES)}.`;
  return null;
}

/** The limit that a game passes, in a sentence; null if it fits. */
export function limitPassed(
  estimate: Estimate,
  { availableBytes, verdictBytes }: Allowance,
): string | null {
  const { positions, moves, stores, listedMoves = 0, shallow, hopeless } = estimate;
  if (hopeless) return hopeless.problem;
  if (shallow && verdictBytes !== undefined) return verdictLimitPassed(estimate, verdictBytes);
  const max = stores === 'values' ? MAX_VALUE_POSITIONS : MAX_ENTRIES;
  const shareOfMemory = costOf(estimate).bytes / availableBytes;
  // Where both are passed, the tighter limit is named, since it decides what size would fit.
  if (shareOfMemory > 1 && shareOfMemory >= positions / max)
    return `Only ${formatBytes(availableBytes)} is available to explore a game.`;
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
  allowance: Allowance,
  smaller: () => string | null = () => null,
  searchFinding?: string,
): void {
  const limit = limitPassed(estimate, allowance);
  if (limit === null) return;
  const { positions, expression, shallow, hopeless } = estimate;
  const isForVerdict = shallow && allowance.verdictBytes !== undefined;
  const bytes = isForVerdict ? bytesForVerdict(estimate) : costOf(estimate).bytes;
  const size = `These rules give up to ${formatBound(positions)} positions, which would need about ${formatBytes(bytes)} of memory.`;
  const hasVerdict = shallow && !isForVerdict && verdictLimitPassed(estimate, Infinity) === null;
  const verdict = `The command plyscope solve can say who wins in about ${formatBytes(bytesForVerdict(estimate))}.`;
  const fitting = smaller();
  const ways = [
    ...(fitting === null ? [] : [`It would fit with ${fitting}.`]),
    ...(hasVerdict ? [verdict] : []),
    ...(expression === undefined ? [] : ['Its value needs no graph.']),
  ];
  const way = ways.join(' ') || (hopeless?.cure ?? 'Choose a smaller game.');
  const sentences = hopeless ? [limit, way] : [size, limit, searchFinding, way];
  throw new PlyscopeError('too-large', sentences.filter(Boolean).join(' '), { expression });
}
