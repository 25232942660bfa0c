import { tooLarge } from '../../core/errors';
import type { Progress } from '../../core/progress';
import { formatCount } from '../../core/text';
import type { Estimate } from '../../graph/model/definition';
import type { BoardRules } from '../compiled';
import { isPlainPlacement } from '../patterns';
import { listReached, type Search } from './listing';
import type { Numbering } from './numbering';
import { canRank, rankedSize, rankingOf } from './ranking';

// A ranking is quick and stores nothing, but also numbers positions that are never reached. A
// listing has only those that are, and takes about 25 bytes for each.

/** A little under a power of two, which is where a listing doubles its room. */
export const MAX_LISTED = 16_000_000;
/** The largest ranking of a game that may reach only a small part of it. */
const MAX_SPARSE_RANKED = 32_000_000;
/** A ranking is worth its room once play is seen to reach this share of it. */
const DENSE_SHARE = 1 / 16;
/** So many positions are listed in a few milliseconds. */
const QUICKLY_LISTED = 8192;

interface Outlook {
  /** Every arrangement of every stage; infinite if even the stages are too many. */
  bound: number;
  /** Whether pieces are only ever placed, and freely, so that play reaches much of that. */
  isDense: boolean;
  isRankable: boolean;
}

function placesFreely({ sides, geometry }: BoardRules): boolean {
  return sides.every(
    ({ patterns }) => patterns.length >= geometry.sites.length && patterns.every(isPlainPlacement),
  );
}

function outlookOf({ referee: { rules, stages } }: Search): Outlook {
  const sites = rules.geometry.sites.length;
  const bound = stages.foresee() ? rankedSize(sites, stages.all) : Infinity;
  const isDense = bound < Infinity && placesFreely(rules);
  const most = isDense ? 2 ** 31 - 1 : MAX_SPARSE_RANKED;
  return { bound, isDense, isRankable: bound <= most && canRank(sites, rules.data.shared) };
}

/** About how many moves a position has: a part of those that some arrangement would allow. */
function usualMoves({ referee: { rules, stages } }: Search, isDense: boolean): number {
  const sites = rules.geometry.sites.length;
  if (isDense) return sites / 3;
  const [a, b] = rules.sides.map(({ patterns }) => patterns.length);
  const pieces = Math.max(...stages.all.map(({ counts }) => Math.max(...counts)));
  return Math.max(1, (Math.max(a, b) * pieces) / sites / 2);
}

export function estimateOf(search: Search): Estimate {
  const { bound, isDense, isRankable } = outlookOf(search);
  const isPlainlyRanked = isDense && isRankable && !search.canonicalise;
  const small =
    isPlainlyRanked && bound <= MAX_SPARSE_RANKED ? null : listReached(search, QUICKLY_LISTED);
  if (small) return { positions: small.listing.size, moves: small.moves, stores: 'moves' };
  const positions = isRankable || isDense ? bound : Math.min(bound, MAX_LISTED);
  const moves = Math.ceil(positions * usualMoves(search, isDense));
  // A listing takes about the room that stored moves would, and is not to be made again by each thread.
  if (!isPlainlyRanked) return { positions, moves, stores: 'moves' };
  return { positions, moves, stores: 'nothing', shallow: !search.referee.rules.hasScores };
}

function listedBeforeRanking(bound: number): number {
  return Math.min(MAX_LISTED, Math.max(QUICKLY_LISTED, DENSE_SHARE * bound));
}

export function numberingOf(search: Search, progress: Progress): Numbering {
  const { rules, stages } = search.referee;
  const { bound, isDense, isRankable } = outlookOf(search);
  const foreseen = stages.all.slice();
  const ranking = (): Numbering =>
    rankingOf(rules.geometry.sites.length, rules.data.shared, foreseen);
  if (isDense && isRankable && !search.canonicalise) {
    const small = bound <= MAX_SPARSE_RANKED ? null : listReached(search, QUICKLY_LISTED);
    return small?.listing ?? ranking();
  }
  const listed = listReached(
    search,
    isRankable ? listedBeforeRanking(bound) : MAX_LISTED,
    progress,
  );
  if (listed) return listed.listing;
  if (isRankable) return ranking();
  throw tooLarge(
    `This game has more than ${formatCount(MAX_LISTED)} positions. Make the board smaller, or use fewer pieces.`,
  );
}
