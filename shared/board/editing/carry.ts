// Putting a game on another board. Its pieces, and the sites that its rules name, go with it.
import { SIDES, type Side } from '../../core/players';
import type { Geometry } from '../geometry';
import type { Point } from '../layout';
import { sitesCalled } from '../names';
import type { BoardData, BoardGameData, EndData } from '../schema';
import { draftGeometry, namesOf, regionCalled, sitesAmong, type Edit } from './draft';
import { withStarts } from './pieces';

/** What becomes of the parts of the old board. Each gives a name on the new one, if there is one. */
export interface Correspondence {
  point: (point: Point) => string | undefined;
  /** Where it gives none, the region's sites are carried one by one. */
  region: (key: string) => string | undefined;
  /** Whether a list that fills a row or a column goes on filling it. */
  stretches?: boolean;
}

export const SAME_NAMES: Correspondence = { point: ({ name }) => name, region: (key) => key };

/** Carries lists of sites from one board to another. */
class Carrier {
  /** By old site: the new one. */
  private readonly targets: (number | undefined)[];

  constructor(
    private readonly from: Geometry,
    private readonly to: Geometry,
    private readonly correspondence: Correspondence,
  ) {
    // A site is known by its point, or by its two ends in either order.
    const keyOf = (names: (string | undefined)[]): string => JSON.stringify(names.toSorted());
    const pointsOf = ({ sites, points }: Geometry): Point[][] =>
      sites.map((site) => site.ends?.map((end) => points[end]) ?? [site]);
    const numbers = new Map(
      pointsOf(to).map((points, site) => [keyOf(points.map(({ name }) => name)), site]),
    );
    this.targets = pointsOf(from).map((points) =>
      numbers.get(keyOf(points.map(correspondence.point))),
    );
  }

  private regionAfter(key: string | undefined): string | undefined {
    const name = key && this.correspondence.region(key);
    return name && regionCalled(this.to, name);
  }

  /** The new sites of the rows and columns that some old sites fill. */
  stretched(sites: readonly number[]): number[] {
    if (!this.correspondence.stretches) return [];
    return [...this.from.regions].flatMap(([key, region]) => {
      const isLine = /^(row|column)/.test(key) && region.length > 1;
      const after = isLine && region.every((site) => sites.includes(site)) && this.regionAfter(key);
      return after ? sitesAmong(this.to, [after]) : [];
    });
  }

  moved(sites: readonly number[]): number[] {
    return sites.flatMap((site) => this.targets[site] ?? []);
  }

  /** A region stays one where it can, and so follows the board as it grows. */
  list(names: readonly string[]): { names: string[]; isWhole: boolean } {
    const regions = new Set<string>();
    const sites: number[] = [];
    for (const name of names) {
      const region = this.regionAfter(regionCalled(this.from, name));
      if (region) regions.add(region);
      else sites.push(...(sitesCalled(this.from, name) ?? []));
    }
    const moved = this.moved(sites);
    const carried = namesOf(this.to, [...moved, ...this.stretched(sites)]);
    const areKnown = names.every((name) => sitesCalled(this.from, name));
    return { names: [...regions, ...carried], isWhole: areKnown && moved.length === sites.length };
  }
}

export function carry(data: BoardGameData, board: BoardData, correspondence: Correspondence): Edit {
  const from = draftGeometry(data.board);
  const carrier = new Carrier(from, draftGeometry(board), correspondence);
  let lostLists = 0;

  function carryRule<Rule extends object>(rule: Rule): Rule {
    const lists = Object.entries(rule).filter(
      (entry): entry is [string, string[]] =>
        ['from', 'to', 'sites'].includes(entry[0]) && entry[1] !== undefined,
    );
    const carried = lists.map(([key, names]) => ({ key, ...carrier.list(names) }));
    lostLists += carried.filter(({ isWhole }) => !isWhole).length;
    return { ...rule, ...Object.fromEntries(carried.map(({ key, names }) => [key, names])) };
  }

  /** What is left of a group would be easier to complete, so a group goes whole or not at all. */
  function carryEnd(end: EndData): EndData {
    if (end.kind !== 'group' || typeof end.groups === 'string') return carryRule(end);
    const whole = end.groups.map((group) => carrier.list(group)).filter(({ isWhole }) => isWhole);
    lostLists += end.groups.length - whole.length;
    return { ...end, groups: whole.length > 0 ? whole.map(({ names }) => names) : [[]] };
  }

  const rules = { ...data, board, moves: data.moves.map(carryRule), ends: data.ends.map(carryEnd) };

  // Pieces that were there come before those that a longer row adds.
  const starts = [data.sides.A, data.sides.B].map(({ start }) => sitesAmong(from, start));
  const owners = new Map<number, Side>();
  const settle = (sitesFor: (start: number[]) => number[]): void => {
    for (const side of SIDES)
      for (const site of sitesFor(starts[side])) if (!owners.has(site)) owners.set(site, side);
  };
  settle((start) => carrier.moved(start));
  const lostPieces = new Set(starts.flat()).size - owners.size;
  settle((start) => carrier.stretched(start));
  return { data: withStarts(rules, owners), lostPieces, lostLists };
}
