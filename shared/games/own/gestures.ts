import type { Side } from '../../core/players';
import { parseHackenbush } from '../../figure/pictures/hackenbush-graph';
import { cellPart, edgePart, groovePart, partOfSum } from '../../figure/pictures/picture';
import type { OwnPicture } from '../../graph/model/own-picture';
import { FREE } from '../../figure/pictures/board/layout';
import { contentsOf, sitePart } from '../../graph/model/own-board';

// A user's rules do not say how a move is played on their picture, so that is read from what it changes.
// Where two moves come to have one gesture, the window asks which is meant.

type Gestures = string[][];
type Of<Kind> = Extract<OwnPicture, { kind: Kind }>;

/** The items of `all` that are left once each of `others` has cancelled one. */
function without<T>(all: readonly T[], others: readonly T[]): T[] {
  const left = [...all];
  for (const other of others) if (left.includes(other)) left.splice(left.indexOf(other), 1);
  return left;
}

function placesOf<T>(all: readonly T[], wanted: readonly T[]): number[] {
  return all.flatMap((item, place) => (wanted.includes(item) ? place : []));
}

/** A heap is chosen at the first piece that goes, or that begins a new heap. */
function heapGestures(before: number[], after: number[], areSorted: boolean): Gestures {
  const changed = before.flatMap((size, heap) => (size === after[heap] ? [] : heap));
  const gone = without(before, after);
  const mayHaveMoved = areSorted && changed.length > 1 && gone.length === 1;
  if (before.length === after.length && !mayHaveMoved)
    return changed
      .filter((heap) => after[heap] < before[heap])
      .map((heap) => [cellPart(heap, after[heap])]);
  const made = without(after, before).filter((size) => size > 0);
  const sizes = [...new Set(made.length > 0 ? made : [0])];
  return placesOf(before, gone).flatMap((heap) =>
    sizes.filter((size) => size < before[heap]).map((size) => [cellPart(heap, size)]),
  );
}

/** The hand that acts is chosen, and then the one that it changes. After the move, the other player's hands come first. */
function handGestures(
  { hands: [mine, theirs], fingers }: Of<'hands'>,
  after: Of<'hands'>,
  mover: Side,
): Gestures {
  const [theirsAfter, mineAfter] = after.hands;
  const own = (hand: number): string => cellPart(mover, hand);
  const live = [...mine.keys()].filter((hand) => mine[hand] > 0);
  const struck = without(theirs, theirsAfter);
  if (struck.length > 0) {
    const [result] = without(theirsAfter, theirs);
    const gives = (sum: number): boolean =>
      sum % fingers === result || (result === 0 && sum >= fingers);
    const likely = live.filter((hand) => gives(struck[0] + mine[hand]));
    const hitters = likely.length > 0 ? likely : live;
    return hitters.flatMap((hand) =>
      placesOf(theirs, struck).map((target) => [own(hand), cellPart(1 - mover, target)]),
    );
  }
  const changed = placesOf(mine, without(mine, mineAfter));
  const targets = changed.length > 0 ? changed : [...mine.keys()];
  return targets.flatMap((target) =>
    [...mine.keys()]
      .filter((hand) => hand !== target)
      .flatMap((hand) =>
        // A last live hand that changes itself is chosen first, and then the hand that is out.
        mine[hand] > 0 ? [[own(hand), own(target)]] : [[own(target), own(hand)]],
      ),
  );
}

function barGestures(before: number[], after: number[]): Gestures {
  const row = before.findIndex((length, each) => (after.at(each) ?? 0) < length);
  return row < 0 ? [] : [[cellPart(row, after.at(row) ?? 0)]];
}

/** Rules may exchange X and O at each move, so a cell that is filled or freed counts before one that only changes. */
function cellGestures(before: string[], after: string[], free: string): Gestures {
  if (before.length !== after.length || before[0].length !== after[0].length) return [];
  const cellsWhere = (differ: (a: string, b: string) => boolean): string[] =>
    before.flatMap((cells, row) =>
      Array.from(cells).flatMap((cell, column) =>
        differ(cell, after[row][column]) ? cellPart(row, column) : [],
      ),
    );
  const filled = cellsWhere((a, b) => a === free && b !== free);
  const freed = cellsWhere((a, b) => a !== free && b === free);
  if (filled.length === 1 && freed.length === 1) return [[freed[0], filled[0]]];
  if (filled.length === 2 && freed.length === 0) return [filled, [...filled].reverse()];
  const cells =
    [filled, freed, cellsWhere((a, b) => a !== b)].find(({ length }) => length > 0) ?? [];
  return cells.map((cell) => [cell]);
}

