// The pieces on the board at the start, and choosing sites by clicking them.
import { canonical } from '../../core/canonical';
import { SIDES, type Side } from '../../core/players';
import type { Geometry } from '../geometry';
import { forwardOf, SIDE_KEYS } from '../names';
import type { BoardGameData } from '../schema';
import { hasHands, isPlacing, withoutPlacing } from '../sense';
import { checked, draftGeometry, namesOf, sitesAmong } from './draft';

const CLOCKWISE = { up: 'right', right: 'down', down: 'left', left: 'up' } as const;

/** By site: whose piece starts there. If both sides name a site, it is A's. */
export function ownersOf(data: BoardGameData): Map<number, Side> {
  const geometry = draftGeometry(data.board);
  const owners = new Map<number, Side>();
  for (const side of SIDES.toReversed())
    for (const site of sitesAmong(geometry, data.sides[SIDE_KEYS[side]].start))
      owners.set(site, side);
  return owners;
}

export function withStarts(data: BoardGameData, owners: Map<number, Side>): BoardGameData {
  const geometry = draftGeometry(data.board);
  const [A, B] = SIDES.map((side) => {
    const sites = [...owners.keys()].filter((site) => owners.get(site) === side);
    const changed = { ...data.sides[SIDE_KEYS[side]] };
    if (sites.length > 0) changed.start = namesOf(geometry, sites);
    else delete changed.start;
    return changed;
  });
  return checked({ ...data, sides: { A, B } });
}

/** Whether a move waits for a new game's placing, which has no limit and so never ends. */
function waitsForEver(data: BoardGameData): boolean {
  const isUntouched = canonical(data.moves.filter(isPlacing)) === canonical([{ kind: 'place' }]);
  const waits = data.moves.some((move) => 'afterPlacing' in move && move.afterPlacing);
  return isUntouched && waits && !hasHands(data);
}

/** Pieces on the board take the place of placing that never ends. With no side, it clears the sites. */
export function putPieces(
  data: BoardGameData,
  sites: readonly number[],
  side: Side | null,
): BoardGameData {
  const owners = ownersOf(data);
  for (const site of sites) {
    if (side === null) owners.delete(site);
    else owners.set(site, side);
  }
  const moves = side !== null && waitsForEver(data) ? withoutPlacing(data) : data.moves;
  return withStarts({ ...data, moves }, owners);
}

/** Turns the way that a side faces by a quarter, clockwise. */
export function turnForward(data: BoardGameData, side: Side): BoardGameData {
  const key = SIDE_KEYS[side];
  const turned = { ...data.sides[key], forward: CLOCKWISE[forwardOf(data, side)] };
  return { ...data, sides: { ...data.sides, [key]: turned } };
}

/** Adds a site or a region to a list. A region takes the place of the names that it covers. */
export function withChosen(geometry: Geometry, chosen: readonly string[], name: string): string[] {
  const added = sitesAmong(geometry, [name]);
  const known = sitesAmong(geometry, chosen);
  if (added.every((site) => known.includes(site))) return [...chosen];
  const saysMore = (other: string): boolean =>
    sitesAmong(geometry, [other]).some((site) => !added.includes(site));
  return [...chosen.filter(saysMore), name];
}

/** Takes a site or a region out of a list. What is left of a region is named site by site. */
export function withoutChosen(
  geometry: Geometry,
  chosen: readonly string[],
  name: string,
): string[] {
  const removed = sitesAmong(geometry, [name]);
  const left = chosen.flatMap((other) => {
    const sites = sitesAmong(geometry, [other]);
    const kept = sites.filter((site) => !removed.includes(site));
    return kept.length > 0 && kept.length === sites.length ? other : namesOf(geometry, kept);
  });
  return [...new Set(left)];
}
