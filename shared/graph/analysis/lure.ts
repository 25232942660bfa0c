import { ListBuilder, type Lists } from '../../core/lists';
import type { Side } from '../../core/players';
import { sideAfter } from '../model/game';
import { numberWithMover } from '../model/with-mover';
import { successorsOf } from '../solver/explore';
import { outcomeAt, resultOfMove, type Solution } from '../solver/solve';
import { sightedChoices } from './opponent';
import { qualityOf, rankedMoves } from './ranking';
import { winnerAt } from './regions';

const MAX_STATES = 200_000;
/** In a game of more positions than that, a reply looks less far ahead, so that it comes at once. */
const MAX_HURRIED_STATES = 1500;
/** Moves looked at, over all the traps of one table. */
const MAX_WORK = 2e9;
/** About a tenth of a second of that. */
const STINT_WORK = 4e7;

export interface LureModel {
  victim: Side;
  /** How many moves ahead the victim sees. */
  sight: number;
  /** Within how many moves, both players' and the fall included. */
  horizon: number;
}

/** Where play can go before any fall, if the setter never worsens its outcome. State 0 is the first. */
interface Chase {
  positions: number[];
  /** By state: the state, for each position where the victim is to move. */
  victimStates: Map<number, number>;
  /** By state: the states that follow, other than by a fall. */
  next: Lists;
  /** By state: the chance of each of the victim's choices; 0 where the setter chooses. */
  share: Float64Array;
  /** By state: the chance that the victim falls there. */
  fall: Float64Array;
  /** By a number of moves, up to the horizon or the limit on states: how many states are reached within it. */
  within: number[];
}

function chaseFrom(
  solution: Solution,
  start: number,
  first: Side,
  model: LureModel,
  maxStates = MAX_STATES,
): Chase {
  const positions = [start];
  const sides = [first];
  const states = new Map([[numberWithMover(start, first), 0]]);
  const victimStates = new Map<number, number>();
  const next = new ListBuilder();
  const share: number[] = [];
  const fall: number[] = [];
  const within: number[] = [];
  let state = 0;
  while (within.length < model.horizon && positions.length <= maxStates) {
    within.push(positions.length);
    for (const end = positions.length; state < end; state++) {
      if (state % 1024 === 0) solution.progress('Modelling the opponent', state, null);
      const from = positions[state];
      const side = sides[state];
      const victims = side === model.victim;
      const winner = winnerAt(solution, from, side);
      // A victim who is already lost has nothing left to fall into.
      let all: number[] = [];
      if (winner === null || winner === model.victim)
        all = victims ? sightedChoices(solution, from, model.sight) : successorsOf(solution, from);
      const onward = all.filter((to) =>
        victims
          ? qualityOf(solution, from, to) !== 'trap'
          : resultOfMove(solution, from, to) === outcomeAt(solution, from),
      );
      if (victims) victimStates.set(from, state);
      share.push(victims && all.length > 0 ? 1 / all.length : 0);
      fall.push(share[state] * (all.length - onward.length));
      next.add(
        onward.map((to) => {
          const mover = sideAfter(solution.game, side, to);
          const key = numberWithMover(to, mover);
          if (!states.has(key)) {
            states.set(key, positions.length);
            positions.push(to);
            sides.push(mover);
          }
          return states.get(key) ?? 0;
        }),
      );
    }
  }
  return {
    positions,
    victimStates,
    next: next.finish(),
    share: Float64Array.from(share),
    fall: Float64Array.from(fall),
    within,
  };
}

/**
 * The best chance of a fall from each state reached in `moves` moves, worked back from the horizon.
 * `prize` is what a fall is worth at each state, and each move's delay multiplies it by `patience`.
 */
function chances(chase: Chase, prize: Float64Array, patience: number, moves: number): Float64Array {
  const { share, within } = chase;
  const { first, values } = chase.next;
  let later = new Float64Array(chase.positions.length);
  let now = new Float64Array(chase.positions.length);
  for (let step = within.length - 1; step >= moves; step--) {
    for (let state = 0, end = within[step]; state < end; state++) {
      let sum = 0;
      let best = 0;
      for (let i = first[state], last = first[state + 1]; i < last; i++) {
        const chance = later[values[i]];
        sum += chance;
        if (chance > best) best = chance;
      }
      now[state] = prize[state] + patience * (share[state] > 0 ? sum * share[state] : best);
    }
    // eslint-disable-next-line no-restricted-syntax -- a swap
    [now, later] = [later, now];
  }
  return later;
}

/** How many moves are looked at to weigh one trap. */
function workOf({ within, next }: Chase): number {
  return within.reduce((sum, end) => sum + next.first[end], 0);
}

/**
 * The best chance of making the victim fall at each of some traps. In a large game that takes
 * seconds, so it can be worked out a few traps at a time.
 */
export class LureWeighing {
  /** For the traps that have been weighed so far, in order. */
  readonly chances: number[] = [];
  /** Where the model's horizon is too much work, this is the furthest that is not. */
  readonly horizon: number;
  /** It is large, and so is let go once every trap is weighed. */
  private chase: Chase | null;

  constructor(
    private readonly solution: Solution,
    readonly traps: number[],
    model: LureModel,
  ) {
    const chase = chaseFrom(solution, solution.game.start, solution.game.first, model);
    while (chase.within.length > 1 && traps.length * workOf(chase) > MAX_WORK) chase.within.pop();
    this.chase = chase;
    this.horizon = chase.within.length;
  }

  /** Weighs every trap that is left. */
  finish(): this {
    while (this.chase) {
      this.solution.progress('Weighing lures', this.chances.length, this.traps.length);
      this.doStint();
    }
    return this;
  }

  /** Weighs the next few traps, looking at about so many moves. It is too short to report progress. */
  doStint(maxWork = STINT_WORK): this {
    const { chase, traps } = this;
    if (!chase) return this;
    const prize = new Float64Array(chase.fall.length);
    for (let work = 0; work < maxWork && this.chances.length < traps.length;) {
      const state = chase.victimStates.get(traps[this.chances.length]);
      if (state === undefined || chase.fall[state] === 0) {
        this.chances.push(0);
        continue;
      }
      prize[state] = chase.fall[state];
      const [chance] = chances(chase, prize, 1, 0);
      prize[state] = 0;
      this.chances.push(chance);
      work += workOf(chase);
    }
    if (this.chances.length === traps.length) this.chase = null;
    return this;
  }
}

/** A fall sooner is preferred, or a setter with time in hand would put it off for ever. */
const SETTER_PATIENCE = 0.95;

/** The move that keeps the setter's result and gives the best chance of a fall at any trap. */
export function luringMove(solution: Solution, from: number, side: Side, model: LureModel): number {
  const maxStates = solution.order.length > MAX_STATES ? MAX_HURRIED_STATES : MAX_STATES;
  const chase = chaseFrom(solution, from, side, model, maxStates);
  const worth = chances(chase, chase.fall, SETTER_PATIENCE, 1);
  const states = chase.next.values.subarray(0, chase.next.first[1]);
  const worthOf = new Map(Array.from(states, (state) => [chase.positions[state], worth[state]]));
  return rankedMoves(solution, from).reduce((best, to) =>
    (worthOf.get(to) ?? 0) > (worthOf.get(best) ?? 0) ? to : best,
  );
}
