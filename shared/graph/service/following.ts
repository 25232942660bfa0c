// The picture of a position as a line of play has left it, with every part in its place.
import { memoize } from '../../core/memoize';
import { beginsAs, namedFor } from '../../figure/pictures/gestures';
import type { Picture } from '../../figure/pictures/picture';
import { placingOf, shownAfter, showsItsLine, type Placing } from '../../figure/pictures/placing';
import { positionOf } from '../analysis/subgame';
import { positionKey, type PositionRef } from '../drawing/drawing';
import { solvedAt } from '../drawing/solved-position';
import type { LastMove } from '../results';
import type { Solution } from '../solver/solve';

/** A position that a line has passed, with the parts that the user chose there, if any. */
export interface PassedStep extends PositionRef {
  parts?: string[];
}

export interface Followed {
  picture: Picture;
  lastMove?: LastMove;
}

/** The steps of the line that was last followed. The next is nearly always much the same. */
const lastFollowed = memoize<Solution, { key: string; followed: Followed }[]>(() => []);

export function pictureAt(solution: Solution, { position, side }: PositionRef): Picture {
  return solution.game.picture(positionOf(solution, position), side);
}

export function withPlacedGestures<M extends { gestures: string[][] }>(move: M, place: Placing): M {
  return { ...move, gestures: move.gestures.map((gesture) => gesture.map(place)) };
}

function followMove(
  solution: Solution,
  playedOn: Picture,
  from: PassedStep,
  to: PositionRef,
): Followed {
  const [origin, target] = [from, to].map(({ position }) => positionOf(solution, position));
  const stored = pictureAt(solution, to);
  const found = solution.game.moves(origin, from.side).find((each) => each.to === target);
  if (!found) return { picture: stored };

  const move = withPlacedGestures(found, placingOf(pictureAt(solution, from), playedOn));
  const { parts = [] } = from;
  const gesture = move.gestures.find((each) => beginsAs(each, parts)) ?? move.gestures.at(0);
  const { label } = namedFor(move, parts);
  const { player } = solvedAt(solution, origin, from.side);
  return {
    picture: shownAfter(playedOn, gesture ?? [], stored),
    lastMove: { label, player, gesture, playedOn },
  };
}

export function follow(solution: Solution, passed: PassedStep[], at: PositionRef): Followed {
  // In most pictures, only the last move matters.
  const steps = showsItsLine(pictureAt(solution, at)) ? passed : passed.slice(-1);
  const line = [...steps, at];
  const known = lastFollowed(solution);
  let followed: Followed = { picture: pictureAt(solution, line[0]) };
  for (const [index, from] of steps.entries()) {
    const to = line[index + 1];
    const key = JSON.stringify([positionKey(from), from.parts, positionKey(to)]);
    if (known.at(index)?.key !== key) {
      known.length = index;
      known.push({ key, followed: followMove(solution, followed.picture, from, to) });
    }
    followed = known[index].followed;
  }
  return followed;
}
