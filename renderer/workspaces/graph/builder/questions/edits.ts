// The edits that take more than one key, with the defaults that people mean.
import { withChanges } from '../../../../../shared/board/changes';
import { RulesFault } from '../../../../../shared/board/fault';
import { geometryOf, type Geometry } from '../../../../../shared/board/geometry';
import { isFor, SIDE_KEYS } from '../../../../../shared/board/names';
import type {
  BoardData,
  BoardGameData,
  EndData,
  MoveData,
} from '../../../../../shared/board/schema';
import {
  hasHands,
  isPlacing,
  places,
  startsEmpty,
  withoutWaiting,
} from '../../../../../shared/board/sense';
import { canonical } from '../../../../../shared/core/canonical';
import { SIDES, type Outcome } from '../../../../../shared/core/players';
import type { CardEnd } from './kinds';

const USUAL_ROW = 3;

/** Null while the board itself makes no sense. */
export function geometryIfAny(board: BoardData): Geometry | null {
  try {
    return geometryOf(board);
  } catch (error) {
    if (error instanceof RulesFault) return null;
    throw error;
  }
}

/** Where only one side has moves, the next is surely for the other. */
function sideWithoutMoves({ moves }: BoardGameData): MoveData['side'] {
  const idle = SIDES.filter((side) => !moves.some((move) => isFor(move, side)));
  return idle.length === 1 ? SIDE_KEYS[idle[0]] : undefined;
}

/**
 * A new game starts by placing without limit. That gives way to a drop, which it would make
 * pointless, and to any way of moving pieces that have been put on the board.
 */
function givesWayTo(data: BoardGameData, kind: MoveData['kind']): boolean {
  if (canonical(data.moves) !== canonical([{ kind: 'place' }])) return false;
  return isPlacing({ kind }) || (!startsEmpty(data) && !hasHands(data));
}

/** The new move is the last. */
export function withMove(before: BoardGameData, kind: MoveData['kind']): BoardGameData {
  const data = givesWayTo(before, kind) ? { ...before, moves: [] } : before;
  const side = sideWithoutMoves(data);
  const movers = SIDES.filter((each) => isFor({ side }, each));
  const hasHand = movers.some((each) => places(data, each) || data.sides[SIDE_KEYS[each]].hand);
  const isPlaced = isPlacing({ kind });
  const move = {
    kind,
    ...(side && { side }),
    ...(hasHand && !isPlaced && { afterPlacing: true }),
    ...(kind === 'jump' && (data.shared ? { over: 'any' } : { captures: true })),
  };
  // Placing comes first in the game, even if it was thought of last.
  const isOpening = isPlaced && !data.moves.some(isPlacing) && startsEmpty(data);
  const earlier = data.moves.map((each) => (isOpening ? { ...each, afterPlacing: true } : each));
  const next = withChanges(data, [{ path: ['moves'], value: [...earlier, move] }]);
  // The draw was for a full board. Once pieces move, having no move means being blocked.
  const drewWhenFull = onlyPlaces(before) && stuckResults(before).every((each) => each === 'draw');
  return drewWhenFull && !isPlaced ? withStuckResults(next, ['loss', 'loss']) : next;
}

export function withoutMove(data: BoardGameData, index: number): BoardGameData {
  return { ...data, moves: withoutWaiting({ ...data, moves: data.moves.toSpliced(index, 1) }) };
}

export function hasScores({ ends }: BoardGameData): boolean {
  return ends.some(({ result }) => result === 'score');
}

/** Whether play goes on until the board is full, or the hands are empty. */
export function onlyPlaces({ moves }: BoardGameData): boolean {
  return moves.length > 0 && moves.every(isPlacing);
}

/** The shape that a board played on its lines is made of. On any other, groups are picked. */
function usualGroups({ board }: BoardGameData): 'boxes' | 'triangles' | string[][] {
  const groups = board.playOn === 'lines' ? geometryIfAny(board)?.groups : undefined;
  if (groups?.triangles.length) return 'triangles';
  return groups?.boxes.length ? 'boxes' : [[]];
}

/** A joins top to bottom, and B left to right. A second such end is for whoever has none. */
function usualJoin({ ends }: BoardGameData): Partial<EndData> {
  const isTaken = ends.some(({ kind, side }) => kind === 'join' && side === 'A');
  if (isTaken) return { side: 'B', from: ['left'], to: ['right'] };
  return { side: 'A', from: ['top'], to: ['bottom'] };
}

export function withEnd(data: BoardGameData, kind: CardEnd['kind']): BoardGameData {
  const isCompleted = kind === 'row' || kind === 'group';
  const end = {
    kind,
    ...(kind === 'row' && { length: USUAL_ROW }),
    ...(kind === 'group' && { groups: usualGroups(data) }),
    ...(kind === 'join' && usualJoin(data)),
    ...(isCompleted && hasScores(data) && { result: 'score' }),
  };
  // A board that fills up with no row made is a draw, unless the user has said otherwise.
  const fillsUp = isCompleted && data.ends.length === 0 && onlyPlaces(data) && !hasHands(data);
  const draw = fillsUp ? [{ kind: 'stuck', result: 'draw' }] : [];
  const stuck = data.ends.filter((each) => each.kind === 'stuck');
  const ends = [...cardEnds(data).map((card) => card.end), end, ...stuck, ...draw];
  return withChanges(data, [{ path: ['ends'], value: ends }]);
}

/** The ends that have cards, each with its index in the data. */
export function cardEnds({ ends }: BoardGameData): { end: CardEnd; index: number }[] {
  return ends.flatMap((end, index) => (end.kind === 'stuck' ? [] : [{ end, index }]));
}

export function withEndsSwapped(data: BoardGameData, one: number, other: number): BoardGameData {
  return { ...data, ends: data.ends.with(one, data.ends[other]).with(other, data.ends[one]) };
}

/** Only scoring gives another move, and it settles what having no move means. */
export function withResult(
  data: BoardGameData,
  index: number,
  result: EndData['result'],
): BoardGameData {
  const next = withChanges(data, [
    { path: ['ends', index, 'result'], value: result },
    { path: ['ends', index, 'again'] },
  ]);
  return result === 'score' ? { ...next, ends: cardEnds(next).map(({ end }) => end) } : next;
}

/** What having no move means for A, and for B. */
export function stuckResults({ ends }: BoardGameData): Outcome[] {
  const stuck = ends.filter((end) => end.kind === 'stuck');
  return SIDES.map((side) => stuck.find((end) => isFor(end, side))?.result ?? 'loss');
}

export function withStuckResults(data: BoardGameData, results: Outcome[]): BoardGameData {
  const stuck: EndData[] =
    results[0] === results[1]
      ? [{ kind: 'stuck', result: results[0] }]
      : SIDES.map((side) => ({ kind: 'stuck', side: SIDE_KEYS[side], result: results[side] }));
  return { ...data, ends: [...cardEnds(data).map(({ end }) => end), ...stuck] };
}
