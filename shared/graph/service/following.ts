// The picture of a position as a line of play has left it, with every part in its place.
// Where symmetry has merged positions, the line carries the one that turns the board as it was played.
import { memoize } from '../../core/memoize';
import { beginsAs, namedFor, wayPlayed } from '../../figure/pictures/gestures';
import type { Picture } from '../../figure/pictures/picture';
import { placingOf, shownAfter, showsItsLine, type Placing } from '../../figure/pictures/placing';
import { positionOf } from '../analysis/subgame';
import { positionKey, type PositionRef } from '../drawing/drawing';
import { solvedAt, textsAt } from '../drawing/solved-position';
import { turnedBy } from '../model/game';
import type { LastMove, PlayedStep } from '../results';
import type { Solution } from '../solver/solve';

/** A position that a line has passed, with the parts that the user chose there, if any. */
export interface PassedStep extends PositionRef {
  parts?: string[];
}

export interface Followed {
  picture: Picture;
  lastMove?: LastMove;
  /** In a game that uses symmetry. */
  symmetry?: number;
}

/** The steps of the line that was last followed. The next is nearly always much the same. */
const lastFollowed = memoize<Solution, { key: string; followed: Followed }[]>(() => []);

export function pictureAt(
  solution: Solution,
  { position, side }: PositionRef,
  symmetry?: number,
): Picture {
  return turnedBy(solution.game, symmetry).picture(positionOf(solution, position), side);
}

export function withPlacedGestures<M extends { gestures: string[][] }>(move: M, place: Placing): M {
  return { ...move, gestures: move.gestures.map((gesture) => gesture.map(place)) };
}

/** A position with no line before it, turned as its text is. */
function unfollowed(solution: Solution, at: PositionRef): Followed {
  const symmetry = solution.game.symmetries?.ofText(at.position);
  return { picture: pictureAt(solution, at, symmetry), symmetry };
}

function followMove(
  solution: Solution,
  { picture: playedOn, symmetry }: Followed,
  from: PassedStep,
  to: PositionRef,
): Followed {
  const [origin, target] = [from, to].map(({ position }) => positionOf(solution, position));
  const moves = turnedBy(solution.game, symmetry).moves(origin, from.side);
  const found = moves.find((each) => each.to === target);
  if (!found) return unfollowed(solution, to);

  const { parts = [] } = from;
  const way = found.ways && wayPlayed(found.ways, parts);
  const stored = pictureAt(solution, to, way?.symmetry);
  const move = withPlacedGestures(way ?? found, placingOf(pictureAt(solution, from), playedOn));
  const gesture = move.gestures.find((each) => beginsAs(each, parts)) ?? move.gestures.at(0);
  const { label } = namedFor(move, parts);
  const { player } = solvedAt(solution, origin, from.side);
  return {
    picture: shownAfter(playedOn, gesture ?? [], stored),
    lastMove: { label, player, gesture, playedOn, symmetry },
    symmetry: way?.symmetry,
  };
}

/** Each position of a line, as the moves before it have left it. */
function followLine(solution: Solution, line: PassedStep[]): Followed[] {
  const known = lastFollowed(solution);
  const followed = [unfollowed(solution, line[0])];
  for (const [index, from] of line.slice(0, -1).entries()) {
    const to = line[index + 1];
    const key = JSON.stringify([positionKey(from), from.parts, positionKey(to)]);
    if (known.at(index)?.key !== key) {
      known.length = index;
      known.push({ key, followed: followMove(solution, followed[index], from, to) });
    }
    followed.push(known[index].followed);
  }
  return followed;
}

export function follow(solution: Solution, passed: PassedStep[], at: PositionRef): Followed {
  // In most pictures, only the last move matters.
  const isWhole = solution.game.symmetries !== undefined || showsItsLine(pictureAt(solution, at));
  const steps = isWhole ? passed : passed.slice(-1);
  return followLine(solution, [...steps, at])[steps.length];
}

/** The most ways for the board to be turned, at all the steps of a line together, that are tried. */
const MAX_TURNS_TRIED = 2000;

/** The parts on which to play a line's moves, so that it ends with the board turned as in `text`. None if none are found. */
export function partsTowards(
  solution: Solution,
  line: PositionRef[],
  text: string,
): string[][] | undefined {
  const { game } = solution;
  if (!game.symmetries || line.length > MAX_TURNS_TRIED) return undefined;
  const positions = line.map(({ position }) => positionOf(solution, position));
  const textAt = (step: number, symmetry: number): string =>
    turnedBy(game, symmetry).format(positions[step]);
  const last = line.length - 1;
  const wanted = textAt(last, game.symmetries.ofText(text));

  const tried = new Set<string>();
  function partsFrom(step: number, symmetry: number): string[][] | undefined {
    if (step === last) return textAt(step, symmetry) === wanted ? [] : undefined;
    const key = `${step} ${symmetry}`;
    if (tried.has(key) || tried.size === MAX_TURNS_TRIED) return undefined;
    tried.add(key);
    const moves = turnedBy(game, symmetry).moves(positions[step], line[step].side);
    for (const way of moves.find(({ to }) => to === positions[step + 1])?.ways ?? []) {
      const rest = partsFrom(step + 1, way.symmetry);
      if (rest) return [way.gestures.at(0) ?? [], ...rest];
    }
    return undefined;
  }
  return partsFrom(0, 0);
}

export function lineAsPlayed(solution: Solution, line: PassedStep[]): PlayedStep[] {
  return followLine(solution, line).map(({ picture, symmetry, lastMove }, step) => {
    const { side } = line[step];
    const position = positionOf(solution, line[step].position);
    return {
      ...textsAt(turnedBy(solution.game, symmetry), position, side),
      picture,
      solved: solvedAt(solution, position, side),
      over: step === line.length - 1 && solution.game.moves(position, side).length === 0,
      move: lastMove && {
        label: lastMove.label,
        player: lastMove.player,
        gesture: lastMove.gesture,
      },
    };
  });
}
