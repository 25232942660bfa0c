// A game that merges positions stores one of each kind, such as heaps in order of size. A person
// who follows a line of play must see every part stay where it was. So a line has its own picture
// of each position, and a `Placing` says where each part of the stored picture stands in that one.
import { withScorers } from './board/layout';
import {
  afterMoves,
  cellOf,
  cellPart,
  runsOf,
  type HandsPicture,
  type HeapsPicture,
  type Picture,
} from './picture';

/** A permutation of parts: from those of a stored picture, to those of the one that is shown. */
export type Placing = (part: string) => string;

/** Whether a picture may be shown in another order than it is stored in. */
function isSorted(picture: Picture): boolean {
  return (picture.kind === 'hands' || picture.kind === 'heaps') && picture.sorted === true;
}

/** Whether the way to a position shows in its picture: in the order of its parts, in how its dominoes lie, or in whose its boxes are. */
export function showsItsLine(picture: Picture): boolean {
  if (picture.kind === 'board') return picture.scored !== undefined;
  return isSorted(picture) || picture.kind === 'dominoes';
}

/** For each count, a place among the `others` that has the same, or −1. No place is used twice. */
function matched(counts: readonly number[], others: readonly number[]): number[] {
  const free: (number | null)[] = [...others];
  return counts.map((count) => {
    const place = free.indexOf(count);
    if (place >= 0) free[place] = null;
    return place;
  });
}

export function placingOf(stored: Picture, shown: Picture): Placing {
  if (!isSorted(stored)) return (part) => part;
  if (stored.kind === 'hands' && shown.kind === 'hands') {
    const places = stored.players.map(({ hands }, at) => matched(hands, shown.players[at].hands));
    return (part) => {
      const [player, hand] = cellOf(part);
      return cellPart(player, places[player][hand]);
    };
  }
  if (stored.kind === 'heaps' && shown.kind === 'heaps') {
    const runs = runsOf(shown);
    const sizes = runs.map(({ size }) => size);
    const places = matched(stored.heaps, sizes);
    return (part) => {
      const [heap, piece] = cellOf(part);
      const { row, first } = runs[places[heap]];
      return cellPart(row, first + piece);
    };
  }
  return (part) => part;
}

export function withPlacedGestures<M extends { gestures: string[][] }>(move: M, place: Placing): M {
  return { ...move, gestures: move.gestures.map((gesture) => gesture.map(place)) };
}

/**
 * Puts the counts `after` a move in the places of those `before` it. Any that the move has not
 * `touched` stays put if it can. The others are left empty, and the counts for them are `spare`.
 */
function keepUntouched(
  before: readonly number[],
  after: readonly number[],
  touched: number[],
): { kept: (number | undefined)[]; spare: number[] } {
  const untouched = before.map((count, place) => (touched.includes(place) ? NaN : count));
  const places = matched(untouched, after);
  return {
    kept: places.map((place) => (place < 0 ? undefined : after[place])),
    spare: after.filter((_, place) => !places.includes(place)),
  };
}

function total(counts: readonly number[]): number {
  return counts.reduce((sum, count) => sum + count, 0);
}

function handsAfter(before: HandsPicture, gesture: string[], stored: HandsPicture): HandsPicture {
  const chosen = gesture.map(cellOf);
  const players = stored.players.map((player, seat) => {
    const old = before.players[seat].hands;
    const own = chosen.filter(([each]) => each === seat).map(([, hand]) => hand);
    const isTransfer =
      own.length === 2 && (total(old) - total(player.hands)) % stored.fingers === 0;
    // A hand that hits does not change.
    const hit = chosen.at(-1)?.[0] === seat ? own.slice(-1) : [];
    const { kept, spare } = keepUntouched(old, player.hands, isTransfer ? own : hit);
    if (isTransfer) {
      // The first hand gives as few fingers as it can.
      const [giver] = own;
      const fewer = spare.filter((count) => count < old[giver]);
      const left = Math.max(...(fewer.length > 0 ? fewer : spare));
      kept[giver] = spare.splice(spare.indexOf(left), 1)[0];
    }
    return { ...player, hands: kept.map((count) => count ?? spare.shift() ?? 0) };
  });
  return { ...stored, players, sorted: false };
}

/** A heap that is used up keeps its row, and one that is split goes on in an empty row, or a new one. */
function heapsAfter(before: HeapsPicture, gesture: string[], stored: HeapsPicture): HeapsPicture {
  const touched = gesture.map((part) => cellOf(part)[0]);
  const left = stored.heaps.filter((size) => size > 0);
  const { kept, spare } = keepUntouched(before.heaps, left, touched);
  for (const row of touched) kept[row] ??= spare.shift();
  const heaps = kept.map((size) => size ?? spare.shift() ?? 0);
  heaps.splice((touched.at(0) ?? heaps.length) + 1, 0, ...spare);
  return { ...stored, heaps, sorted: false };
}

/** Pins leave a gap where they fall, from the first of the gesture to the last. */
function pinsAfter(before: HeapsPicture, gesture: string[]): HeapsPicture {
  const [[row, first], [, last]] = gesture.map(cellOf);
  const hit = Array.from({ length: last - first + 1 }, (_, pin) => cellPart(row, first + pin));
  return { ...before, fallen: [...(before.fallen ?? []), ...hit], sorted: false };
}

/** What to show for a `stored` picture, once a gesture on the picture shown `before` has led to it. */
export function shownAfter(before: Picture, gesture: string[], stored: Picture): Picture {
  if (before.kind === 'dominoes') return afterMoves(stored, [...(before.laid ?? []), gesture]);
  if (before.kind === 'board' && stored.kind === 'board') return withScorers(stored, before);
  if (!isSorted(stored)) return stored;
  if (before.kind === 'hands' && stored.kind === 'hands')
    return handsAfter(before, gesture, stored);
  if (before.kind !== 'heaps' || stored.kind !== 'heaps') return stored;
  const isBowled = stored.piece === 'pin' && gesture.length === 2;
  return isBowled ? pinsAfter(before, gesture) : heapsAfter(before, gesture, stored);
}
