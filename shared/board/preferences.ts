// The likings that a plan for a board game can be built from.
import { bitCount } from '../core/bits';
import { otherSide, type Side } from '../core/players';
import { centreOf } from '../figure/pictures/board/plan';
import { distance } from '../figure/routing/curves';
import type { Preference } from '../graph/model/definition';
import { sitesOf, type BoardPosition, type BoardRules, type Mask } from './compiled';
import { advanceOf } from './geometry';
import { forwardOf } from './names';
import type { BoardGameData, EndData } from './schema';

interface Liking extends Preference {
  /** Whether it can tell a game's moves apart. */
  suits(data: BoardGameData): boolean;
  merit(rules: BoardRules, before: BoardPosition, after: BoardPosition): number;
}

function isSought({ kind, result }: EndData): boolean {
  return ['row', 'group', 'reach'].includes(kind) && ['win', 'score'].includes(result);
}

/** The groups that would win or score for the side, if it held all their sites. */
function soughtGroups({ sides }: BoardRules, side: Side): Mask[] {
  const winning = sides[side].goals.flatMap((goal) =>
    goal.kind === 'groups' && goal.result === 'win' ? goal.groups : [],
  );
  return [...winning, ...sides[side].scoring.map(({ group }) => group)];
}

function piecesOf({ data }: BoardRules, { pieces }: BoardPosition, side: Side): Mask {
  return pieces[data.shared ? 0 : side];
}

/** How much a move adds to the sum of some measure, over the sites of the mover's pieces. */
function gainIn(
  measure: (site: number) => number,
  rules: BoardRules,
  before: BoardPosition,
  after: BoardPosition,
): number {
  const [was, is] = [before, after].map((position) => piecesOf(rules, position, before.mover));
  const total = (mask: Mask): number => sitesOf(mask).reduce((sum, site) => sum + measure(site), 0);
  // Sites that are alike must tie, whatever the rounding of their coordinates.
  return Math.round(1000 * (total(is & ~was) - total(was & ~is)));
}

const LIKINGS: Liking[] = [
  {
    name: 'complete',
    label: 'Complete a row or group, or reach your goal',
    suits: ({ ends }) => ends.some(isSought),
    merit(rules, before, after) {
      const [was, is] = [before, after].map((position) => piecesOf(rules, position, before.mover));
      const isNew = (group: Mask): boolean => (group & is) === group && (group & was) !== group;
      return soughtGroups(rules, before.mover).filter(isNew).length;
    },
  },
  {
    name: 'block',
    label: 'Leave them no row or group that lacks just one',
    suits: ({ ends }) => ends.some((end) => isSought(end) && end.kind !== 'reach'),
    merit(rules, before, after) {
      const other = otherSide(before.mover);
      const theirs = piecesOf(rules, after, other);
      const taken = after.pieces[0] | after.pieces[1];
      const isOpen = (group: Mask): boolean =>
        bitCount(group & ~theirs) === 1 && (group & ~taken) !== 0;
      return -soughtGroups(rules, other).filter(isOpen).length;
    },
  },
  {
    name: 'capture',
    label: 'Capture if you can',
    suits: ({ moves }) =>
      moves.some((move) => move.kind === 'capture' || ('captures' in move && move.captures)),
    merit(rules, before, after) {
      const other = otherSide(before.mover);
      return bitCount(piecesOf(rules, before, other)) - bitCount(piecesOf(rules, after, other));
    },
  },
  {
    name: 'advance',
    label: 'Go forward',
    suits: ({ moves }) =>
      moves.some((move) => 'directions' in move && String(move.directions).includes('forward')),
    merit(rules, before, after) {
      const heading = forwardOf(rules.data, before.mover);
      const advances = rules.geometry.sites.map((site) => advanceOf(site, heading));
      // A piece that leaves the board counts as one step beyond its edge.
      const beyond = Math.max(...advances) + 1;
      return gainIn((site) => advances[site] - beyond, rules, before, after);
    },
  },
  {
    name: 'centre',
    label: 'Stay near the centre',
    suits: () => true,
    merit(rules, before, after) {
      const { sites } = rules.geometry;
      const centre = centreOf(sites);
      return gainIn((site) => -distance(sites[site], centre), rules, before, after);
    },
  },
];

export function preferencesFor(data: BoardGameData): Preference[] {
  return LIKINGS.filter((liking) => liking.suits(data)).map(({ name, label }) => ({
    name,
    label,
  }));
}

/** How well the move from one position to the other suits a preference. Higher is better. */
export function meritOf(
  rules: BoardRules,
  before: BoardPosition,
  after: BoardPosition,
  preference: string,
): number {
  return LIKINGS.find(({ name }) => name === preference)?.merit(rules, before, after) ?? 0;
}
