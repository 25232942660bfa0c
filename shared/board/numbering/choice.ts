import { tooLarge } from '../../core/errors';
import type { Progress } from '../../core/progress';
import { formatCount } from '../../core/text';
import type { Estimate, Hopeless } from '../../graph/model/definition';
import { SYMMETRY_MAY_HELP } from '../own';
import { isPlacing } from '../sense';
import { SymmetryGroup } from '../symmetry/group';
import { symmetriesOf } from '../symmetry/relations';
import { listReached, type Listed, type Search } from './listing';
import type { Numbering } from './numbering';
import { pilesOf, singlePiles, type Pile } from './piles';
import { isPurePlacing, placingShortcuts } from './placing';
import { canRank, rankedSize, rankingOf } from './ranking';
import { fewestByBeams, Sample } from './sampling';

// A ranking is quick and stores nothing, but also numbers positions that are never reached. A
// listing has only those that are, and takes about 25 bytes for each.

/** A little under a power of two, which is where a listing doubles its room. */
const MAX_LISTED = 16_000_000;
/** The largest ranking of a game that may reach only a small part of it. */
const MAX_SPARSE_RANKED = 32_000_000;
/** A ranking is worth its room once play is seen to reach this share of it. */
const DENSE_SHARE = 1 / 16;
/** So many positions are listed in a few hundredths of a second, and so many in about one. */
const QUICKLY_LISTED = 32_768;
const SOON_LISTED = 2_000_000;
/** Every move is tried in every symmetry. Up to so many, that is not the main cost. */
const FEW_SYMMETRIES = 4;
/** Of the scores that an arrangement is ranked with, play gives it about this share. */
const SCORED_SHARE = 1 / 32;
/** One thread solves so many ranked positions in about half a second. */
const POSITIONS_PER_HELPER = 4_000_000;
/** The solver's numbers are signed integers of 32 bits. */
const MAX_RANKED = 2 ** 31 - 1;
/** How many random moves are made before each look at what they show. */
const SAMPLE_SIZES = [40_000, 160_000, 640_000];
/** A sample must show more than this, which leaves room for chance. */
const SURELY_TOO_MANY = 1.25 * MAX_LISTED;
/** What a sample shows grows about as the sample does, and seldom by this much more. */
const MOST_GROWTH = 4;
/** Where games leave it in doubt, beams of these sizes are tried. Each needs the figure before it to be over `after`. */
const BEAM_SAMPLES = [
  { size: 200_000, after: MAX_LISTED / 8 },
  { size: 1_400_000, after: MAX_LISTED / 4 },
];
/** Chance moves the figure of the largest beams less than that of games. */
const TOO_MANY_FOR_BEAMS = 1.1 * MAX_LISTED;

/** What can be told of a game without playing it. */
interface Outlook {
  piles: Pile[];
  /** Whether every move adds to a pile, freely. */
  isPiled: boolean;
  /** Every arrangement of every stage; infinite if even the stages are too many. */
  bound: number;
  /** About how many of those play reaches, if it is piled. Otherwise 0. */
  expected: number;
  /** Whether that is so many of them that there is no need to try a listing. */
  isDense: boolean;
  isRankable: boolean;
}

function outlookOf({ referee: { rules, stages }, start, group, order = [] }: Search): Outlook {
  const found = pilesOf(rules, start[0] | start[1]);
  const isPiled = found !== null;
  const piles = found ?? singlePiles(rules.geometry.sites.length);
  piles.sort(([one], [other]) => order.indexOf(one) - order.indexOf(other));
  const bound = stages.foresee() ? rankedSize(piles, stages.all) : Infinity;
  const share = (rules.hasScores ? SCORED_SHARE : 1) / (group?.count ?? 1);
  const expected = bound < Infinity && isPiled ? Math.ceil(share * bound) : 0;
  const most = expected > MAX_LISTED ? MAX_RANKED : MAX_SPARSE_RANKED;
  const isRankable = bound <= most && canRank(piles, rules.data.shared);
  const isDense = isRankable && expected > DENSE_SHARE * bound;
  return { piles, isPiled, bound, expected, isDense, isRankable };
}

/** About how many moves a position has: a part of those that some arrangement would allow. */
function usualMoves({ referee: { rules, stages } }: Search, { piles, isPiled }: Outlook): number {
  const sites = rules.geometry.sites.length;
  if (isPiled) return piles.length / (piles.length < sites ? 2 : 3);
  const [a, b] = rules.sides.map(({ patterns }) => patterns.length);
  const pieces = Math.max(...stages.all.map(({ counts }) => Math.max(...counts)));
  return Math.max(1, (Math.max(a, b) * pieces) / sites / 2);
}