/** A piece moves from a site that is freed to one that becomes the mover's. Otherwise the site that changes is chosen. */
function boardGestures(before: Of<'board'>, after: Of<'board'>, mover: Side, next: Side): Gestures {
  const was = contentsOf(before, mover);
  const is = contentsOf(after, next);
  if (was.length !== is.length) return [];
  const changed = [...Array(was.length).keys()].filter((site) => was[site] !== is[site]);
  const freed = changed.filter((site) => is[site] === FREE);
  const filled = changed.filter((site) => was[site] === FREE);
  // A piece that takes another by replacing it fills no site.
  const arrivals = filled.length > 0 ? filled : changed.filter((site) => is[site] !== FREE);
  // What was jumped over is freed too, but is not the piece that arrives.
  const origins = freed.filter((site) => was[site] === is[arrivals[0]]);
  const partOf = (site: number): string => sitePart(before, site);
  if (arrivals.length === 1 && origins.length > 0)
    return origins.map((origin) => [partOf(origin), partOf(arrivals[0])]);
  return (arrivals.length > 0 ? arrivals : freed).map((site) => [partOf(site)]);
}

function cakeGestures(before: Of<'cake'>['pieces'], after: Of<'cake'>['pieces']): Gestures {
  const texts = before.map(String);
  const made = without(after.map(String), texts).map((text) => text.split(',').map(Number));
  return placesOf(texts, without(texts, after.map(String))).flatMap((piece) => {
    const [width, height] = before[piece];
    return made.flatMap(([across, down]) => {
      if (across === width && down < height) return [[partOfSum(piece, groovePart('row', down))]];
      return down === height && across < width
        ? [[partOfSum(piece, groovePart('column', across))]]
        : [];
    });
  });
}

/** Of the edges that go, the one that is cut touches the ground or an edge that stays. */
function edgeGestures(before: string, after: string): Gestures {
  const [edges, standing] = [before, after].map((text) => {
    const graph = parseHackenbush(text);
    return typeof graph === 'string' ? [] : graph.edges;
  });
  const textOf = ({ from, to, colour }: (typeof edges)[number]): string =>
    `${from}-${to}:${colour}`;
  const held = new Set([0, ...standing.flatMap(({ from, to }) => [from, to])]);
  const gone = placesOf(edges.map(textOf), without(edges.map(textOf), standing.map(textOf)));
  return gone
    .filter((edge) => held.has(edges[edge].from) || held.has(edges[edge].to))
    .map((edge) => [edgePart(edge)]);
}

/** The ways to play the move that turns one picture into another. There are none if the pictures do not show it.
 * `next` is who moves after it. */
export function gesturesBetween(
  before: OwnPicture,
  after: OwnPicture,
  mover: Side,
  heapsAreSorted: boolean,
  next: Side,
): Gestures {
  if (before.kind === 'board' && after.kind === 'board')
    return boardGestures(before, after, mover, next);
  if (before.kind === 'heaps' && after.kind === 'heaps')
    return heapGestures(before.heaps, after.heaps, heapsAreSorted);
  if (before.kind === 'hands' && after.kind === 'hands') return handGestures(before, after, mover);
  if (before.kind === 'bar' && after.kind === 'bar')
    return barGestures(before.lengths, after.lengths);
  if (before.kind === 'queen' && after.kind === 'queen')
    return [[cellPart(after.row, after.column)]];
  if (before.kind === 'marks' && after.kind === 'marks')
    return cellGestures(before.rows, after.rows, '.');
  if (before.kind === 'counters' && after.kind === 'counters')
    return cellGestures(before.rows, after.rows, '.');
  if (before.kind === 'dominoes' && after.kind === 'dominoes')
    return cellGestures(before.rows, after.rows, 'o');
  if (before.kind === 'cake' && after.kind === 'cake')
    return cakeGestures(before.pieces, after.pieces);
  if (before.kind === 'bush' && after.kind === 'bush')
    return edgeGestures(before.edges, after.edges);
  return [];
}
