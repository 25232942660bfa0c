import type { Estimate } from '../model/definition';
import { PlyscopeError } from '../model/errors';
import { MOST_VALUE_POSITIONS } from '../model/numbering';
import { byteSize, grouped, roughly } from '../model/words';

/** A queue takes four bytes a position, and Electron refuses a single array much past 2 GiB. */
const MOST_ENTRIES = 500_000_000;

/** Even unstored, this many moves take minutes to go through. */
const MOST_MOVES = 20_000_000_000;

/** The solver's columns, with those that traps and pathways add. */
const BYTES_PER_POSITION = 28;
const BYTES_PER_VALUE = 450;
const BYTES_PER_MOVE = { nothing: 0, moves: 4, values: 12 };

function bytesNeeded({ positions, moves, stores }: Estimate): number {
  const columns = positions * BYTES_PER_POSITION;
  return (
    columns +
    (stores === 'values' ? positions * BYTES_PER_VALUE : 0) +
    moves * BYTES_PER_MOVE[stores]
  );
}

/** Refuses a game that would not fit, before anything is allocated for it. */
export function checkBudget(estimate: Estimate, availableBytes: number): void {
  const bytes = bytesNeeded(estimate);
  const size = `These rules give about ${roughly(estimate.positions)} positions, which would need about ${byteSize(bytes)} of memory`;
  const refuse = (limit: string): never => {
    const { expression } = estimate;
    const way = expression === undefined ? 'Choose a smaller game.' : 'Its value needs no graph.';
    throw new PlyscopeError('too-large', `${size}. ${limit} ${way}`, expression);
  };
  if (bytes > availableBytes) refuse(`Only ${byteSize(availableBytes)} is available.`);
  const most = estimate.stores === 'values' ? MOST_VALUE_POSITIONS : MOST_ENTRIES;
  if (estimate.positions > most) refuse(`The limit for such rules is ${grouped(most)} positions.`);
  const mostMoves = estimate.stores === 'nothing' ? MOST_MOVES : MOST_ENTRIES;
  if (estimate.moves > mostMoves)
    refuse(
      `They have about ${roughly(estimate.moves)} moves, and the limit is ${grouped(mostMoves)}.`,
    );
}