function slownessOf({ group }: Search): number {
  return Math.ceil((group?.count ?? 1) / FEW_SYMMETRIES);
}

/** A dense game's whole listing, if its ranking is large and yet play ends so soon that few positions are reached. */
function listIfShort(search: Search, { bound }: Outlook): Listed | null {
  if (bound <= MAX_SPARSE_RANKED) return null;
  const fewest = new Sample(search).fewestAfter(SAMPLE_SIZES[0]);
  return fewest < SOON_LISTED / MOST_GROWTH ? listReached(search, SOON_LISTED) : null;
}

/** Whether random play shows that there are more positions than can be listed. */
function isHopeless(search: Search, { bound, isPiled, expected, isRankable }: Outlook): boolean {
  if (isRankable || bound <= MAX_LISTED) return false;
  const sample = new Sample(search);
  const largest = Math.max(...SAMPLE_SIZES);
  const scale = 1 / Math.sqrt(slownessOf(search));
  let fewest = 0;
  for (const moves of SAMPLE_SIZES) {
    fewest = sample.fewestAfter(scale * moves);
    if (fewest > SURELY_TOO_MANY) return true;
    if (fewest * MOST_GROWTH * (largest / moves) < SURELY_TOO_MANY) break;
  }
  const seemsToFit = isPiled && bound < Infinity && expected <= MAX_LISTED;
  if (seemsToFit) return false;
  for (const { size, after } of BEAM_SAMPLES) {
    if (fewest <= after) return false;
    fewest = fewestByBeams(search, scale * size);
    if (fewest > SURELY_TOO_MANY) return true;
  }
  return fewest > TOO_MANY_FOR_BEAMS;
}

/** Whether a game's symmetries would make room for all its arrangements. A sample would double the wait for a refusal. */
function maySymmetryHelp(search: Search): boolean {
  if (search.group) return false;
  const { referee, start } = search;
  const group = new SymmetryGroup(symmetriesOf(referee.rules), [start[0], start[1]]);
  const { bound, isRankable } = outlookOf({ ...search, group });
  return group.count > 1 && (isRankable || bound / group.count <= MAX_LISTED);
}

function refusalOf(search: Search): Hopeless {
  const inHand = search.referee.rules.data.moves.some(isPlacing) ? ' in hand' : '';
  const symmetry = maySymmetryHelp(search) ? ` ${SYMMETRY_MAY_HELP}` : '';
  return {
    problem: `This game has more than ${formatCount(MAX_LISTED)} positions, which is too many to solve.`,
    cure: `Use a smaller board, or fewer pieces${inHand}.${symmetry}`,
  };
}

export function estimateOf(search: Search): Estimate {
  const outlook = outlookOf(search);
  const { bound, expected, isDense, isRankable } = outlook;
  const listed = isDense
    ? listIfShort(search, outlook)
    : listReached(search, QUICKLY_LISTED / slownessOf(search));
  if (listed) return { positions: listed.listing.size, moves: listed.moves, stores: 'moves' };
  const hopeless = isHopeless(search, outlook) ? refusalOf(search) : undefined;
  const positions = isRankable || hopeless ? bound : Math.min(bound, MAX_LISTED);
  const reached = isRankable && expected > 0 ? expected : positions;
  const moves = Math.ceil(reached * usualMoves(search, outlook));
  // A listing takes about the room that stored moves would, and is not to be made again by each thread.
  if (!isDense) return { positions, moves, stores: 'moves', hopeless };
  return {
    positions,
    moves,
    stores: 'nothing',
    shallow: true,
    positionsPerHelper: POSITIONS_PER_HELPER,
  };
}

export function numberingOf(search: Search, progress: Progress): Numbering {
  const { referee, group } = search;
  const { rules, stages } = referee;
  const outlook = outlookOf(search);
  const { piles, isPiled, bound, isDense, isRankable } = outlook;
  const foreseen = stages.all.slice();
  const worthListing = isRankable ? Math.max(QUICKLY_LISTED, DENSE_SHARE * bound) : Infinity;
  const listed = isDense
    ? listIfShort(search, outlook)
    : listReached(search, Math.min(worthListing, MAX_LISTED), progress);
  if (listed) return listed.listing;
  if (!isRankable) {
    const { problem, cure } = refusalOf(search);
    throw tooLarge(`${problem} ${cure}`);
  }
  const ranking = rankingOf(piles, rules.data.shared, foreseen);
  if (group || !isPiled || !isPurePlacing(rules)) return ranking;
  return { ...ranking, shortcuts: placingShortcuts(ranking, referee) };
}
