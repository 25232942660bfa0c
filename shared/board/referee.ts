import { bitCount, lowestIn } from '../core/bits';
import { otherSide, type Side } from '../core/players';
import {
  maskOf,
  type BoardPosition,
  type BoardRules,
  type Mask,
  type Pattern,
  type SideRules,
} from './compiled';
import { Judge } from './judge';
import { allows, isPlainPlacement } from './patterns';
import { effectOf, NO_STAGE, PLACED, placingEffect, Stages, type Effect } from './stages';

/** A *state* is a position as three integers in a row: A's pieces, B's, and the number of its stage. */
export const STATE_SIZE = 3;

/** A pattern, with the sites whose contents it changes. Changing them again takes the move back. */
interface Change {
  pattern: Pattern;
  own: Mask;
  enemy: Mask;
  effect: Effect;
}

interface SideTables {
  side: Side;
  /** Whether its pieces are the second mask of a state. */
  isSecond: boolean;
  /** Where a piece may be put with no condition and no score. Such moves need no pattern, which is much quicker. */
  plain: Mask;
  /** The other changes: those that place a piece, and those that take one off the board. */
  entering: Change[];
  leaving: Change[];
  /** By site: the changes that start there, and those that end there. */
  from: Change[][];
  to: Change[][];
  /** The sites that have any. */
  origins: Mask;
  targets: Mask;
  /** By site: the scoring groups that it is in. */
  scoring: SideRules['scoring'][];
}

function changeOf(pattern: Pattern): Change {
  const { from, to, taken } = pattern;
  const own = maskOf([from, to].filter((site) => site >= 0));
  return { pattern, own, enemy: taken < 0 ? 0 : 1 << taken, effect: effectOf(pattern) };
}

function tablesOf(
  { data, geometry: { sites }, sides, hasScores }: BoardRules,
  side: Side,
): SideTables {
  const { patterns, scoring } = sides[side];
  const isPlain = (pattern: Pattern): boolean => !hasScores && isPlainPlacement(pattern);
  const changes = patterns.filter((pattern) => !isPlain(pattern)).map(changeOf);
  const from = sites.map((_, site) => changes.filter(({ pattern }) => pattern.from === site));
  const to = sites.map((_, site) => changes.filter(({ pattern }) => pattern.to === site));
  const withAny = (lists: Change[][]): Mask =>
    maskOf(lists.flatMap((list, site) => (list.length > 0 ? [site] : [])));
  return {
    side,
    isSecond: side === 1 && !data.shared,
    plain: maskOf(patterns.filter(isPlain).map((pattern) => pattern.to)),
    entering: changes.filter(({ pattern }) => pattern.from < 0),
    leaving: changes.filter(({ pattern }) => pattern.to < 0),
    from,
    to,
    origins: withAny(from),
    targets: withAny(to),
    scoring: sites.map((_, site) => scoring.filter(({ group }) => (group >>> site) & 1)),
  };
}

/** Whether two of a side's patterns have the same result. */
function hasRepeats(patterns: Pattern[]): boolean {
  const results = new Set(patterns.map(({ from, to, taken }) => [from, to, taken].join()));
  return results.size < patterns.length;
}

function writeState(states: Int32Array, index: number, a: Mask, b: Mask, stage: number): void {
  const at = STATE_SIZE * index;
  states[at] = a;
  states[at + 1] = b;
  states[at + 2] = stage;
}

/** Makes moves and takes them back, on states. */
export class Referee {
  readonly stages: Stages;
  readonly judge: Judge;
  /** Where `forward` and `backward` write the states that they find. */
  readonly found: Int32Array;
  /** Whether they may find the same state twice. */
  readonly mayRepeat: boolean;
  private count = 0;
  private readonly tables: [SideTables, SideTables];
  private readonly hasScores: boolean;

  constructor(readonly rules: BoardRules) {
    const [a, b] = rules.sides.map(({ patterns }) => patterns);
    this.stages = new Stages(rules);
    this.judge = new Judge(rules);
    this.found = new Int32Array(STATE_SIZE * (a.length + b.length));
    this.mayRepeat = hasRepeats(a) || hasRepeats(b);
    this.tables = [tablesOf(rules, 0), tablesOf(rules, 1)];
    this.hasScores = rules.hasScores;
  }

  stateOf({ pieces, hands, scores, mover }: BoardPosition): Int32Array {
    const counts: [number, number] = [bitCount(pieces[0]), bitCount(pieces[1])];
    return Int32Array.of(...pieces, this.stages.numberOf({ counts, hands, scores, mover }));
  }

  positionAt(states: Int32Array, at: number): BoardPosition {
    const { hands, scores, mover } = this.stages.all[states[at + 2]];
    return { pieces: [states[at], states[at + 1]], hands: [...hands], scores: [...scores], mover };
  }

