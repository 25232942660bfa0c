import { otherSide, type Side } from '../../../core/players';
import { sideAfter, type Game } from '../../model/game';
import type { Goal, Habit, RememberedMoves } from './arena';

// Checks a sheet by playing it out on the game's own moves. It shares no code with the search.

interface Visit {
  position: number;
  mover: Side;
}

function keyOf({ position, mover }: Visit): string {
  return `${mover} ${position}`;
}

/** Why a sheet does not hold against every reply and every way of breaking ties. Null if it does. */
export function sheetFault(
  game: Game,
  side: Side,
  goal: Goal,
  habit: Habit,
  sheet: RememberedMoves,
): string | null {
  /** The positions on the line being played are false, and those that are finished with are true. */
  const finished = new Map<string, boolean>();
  const line: { visit: Visit; untried: number[] }[] = [];

  function enter(visit: Visit): string | null {
    const { position, mover } = visit;
    const at = game.format(position, mover);
    const legal = game.moves(position, mover).map(({ to }) => to);
    let untried = legal;
    if (legal.length === 0) {
      const ending = game.ending(position);
      if (ending === 'draw' && goal === 'win') return `it only draws at ${at}`;
      const winner = ending === 'win' ? mover : otherSide(mover);
      if (ending !== 'draw' && winner !== side) return `it loses at ${at}`;
    } else if (mover === side) {
      const written = sheet.get(position);
      untried = written === undefined ? [...habit(position)] : [written];
      if (untried.length === 0 || !untried.every((to) => legal.includes(to)))
        return `it has no legal move at ${at}`;
    }
    finished.set(keyOf(visit), false);
    line.push({ visit, untried });
    return null;
  }

  let fault = enter({ position: game.start, mover: game.first });
  while (fault === null && line.length > 0) {
    const { visit, untried } = line[line.length - 1];
    const to = untried.pop();
    if (to === undefined) {
      finished.set(keyOf(visit), true);
      line.pop();
      continue;
    }
    const next = { position: to, mover: sideAfter(game, visit.mover, to) };
    const state = finished.get(keyOf(next));
    if (state === undefined) fault = enter(next);
    else if (!state && goal === 'win')
      fault = `it can go round for ever through ${game.format(to)}`;
  }
  return fault;
}
