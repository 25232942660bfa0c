import { maskOf, type BoardRules, type Mask, type Pattern } from '../compiled';

/**
 * Sites that are filled one after another, from the bottom: a column that pieces are dropped into.
 * A site that may be filled at any time is a pile of one.
 */
export type Pile = readonly number[];

export function singlePiles(sites: number): Pile[] {
  return Array.from({ length: sites }, (_, site) => [site]);
}

/** Whether a pattern puts a piece on top of a pile, and asks nothing else. */
function addsToPile(pattern: Pattern, piles: Pile[]): boolean {
  const { from, to, own, enemy, occupied, notOwn, notEnemy, someOwn, someEnemy } = pattern;
  const pile = piles.find((each) => each.includes(to));
  if (!pile || from >= 0 || (own | enemy | someOwn | someEnemy) !== 0) return false;
  const height = pile.indexOf(to);
  const below = height === 0 ? 0 : 1 << pile[height - 1];
  const rest = maskOf(pile.slice(height));
  return occupied === below && notOwn === rest && notEnemy === rest;
}

function hasNoGap(pile: Pile, occupied: Mask): boolean {
  const isFilled = (site: number): boolean => ((occupied >>> site) & 1) === 1;
  return pile.slice(1).every((site, below) => !isFilled(site) || isFilled(pile[below]));
}

/** The board's piles, if every move adds to one and either side may add to any. `occupied` is the start's. */
export function pilesOf({ geometry, sides }: BoardRules, occupied: Mask): Pile[] | null {
  const sites = geometry.sites.length;
  const bySite = Array.from(geometry.sites.keys(), (site) =>
    sides[0].patterns.find(({ to }) => to === site),
  );
  const above = (site: number): number => bySite.findIndex((each) => each?.occupied === 1 << site);
  const piles = bySite.flatMap((pattern, bottom) => {
    if (pattern?.occupied !== 0) return [];
    const pile = [];
    for (let site = bottom; site >= 0; site = above(site)) pile.push(site);
    return [pile];
  });
  const arePiled = sides.every(
    ({ patterns }) =>
      new Set(patterns.map(({ to }) => to)).size === sites &&
      patterns.every((pattern) => addsToPile(pattern, piles)),
  );
  return arePiled && piles.every((pile) => hasNoGap(pile, occupied)) ? piles : null;
}

/** By A's count and then B's: in how many ways their pieces can stand in piles of these heights. */
export function arrangementsIn(heights: readonly number[]): number[][] {
  const sites = heights.reduce((sum, height) => sum + height, 0);
  let ways = Array.from({ length: sites + 1 }, () => Array<number>(sites + 1).fill(0));
  ways[0][0] = 1;
  for (const height of heights) {
    // `stacked` counts the ways in which the newest pile has just `level` pieces.
    let stacked = ways;
    for (let level = 1; level <= height; level++) {
      const lower = stacked;
      const higher = lower.map((row, a) =>
        row.map((_, b) => (a > 0 ? lower[a - 1][b] : 0) + (b > 0 ? lower[a][b - 1] : 0)),
      );
      ways = ways.map((row, a) => row.map((count, b) => count + higher[a][b]));
      stacked = higher;
    }
  }
  return ways;
}
