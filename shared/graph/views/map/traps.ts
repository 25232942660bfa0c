import { memoize } from '../../../core/memoize';
import { otherSide, type Side } from '../../../core/players';
import { rankPositions } from '../../analysis/ranking';
import { winnerAt } from '../../analysis/regions';
import { trapIndex } from '../../analysis/trap-index';
import { deepestTraps, trapChoices, trapsLeadingTo } from '../../analysis/traps';
import { DRAW, type Solution } from '../../solver/solve';
import {
  bestTurnAfter,
  hasOneMover,
  startTurn,
  turnAfter,
  turnAt,
  turnKey,
  type Turn,
} from './turns';
import { bestPlayOf } from '../../analysis/margins';

// Which traps a map shows when the user has picked none.

/** Traps are sought before so many decided positions, and no more than so many are weighed. */
const MAX_TARGETS = 400;
const MAX_WEIGHED = 4000;
/** For each place on the map: how many traps are tried, and for how many moves each is followed. */
const MAX_TRIED = 30;
const MAX_FOLLOWED = 60;
/** Each deep trap is at most this share of the depth of the one before, so that they differ. */
const DEPTH_STEP = 0.9;
const DEEP_DRAWN = 4;
const DEEP_WON = 2;

/** Whose mistakes a map shows by choice: those of the side that wins, or else moves, at the start. */
function usualVictim(solution: Solution): Side {
  const { position, side } = startTurn(solution);
  return winnerAt(solution, position, side) ?? side;
}

/** A trap with `mover` to move. If none is named, traps have the same victim, and so share tails. */
export function trapTurn(solution: Solution, position: number, mover?: Side): Turn {
  if (mover !== undefined && !hasOneMover(solution)) return { position, side: mover };
  return turnAt(solution, position, usualVictim(solution));
}

function depthOf(solution: Solution, position: number): number {
  return trapIndex(solution).depth(position) ?? 0;
}

/** Deepest first: all the traps of a small game, and of a large one a sample of every depth. */
function candidates(solution: Solution): number[] {
  const decided = bestPlayOf(solution).decided.all;
  const found = new Set(deepestTraps(solution, MAX_TRIED));
  const stride = Math.ceil(decided.length / MAX_TARGETS);
  const targets: number[] = [];
  for (let index = decided.length - 1; index >= 0; index -= stride) targets.push(decided[index]);
  for (const trap of trapsLeadingTo(solution, targets)) {
    if (found.size >= MAX_WEIGHED) break;
    found.add(trap);
  }
  return rankPositions(solution, found, (position) => -depthOf(solution, position));
}

/** Gathers traps whose punishments begin apart and, where they can, meet later. */
class Selection {
  readonly traps: Turn[] = [];
  /** The keys of the traps, of their escapes and of their punishments. */
  private readonly taken = new Set<number>();

  constructor(private readonly solution: Solution) {}

  /** The keys of a trap and its best escape, and of its punishment. */
  private follow(trap: Turn): { own: number[]; tail: number[] } {
    const { solution } = this;
    const { trapMoves, escapes } = trapChoices(solution, trap.position);
    const tail: number[] = [];
    let turn: Turn | null = turnAfter(solution, trap, trapMoves[0]);
    while (turn && tail.length < MAX_FOLLOWED) {
      tail.push(turnKey(turn));
      turn = bestTurnAfter(solution, turn);
    }
    return { own: [trap, turnAfter(solution, trap, escapes[0])].map(turnKey), tail };
  }

  add(trap: Turn): void {
    const { own, tail } = this.follow(trap);
    for (const key of [...own, ...tail]) this.taken.add(key);
    this.traps.push(trap);
  }

  /** Adds the first that begins apart from the others, and preferably one that joins them. */
  addOneOf(pool: Turn[], joining: boolean): void {
    const apart = pool
      .slice(0, MAX_TRIED)
      .map((trap) => ({ trap, ...this.follow(trap) }))
      .filter(({ own, tail }) => ![...own, tail[0]].some((key) => this.taken.has(key)));
    const joins = apart.find(({ tail }) => joining && tail.some((key) => this.taken.has(key)));
    const chosen = joins ?? apart.at(0);
    if (chosen) this.add(chosen.trap);
  }

  addDeep(pool: Turn[], total: number): void {
    for (let count = this.traps.length; count < total; count++) {
      const last = this.traps.at(-1);
      const most = last ? depthOf(this.solution, last.position) * DEPTH_STEP : Infinity;
      const shallower = pool.filter(({ position }) => depthOf(this.solution, position) <= most);
      this.addOneOf(shallower, true);
    }
  }

  /** One that is punished soon. A move that ends the game itself leaves little to see. */
  addShort(pool: Turn[]): void {
    const length = ({ position }: Turn): number => depthOf(this.solution, position) || 2;
    this.addOneOf(
      [...pool].sort((a, b) => length(a) - length(b)),
      false,
    );
  }
}

/**
 * The start if it is a trap. Then, from a drawn start, deep drawn traps and a short one, all with one
 * victim. From a decided start, the winner's deepest, and a drawn one or else one of the loser's.
 */
export const tellingTraps = memoize((solution: Solution): Turn[] => {
  const start = startTurn(solution);
  const positions = candidates(solution);
  const victim = usualVictim(solution);
  const poolOf = (drawn: boolean, side: Side): Turn[] =>
    positions
      .filter((position) => (solution.outcome[position] === DRAW) === drawn)
      .map((position) => turnAt(solution, position, side))
      .filter((turn) => turn.side === side);

  const selection = new Selection(solution);
  if (trapIndex(solution).depth(start.position) !== null) selection.add(start);
  const own = poolOf(true, victim);
  const drawn = own.length > 0 ? own : poolOf(true, otherSide(victim));
  if (solution.outcome[start.position] === DRAW && drawn.length > 0) {
    selection.addDeep(drawn, DEEP_DRAWN);
    selection.addShort(drawn);
  } else {
    selection.addDeep(poolOf(false, victim), DEEP_WON);
    selection.addOneOf(drawn.length > 0 ? drawn : poolOf(false, otherSide(victim)), true);
  }
  return selection.traps;
});
