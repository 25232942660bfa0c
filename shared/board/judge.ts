import { opposite, otherSide, SIDES, type Outcome, type Side } from '../core/players';
import { outcomeOfLead } from '../graph/model/game';
import type { BoardRules, Goal, Mask } from './compiled';
import { isMet } from './goals';
import { GroupTable } from './group-table';
import type { Stage } from './stages';

/** A table of verdicts has an entry for every set of sites. */
const MAX_TABULATED_SITES = 24;
/** With more sites, that table is too large for the processor's cache. */
const MAX_CACHED_SITES = 16;

/** A verdict is one of these, or `FIRST_GOAL` more than the index of the first goal that is met. */
const NOT_ASKED = 0;
const NO_GOAL = 1;
const FIRST_GOAL = 2;

/** One side's goals. */
class SideJudge {
  private readonly goals: Goal[];
  /** Where every goal is a list of groups and the board is large: all of them, and each one's verdict. */
  private readonly groups: GroupTable | null = null;
  private readonly groupVerdicts: number[] = [];
  /** By the side's pieces, where nothing else matters. It is filled as it is asked. */
  private readonly verdicts: Uint8Array | null;
  /** Likewise, what `removable` has given. */
  private readonly removables: Int32Array;
  readonly isTabulated: boolean;

  constructor({ geometry: { sites }, sides, start }: BoardRules, side: Side) {
    this.goals = sides[side].goals;
    const needsMore = ({ kind }: Goal): boolean =>
      kind === 'past' || (kind === 'out' && start.hands[side] > 0);
    const isSmall = this.goals.length > 0 && sites.length <= MAX_TABULATED_SITES;
    this.isTabulated = isSmall && !this.goals.some(needsMore);
    const sets = this.isTabulated ? 2 ** sites.length : 0;
    const lists = this.goals.flatMap((goal) => (goal.kind === 'groups' ? [goal.groups] : []));
    if (sites.length > MAX_CACHED_SITES && lists.length === this.goals.length) {
      this.groups = new GroupTable(lists.flat());
      this.groupVerdicts = lists.flatMap((groups, goal) => groups.map(() => FIRST_GOAL + goal));
    }
    this.verdicts = this.isTabulated && !this.groups ? new Uint8Array(sets) : null;
    this.removables = new Int32Array(sets);
  }

  verdict(own: Mask, enemy: Mask, hand: number): number {
    if (this.groups !== null) {
      const group = this.groups.firstComplete(own);
      return group < 0 ? NO_GOAL : this.groupVerdicts[group];
    }
    const known = this.verdicts === null ? NOT_ASKED : this.verdicts[own];
    return known === NOT_ASKED ? this.workOut(own, enemy, hand) : known;
  }

  /** The pieces without any one of which it would meet no goal. It must be tabulated. */
  removable(own: Mask): Mask {
    const known = this.removables[own];
    if (known !== 0) return known;
    let removable = 0;
    for (let rest = own; rest !== 0; rest &= rest - 1)
      if (this.verdict(own ^ (rest & -rest), 0, 0) === NO_GOAL) removable |= rest & -rest;
    this.removables[own] = removable;
    return removable;
  }

  goalMet(own: Mask, enemy: Mask, hand: number): Goal | null {
    const verdict = this.verdict(own, enemy, hand);
    return verdict === NO_GOAL ? null : this.goals[verdict - FIRST_GOAL];
  }

  private workOut(own: Mask, enemy: Mask, hand: number): number {
    const { goals, verdicts } = this;
    let index = 0;
    while (index < goals.length && !isMet(goals[index], own, enemy, hand)) index++;
    const verdict = index < goals.length ? FIRST_GOAL + index : NO_GOAL;
    if (verdicts !== null) verdicts[own] = verdict;
    return verdict;
  }
}

/** The mover's score, less the other side's. */
export function leadOf({ scores, mover }: Pick<Stage, 'scores' | 'mover'>): number {
  return scores[mover] - scores[otherSide(mover)];
}

/** Says whether the game is over, and how it has ended. `a` and `b` are A's and B's pieces. */
export class Judge {
  private readonly first: SideJudge;
  private readonly second: SideJudge;
  private readonly shared: boolean;
  /** Whether each side can be judged by a table, from its own pieces alone. */
  private readonly areApart: boolean;

  constructor(private readonly rules: BoardRules) {
    [this.first, this.second] = SIDES.map((side) => new SideJudge(rules, side));
    this.shared = rules.data.shared;
    this.areApart = !this.shared && this.first.isTabulated && this.second.isTabulated;
  }

  /** Whether either side has met a goal. */
  isOver(a: Mask, b: Mask, { hands }: Pick<Stage, 'hands'>): boolean {
    const first = this.first.verdict(a, b, hands[0]);
    const second = this.second.verdict(this.shared ? a : b, a, hands[1]);
    return first + second > 2 * NO_GOAL;
  }

  /** The pieces of A's mask, or of B's, without any one of which the game would still be on. */
  removable(isSecond: boolean, a: Mask, b: Mask, stage: Pick<Stage, 'hands'>): Mask {
    const own = isSecond ? b : a;
    if (this.areApart) {
      const other = isSecond ? this.first.verdict(a, 0, 0) : this.second.verdict(b, 0, 0);
      return other === NO_GOAL ? (isSecond ? this.second : this.first).removable(own) : 0;
    }
    let removable = 0;
    for (let rest = own; rest !== 0; rest &= rest - 1) {
      const piece = rest & -rest;
      if (!this.isOver(isSecond ? a : a ^ piece, isSecond ? b ^ piece : b, stage))
        removable |= piece;
    }
    return removable;
  }

  /** The first goal that a side has met. */
  goalOf(side: Side, a: Mask, b: Mask, { hands }: Pick<Stage, 'hands'>): Goal | null {
    if (side === 0) return this.first.goalMet(a, b, hands[0]);
    return this.second.goalMet(this.shared ? a : b, a, hands[1]);
  }

  /** For the mover, who has no move. */
  ending(a: Mask, b: Mask, stage: Omit<Stage, 'counts'>): Outcome {
    if (this.rules.hasScores) return outcomeOfLead(leadOf(stage));
    const { mover } = stage;
    const theirs = this.goalOf(otherSide(mover), a, b, stage);
    if (theirs) return opposite(theirs.result);
    return this.goalOf(mover, a, b, stage)?.result ?? this.rules.sides[mover].stuck;
  }
}