  /** Finds the states that the moves lead to, and gives how many there are. */
  forward(a: Mask, b: Mask, stage: number): number {
    const { stages } = this;
    if (this.judge.isOver(a, b, stages.all[stage])) return 0;
    const tables = this.tables[stages.all[stage].mover];
    const own = tables.isSecond ? b : a;
    const enemy = tables.isSecond ? a : b;
    this.count = 0;
    if (tables.plain !== 0) this.placePlainly(tables, a, b, stage);
    if (tables.entering.length > 0) this.make(tables, tables.entering, own, enemy, stage);
    for (let rest = own & tables.origins; rest !== 0; rest &= rest - 1)
      this.make(tables, tables.from[lowestIn(0, rest)], own, enemy, stage);
    return this.count;
  }

  /** Finds the states that have a move to this one, and gives how many there are. */
  backward(a: Mask, b: Mask, stage: number): number {
    const { mover } = this.stages.all[stage];
    this.count = 0;
    this.takeBackAll(this.tables[otherSide(mover)], a, b, stage);
    if (this.hasScores) this.takeBackAll(this.tables[mover], a, b, stage);
    return this.count;
  }

  private placePlainly({ plain, isSecond }: SideTables, a: Mask, b: Mask, stage: number): void {
    const next = this.stages.after(stage, PLACED);
    if (next === NO_STAGE) return;
    const { found } = this;
    let count = 0;
    for (let rest = plain & ~(a | b); rest !== 0; rest &= rest - 1) {
      const piece = rest & -rest;
      writeState(found, count++, isSecond ? a : a | piece, isSecond ? b | piece : b, next);
    }
    this.count = count;
  }

  private takeBackPlainly({ plain, isSecond }: SideTables, a: Mask, b: Mask, stage: number): void {
    const previous = this.stages.before(stage, PLACED);
    if (previous === NO_STAGE) return;
    const { found } = this;
    const removable = this.judge.removable(isSecond, a, b, this.stages.all[previous]);
    let count = 0;
    for (let rest = plain & removable; rest !== 0; rest &= rest - 1) {
      const piece = rest & -rest;
      writeState(found, count++, isSecond ? a : a ^ piece, isSecond ? b ^ piece : b, previous);
    }
    this.count = count;
  }

  /** The effect of a piece that has been put on a site, and is now among `own`. */
  private placing(tables: SideTables, site: number, own: Mask): Effect {
    if (!this.hasScores) return PLACED;
    let gain = 0;
    let again = false;
    for (const scoring of tables.scoring[site]) {
      if ((scoring.group & ~own) !== 0) continue;
      gain++;
      again ||= scoring.again;
    }
    return placingEffect(gain, again);
  }

  private effectOf(tables: SideTables, { effect, pattern }: Change, after: Mask): Effect {
    return effect === PLACED ? this.placing(tables, pattern.to, after) : effect;
  }

  private isLegal(pattern: Pattern, own: Mask, enemy: Mask, stage: number): boolean {
    if (!allows(pattern, own, enemy)) return false;
    const { hands, mover } = this.stages.all[stage];
    return !pattern.afterPlacing || hands[mover] === 0;
  }

  private make(tables: SideTables, changes: Change[], own: Mask, enemy: Mask, stage: number): void {
    for (let index = 0; index < changes.length; index++) {
      const change = changes[index];
      if (!this.isLegal(change.pattern, own, enemy, stage)) continue;
      const after = own ^ change.own;
      const next = this.stages.after(stage, this.effectOf(tables, change, after));
      if (next !== NO_STAGE) this.add(tables, after, enemy ^ change.enemy, next);
    }
  }

  private takeBackAll(tables: SideTables, a: Mask, b: Mask, stage: number): void {
    const own = tables.isSecond ? b : a;
    const enemy = tables.isSecond ? a : b;
    if (tables.plain !== 0) this.takeBackPlainly(tables, a, b, stage);
    if (tables.leaving.length > 0) this.takeBack(tables, tables.leaving, own, enemy, stage);
    for (let rest = own & tables.targets; rest !== 0; rest &= rest - 1)
      this.takeBack(tables, tables.to[lowestIn(0, rest)], own, enemy, stage);
  }

  private takeBack(
    tables: SideTables,
    changes: Change[],
    own: Mask,
    enemy: Mask,
    stage: number,
  ): void {
    for (let index = 0; index < changes.length; index++) {
      const change = changes[index];
      const ownBefore = own ^ change.own;
      const enemyBefore = enemy ^ change.enemy;
      if ((ownBefore & enemyBefore) !== 0) continue;
      const previous = this.stages.before(stage, this.effectOf(tables, change, own));
      if (previous !== NO_STAGE && this.isLegal(change.pattern, ownBefore, enemyBefore, previous))
        this.addEarlier(tables, ownBefore, enemyBefore, previous);
    }
  }

  /** Adds a state from before a side's move, if it was that side's turn and the game was still on. */
  private addEarlier(tables: SideTables, own: Mask, enemy: Mask, stage: number): void {
    const earlier = this.stages.all[stage];
    if (earlier.mover !== tables.side) return;
    const a = tables.isSecond ? enemy : own;
    const b = tables.isSecond ? own : enemy;
    if (!this.judge.isOver(a, b, earlier)) this.add(tables, own, enemy, stage);
  }

  private add({ isSecond }: SideTables, own: Mask, enemy: Mask, stage: number): void {
    writeState(this.found, this.count++, isSecond ? enemy : own, isSecond ? own : enemy, stage);
  }
}
