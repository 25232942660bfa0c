import { quote } from '../core/errors';
import type { Side } from '../core/players';
import { formatList } from '../core/text';
import { maskOf, type Mask } from './compiled';
import { remedyOf, RulesFault, Unfinished, type DataPath } from './fault';
import { EDGES, type Geometry, type Link } from './geometry';
import {
  DIAGONALS,
  HEADINGS,
  RING_DIRECTIONS,
  type BoardGameData,
  type Direction,
  type DirectionWord,
  type Heading,
} from './schema';

// What the names of sites and directions in a game's data stand for.

/** What is needed to read one move or one end, for one side. */
export interface Setting {
  data: BoardGameData;
  geometry: Geometry;
  side: Side;
  /** Where the move or the end is in the data. */
  path: DataPath;
}

export const SIDE_KEYS = ['A', 'B'] as const;

const REVERSE = { up: 'down', down: 'up', left: 'right', right: 'left' } as const;

export function forwardOf(data: BoardGameData, side: Side): Heading {
  return data.sides[SIDE_KEYS[side]].forward ?? (side === 0 ? 'up' : 'down');
}

export function isFor(rule: { side?: 'A' | 'B' }, side: Side): boolean {
  return rule.side === undefined || rule.side === SIDE_KEYS[side];
}

/** A site's own name comes before a region's. A line's ends may be named in either order. */
export function sitesCalled(
  { sites, points, regions }: Geometry,
  typed: string,
): number[] | undefined {
  const wanted = typed.toLowerCase();
  const site = sites.findIndex(({ name, ends }) => {
    const reversed = ends ? `${points[ends[1]].name}-${points[ends[0]].name}` : name;
    return name.toLowerCase() === wanted || reversed.toLowerCase() === wanted;
  });
  return site >= 0 ? [site] : regions.get(wanted.replace(/\s/g, ''));
}

export function sitesNamed(geometry: Geometry, names: readonly string[], path: DataPath): Mask {
  const sites = names.flatMap((name, index) => {
    const called = sitesCalled(geometry, name);
    if (called) return called;
    throw new RulesFault(
      [...path, index],
      `The board has no site or region ${quote(name)}.`,
      `Name a site, such as ${geometry.sites[0].name}, or a region: top, bottom, left, right or all.`,
      remedyOf(`Leave out ${quote(name)}`, [...path, index]),
    );
  });
  return maskOf(sites);
}

/** The sites under one key of a move or an end, of which there must be some. */
export function someSites(
  { geometry, path }: Setting,
  names: readonly string[],
  ...keys: DataPath
): Mask {
  const mask = sitesNamed(geometry, names, [...path, ...keys]);
  if (mask === 0)
    throw new Unfinished(
      [...path, ...keys],
      'No part of the board is chosen yet.',
      'Choose at least one.',
    );
  return mask;
}

export function everySite({ sites }: Geometry): Mask {
  return (-1 >>> (32 - sites.length)) | 0;
}

/** The edge that a side faces. */
export function farEdge({ data, geometry, side }: Setting): Mask {
  return maskOf(geometry.regions.get(EDGES[forwardOf(data, side)]) ?? []);
}

export function directionsMeant(word: DirectionWord, forward: Heading): readonly Direction[] {
  const backward = REVERSE[forward];
  switch (word) {
    case 'forward':
      return [forward];
    case 'backward':
      return [backward];
    case 'sideways':
      return HEADINGS.filter((heading) => heading !== forward && heading !== backward);
    case 'forward-diagonal':
      return DIAGONALS.filter((diagonal) => diagonal.includes(forward));
    case 'backward-diagonal':
      return DIAGONALS.filter((diagonal) => diagonal.includes(backward));
    case 'straight':
      return HEADINGS;
    case 'diagonal':
      return DIAGONALS;
    case 'any':
      return [...HEADINGS, ...DIAGONALS, ...RING_DIRECTIONS];
    default:
      return [word];
  }
}

/** The links in some directions, of which there must be some. With none given, those between neighbours. */
export function linksTowards(
  { data, geometry, side, path }: Setting,
  words: readonly DirectionWord[] | undefined,
): Link[] {
  const all = geometry.links.flat();
  if (all.length === 0)
    throw new RulesFault(path, 'No two sites of the board are joined.', 'Draw a line between two.');
  if (!words) return all.filter(({ isNeighbour }) => isNeighbour);
  const directions = words.flatMap((word) => directionsMeant(word, forwardOf(data, side)));
  const links = all.filter(({ direction }) => directions.includes(direction));
  if (links.length > 0) return links;
  const present = Array.from(new Set(all.map(({ direction }) => direction)));
  throw new RulesFault(
    [...path, 'directions'],
    `No line of the board runs ${formatList(Array.from(new Set(directions)), 'or')}.`,
    `Choose ${formatList(present, 'or')}.`,
    remedyOf('Allow any direction', [...path, 'directions'], ['any']),
  );
}
