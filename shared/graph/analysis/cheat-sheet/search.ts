import type { Minimiser } from '../../../core/integer-program';
import {
  endlessAmong,
  onwardFrom,
  riskyTurns,
  turnsMet,
  type Arena,
  type Choices,
  type RememberedMoves,
  type ArenaTurn,
} from './arena';
import { completeSheet } from './greedy';
import { SheetProgram } from './program';

/** So many loops are forbidden at a time. */
const MAX_NEW_LOOPS = 60;
/** The solver's first steps are its slowest, and find little. With work for fewer, it is not started. */
const MIN_STEPS = 5;

/** The fewest moves that lead from a turn back to it. Empty if none do. */
function shortestLoopAt(first: ArenaTurn, choices: Choices): ArenaTurn[] {
  const before = new Map<ArenaTurn, ArenaTurn | undefined>([[first, undefined]]);
  for (const turn of before.keys()) {
    const onward = onwardFrom(turn, choices);
    if (onward.includes(first)) {
      const loop: ArenaTurn[] = [];
      for (let at: ArenaTurn | undefined = turn; at; at = before.get(at)) loop.push(at);
      return loop;
    }
    for (const next of onward) if (!before.has(next)) before.set(next, turn);
  }
  return [];
}

function loopsUnder(arena: Arena, choices: Choices): ArenaTurn[][] {
  const loops: ArenaTurn[][] = [];
  const covered = new Set<ArenaTurn>();
  for (const turn of endlessAmong(turnsMet(arena, choices), choices)) {
    if (!turn.own || covered.has(turn)) continue;
    const loop = shortestLoopAt(turn, choices);
    for (const each of loop) covered.add(each);
    if (loop.length > 0) loops.push(loop);
    if (loops.length === MAX_NEW_LOOPS) break;
  }
  return loops;
}

export interface SearchLimits {
  /** As `Date.now` gives it. */
  deadline: number;
  /** The most steps of the solver, each counted once for every constraint of its program. */
  work?: number;
  /** Only a sheet with fewer positions than this is of interest. */
  below?: number;
  /** Called often. It may throw, to end the search. */
  onProgress: () => void;
}

/**
 * Looks for the least sheet, for an arena that has its habit. It has a sheet that holds from the
 * first, and keeps the best that it has found if it is ended.
 */
export class SheetSearch {
  /** No sheet has fewer positions. */
  bound: number;
  private best: Choices;
  private readonly risky: Set<ArenaTurn>;
  private program: SheetProgram | undefined;

  constructor(private readonly arena: Arena) {
    this.risky = riskyTurns(arena);
    this.best = completeSheet(arena, this.risky, new Map());
    this.bound = Math.min(1, this.best.size);
  }

  get size(): number {
    return this.best.size;
  }

  get sheet(): RememberedMoves {
    return new Map([...this.best].map(([from, to]) => [from.position, to.position]));
  }

  /** By each position on the sheet: up to `max` turns at the end of a shortest line to it. */
  ways(max: number): Map<number, { turns: ArenaTurn[]; before: number }> {
    const steps = new Map<ArenaTurn, { previous?: ArenaTurn; count: number }>([
      [this.arena.turns[0], { count: 1 }],
    ]);
    for (const [turn, { count }] of steps) {
      for (const next of onwardFrom(turn, this.best))
        if (!steps.has(next)) steps.set(next, { previous: turn, count: count + 1 });
    }
    const ways = [...this.best.keys()].map((last) => {
      const turns: ArenaTurn[] = [];
      for (
        let turn: ArenaTurn | undefined = last;
        turn && turns.length < max;
        turn = steps.get(turn)?.previous
      )
        turns.unshift(turn);
      return [
        last.position,
        { turns, before: (steps.get(last)?.count ?? 0) - turns.length },
      ] as const;
    });
    return new Map(ways);
  }

  /**
   * The program does not know that a win must end. So the loops in its answer are forbidden, and it
   * is solved again, until an answer has none.
   */
  improve(minimise: Minimiser, limits: SearchLimits): void {
    const { deadline, below = Infinity, onProgress } = limits;
    let { work = Infinity } = limits;
    const { arena, risky } = this;
    while (this.bound < Math.min(this.size, below) && Date.now() < deadline) {
      const program = (this.program ??= new SheetProgram(arena, risky));
      const stepCost = program.program.constraints.length;
      const steps = Math.floor(work / stepCost);
      if (steps < MIN_STEPS) return;
      work -= stepCost;
      const drafts: Choices[] = [];
      const ceiling = Math.min(this.size, below);
      const completed = minimise(program.program, {
        below: ceiling,
        steps,
        seconds: Math.max(0, deadline - Date.now()) / 1000,
        onSolution: (values) => {
          const draft = program.choicesIn(values);
          const sheet = completeSheet(arena, risky, draft);
          drafts.push(draft);
          if (sheet.size < this.size) this.best = sheet;
        },
        onBound: (bound) => {
          work -= stepCost;
          this.bound = Math.max(this.bound, bound);
          onProgress();
        },
      });
      if (!completed) return;
      this.bound = Math.max(this.bound, Math.min(ceiling, ...drafts.map(({ size }) => size)));
      for (const draft of arena.goal === 'win' ? drafts : [])
        for (const loop of loopsUnder(arena, draft)) program.forbidLoop(loop);
      onProgress();
    }
  }
}
