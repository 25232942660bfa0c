import { tooLarge } from '../../core/errors';
import type { Progress } from '../../core/progress';
import { formatCount } from '../../core/text';
import type { Estimate } from '../../graph/model/definition';
import type { BoardRules } from '../compiled';
import { isPlainPlacement } from '../patterns';
import { listReached, type Listed, type Search } from './listing';
import type { Numbering } from './numbering';
import { canRank, rankedSize, rankingOf } from './ranking';

// A ranking is quick and stores nothing, but also numbers positions that are never reached. A
// listing has only those that are, and takes about 25 bytes for each.

/** A little under a power of two, which is where a listing doubles its room. */
const MAX_LISTED = 16_000_000;
/** The largest ranking of a game that may reach only a small part of it. */
const MAX_SPARSE_RANKED = 32_000_000;
/** A ranking is worth its room once play is seen to reach this share of it. */
const DENSE_SHARE = 1 / 16;
/** So many positions are listed in a few milliseconds. */
const QUICKLY_LISTED = 8192;
/** Every move is tried in every symmetry. Up to so many, that is not the main cost. */
const FEW_SYMMETRIES = 16;
/** Of the scores that an arrangement is ranked with, play gives it about this share. */
const SCORED_SHARE = 1 / 32;
/** One thread solves so many ranked positions in about half a second. */
const POSITIONS_PER_HELPER = 4_000_000;
/** The solver's numbers are signed integers of 32 bits. */
const MAX_RANKED = 2 ** 31 - 1;

/** What can be told of a game without playing it. */
interface Outlook {
  /** Every arrangement of every stage; infinite if even the stages are too many. */
  bound: number;
  /** About how many of those play reaches, if pieces are only placed, and freely. Otherwise 0. */
  expected: number;
  /** Whether that is all but a few, so that there is no need to try a listing. */
  isDense: boolean;
  isRankable: boolean;
}

function placesFreely({ sides, geometry }: BoardRules): boolean {
  return sides.every(
    ({ patterns }) => patterns.length >= geometry.sites.length && patterns.every(isPlainPlacement),
  );
}

function outlookOf({ referee: { rules, stages }, group }: Search): Outlook {
  const sites = rules.geometry.sites.length;
  const bound = stages.foresee() ? rankedSize(sites, stages.all) : Infinity;
  const share = (rules.hasScores ? SCORED_SHARE : 1) / (group?.count ?? 1);
  const expected = bound < Infinity && placesFreely(rules) ? Math.ceil(share * bound) : 0;
  const most = expected > MAX_LISTED ? MAX_RANKED : MAX_SPARSE_RANKED;
  const isRankable = bound <= most && canRank(sites, rules.data.shared);
  return { bound, expected, isDense: isRankable && expected === bound, isRankable };
}

/** About how many moves a position has: a part of those that some arrangement would allow. */
function usualMoves({ referee: { rules, stages } }: Search): number {
  const sites = rules.geometry.sites.length;
  if (placesFreely(rules)) return sites / 3;
  const [a, b] = rules.sides.map(({ patterns }) => patterns.length);
  const pieces = Math.max(...stages.all.map(({ counts }) => Math.max(...counts)));
  return Math.max(1, (Math.max(a, b) * pieces) / sites / 2);
}

/** The whole game, if it is tiny. Even a dense game is tried if its ranking is large, as it may end at once. */
function listIfTiny(search: Search, { isDense, bound }: Outlook): Listed | null {
  if (isDense && bound <= MAX_SPARSE_RANKED) return null;
  const slowness = Math.ceil((search.group?.count ?? 1) / FEW_SYMMETRIES);
  return listReached(search, QUICKLY_LISTED / slowness);
}

export function estimateOf(search: Search): Estimate {
  const outlook = outlookOf(search);
  const { bound, expected, isDense, isRankable } = outlook;
  const tiny = listIfTiny(search, outlook);
  if (tiny) return { positions: tiny.listing.size, moves: tiny.moves, stores: 'moves' };
  const positions = isRankable ? bound : Math.min(bound, Math.max(expected, MAX_LISTED));
  const moves = Math.ceil((isRankable && expected > 0 ? expected : positions) * usualMoves(search));
  // A listing takes about the room that stored moves would, and is not to be made again by each thread.
  if (!isDense) return { positions, moves, stores: 'moves' };
  return {
    positions,
    moves,
    stores: 'nothing',
    shallow: true,
    positionsPerHelper: POSITIONS_PER_HELPER,
  };
}

export function numberingOf(search: Search, progress: Progress): Numbering {
  const { rules, stages } = search.referee;
  const outlook = outlookOf(search);
  const { bound, isDense, isRankable } = outlook;
  const foreseen = stages.all.slice();
  const worthListing = isRankable ? Math.max(QUICKLY_LISTED, DENSE_SHARE * bound) : Infinity;
  const listed = isDense
    ? listIfTiny(search, outlook)
    : listReached(search, Math.min(worthListing, MAX_LISTED), progress);
  if (listed) return listed.listing;
  if (isRankable) return rankingOf(rules.geometry.sites.length, rules.data.shared, foreseen);
  throw tooLarge(
    `This game has more than ${formatCount(MAX_LISTED)} positions. Make the board smaller, or use fewer pieces.`,
  );
}
