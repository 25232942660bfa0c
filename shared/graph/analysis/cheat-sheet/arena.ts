import { otherSide, type Side } from '../../../core/players';
import { sideAfter } from '../../model/game';
import { numberWithMover } from '../../model/with-mover';
import { successorsOf } from '../../solver/explore';
import type { Solution } from '../../solver/solve';
import { winnerAt } from '../regions';

/** The best that a side can be sure of: to win, or never to lose. */
export type Goal = 'win' | 'draw';

/** The moves that a player might make at a position that is not on their sheet. */
export type Habit = (position: number) => number[];

/** By position: the move to make there, as the position that it leads to. */
export type RememberedMoves = ReadonlyMap<number, number>;

/** A position with its mover, at which the goal can still be reached. */
export interface ArenaTurn {
  position: number;
  /** Whether the sheet's side is to move. */
  own: boolean;
  /** All of the opponent's moves, or those of the side's that keep the goal. */
  moves: ArenaTurn[];
  /** Where play may go on to with no sheet. Null if that can throw the goal away. */
  habit: ArenaTurn[] | null;
  /** Moves to the end, where the side wins. */
  distance: number;
}

/** All the play in which one side keeps its goal. */
export interface Arena {
  goal: Goal;
  /** Nearest first, beginning with the start. */
  turns: ArenaTurn[];
}

/** A sheet as its search holds it. */
export type Choices = ReadonlyMap<ArenaTurn, ArenaTurn>;

/** Null where that side loses. */
export function goalAt(solution: Solution, position: number, mover: Side, side: Side): Goal | null {
  const winner = winnerAt(solution, position, mover);
  if (winner === otherSide(side)) return null;
  return winner === side ? 'win' : 'draw';
}

export function arenaOf(solution: Solution, side: Side, goal: Goal): Arena {
  const { game } = solution;
  const turns = new Map<number, ArenaTurn>();
  function turnAt(position: number, mover: Side): ArenaTurn {
    const key = numberWithMover(position, mover);
    const distance = solution.distance[position];
    const turn = turns.get(key) ?? {
      position,
      own: mover === side,
      moves: [],
      habit: null,
      distance,
    };
    turns.set(key, turn);
    return turn;
  }

  turnAt(game.start, game.first);
  for (const turn of turns.values()) {
    const mover = turn.own ? side : otherSide(side);
    for (const to of successorsOf(solution, turn.position)) {
      const next = sideAfter(game, mover, to);
      const left = goalAt(solution, to, next, side);
      if (left === 'win' || left === goal) turn.moves.push(turnAt(to, next));
    }
  }
  return { goal, turns: [...turns.values()] };
}

/** Gives every turn the habit. The opponent's is to play anything. */
export function takeUpHabit({ turns }: Arena, habit: Habit): void {
  for (const turn of turns) {
    if (!turn.own) {
      turn.habit = turn.moves;
      continue;
    }
    const wanted = new Set(habit(turn.position));
    const kept = turn.moves.filter(({ position }) => wanted.has(position));
    turn.habit = kept.length === wanted.size ? kept : null;
  }
}

/** Where play can go from a turn. */
export function onwardFrom(turn: ArenaTurn, choices: Choices): ArenaTurn[] {
  const chosen = choices.get(turn);
  return chosen ? [chosen] : (turn.habit ?? []);
}

/** The turns that can arise, nearest first. */
export function turnsMet({ turns }: Arena, choices: Choices): Set<ArenaTurn> {
  const met = new Set([turns[0]]);
  for (const turn of met) for (const next of onwardFrom(turn, choices)) met.add(next);
  return met;
}

function waysInto(turns: Iterable<ArenaTurn>, choices: Choices): Map<ArenaTurn, ArenaTurn[]> {
  const ways = new Map(Array.from(turns, (turn): [ArenaTurn, ArenaTurn[]] => [turn, []]));
  for (const turn of ways.keys())
    for (const next of onwardFrom(turn, choices)) ways.get(next)?.push(turn);
  return ways;
}

/** Of some turns that play never leaves: those from which it can go round for ever. */
export function endlessAmong(turns: Iterable<ArenaTurn>, choices: Choices): Set<ArenaTurn> {
  const ways = waysInto(turns, choices);
  const open = new Map([...ways.keys()].map((turn) => [turn, onwardFrom(turn, choices).length]));
  const ending = [...ways.keys()].filter((turn) => open.get(turn) === 0);
  for (const turn of ending) {
    open.delete(turn);
    for (const previous of ways.get(turn) ?? []) {
      const left = (open.get(previous) ?? 0) - 1;
      open.set(previous, left);
      if (left === 0) ending.push(previous);
    }
  }
  return new Set(open.keys());
}

/** The turns from which the habit alone can fail. Nothing needs remembering from any other. */
export function riskyTurns({ goal, turns }: Arena): Set<ArenaTurn> {
  const none: Choices = new Map();
  const risky = goal === 'win' ? endlessAmong(turns, none) : new Set<ArenaTurn>();
  for (const turn of turns) if (turn.habit === null) risky.add(turn);
  const ways = waysInto(turns, none);
  for (const turn of risky) for (const previous of ways.get(turn) ?? []) risky.add(previous);
  return risky;
}
