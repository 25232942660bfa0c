import type { Solution } from '../../solver/solve';
import { bestTurnAfter, turnKey, type Turn } from './turns';

/** A run of this many hidden positions, or fewer, is shown if there is room. */
const SHORT_RUN = 3;

/** Best play from one shown position to the next. */
export interface Link {
  from: Turn;
  to: Turn;
  moves: number;
}

interface ChainLink {
  turn: Turn;
  next?: ChainLink;
  shown: boolean;
}

/** Best play from each source to its end. A source, an end and a meeting of two lines are shown. */
function followAll(solution: Solution, sources: Turn[]): ChainLink[] {
  const steps = new Map<number, ChainLink>();
  for (const source of sources) {
    let previous: ChainLink | undefined;
    for (let turn: Turn | null = source; turn; turn = bestTurnAfter(solution, turn)) {
      const known = steps.get(turnKey(turn));
      const step: ChainLink = known ?? { turn, shown: false };
      steps.set(turnKey(turn), step);
      step.shown = !previous || known !== undefined || solution.degree[turn.position] === 0;
      if (previous) previous.next = step;
      if (known) break;
      previous = step;
    }
  }
  return [...steps.values()];
}

/** The positions that lie hidden after a shown one, and the shown one that follows them. */
function runAfter(step: ChainLink): { hidden: ChainLink[]; last?: ChainLink } {
  const hidden: ChainLink[] = [];
  let last = step.next;
  for (; last && !last.shown; last = last.next) hidden.push(last);
  return { hidden, last };
}

/** The most shown positions on any one line through this step. */
function rowsThrough(steps: ChainLink[], through: ChainLink): number {
  let most = 0;
  for (const first of steps.filter(({ shown }) => shown)) {
    let rows = 0;
    let passes = false;
    for (let step: ChainLink | undefined = first; step; step = step.next) {
      rows += Number(step.shown);
      passes ||= step === through;
    }
    if (passes) most = Math.max(most, rows);
  }
  return most;
}

/**
 * The lines of best play from decided positions, with their tails shared and their long runs cut to
 * one link. Winning moves and short runs are shown while they keep within the `room`.
 */
export function chainsFrom(
  solution: Solution,
  sources: Turn[],
  room: { rows: number; nodes: number },
): Link[] {
  const steps = followAll(solution, sources);
  const shown = (): ChainLink[] => steps.filter((step) => step.shown);
  function showIfRoom(run: ChainLink[]): void {
    if (run.length === 0 || shown().length + run.length > room.nodes) return;
    if (rowsThrough(steps, run[0]) + run.length > room.rows) return;
    for (const step of run) step.shown = true;
  }

  for (const { hidden, last } of shown().map(runAfter)) {
    if (!last?.next) showIfRoom(hidden.slice(-1));
  }
  for (const { hidden } of shown().map(runAfter)) {
    if (hidden.length <= SHORT_RUN) showIfRoom(hidden);
  }
  return shown().flatMap((step) => {
    const { hidden, last } = runAfter(step);
    return last ? { from: step.turn, to: last.turn, moves: hidden.length + 1 } : [];
  });
}
