import { otherSide, type Side } from '../core/players';
import type { BoardRules, Pattern } from './compiled';

/** All of a position but where its pieces stand. A game has few, so each is known by a number. */
export interface Stage {
  /** How many pieces are on the board. Shared ones all count as A's. */
  counts: [number, number];
  hands: [number, number];
  scores: [number, number];
  mover: Side;
}

/** What a move does to the stage: one of these four, or what `placingEffect` gives. */
export type Effect = number;
const MOVED = 0;
const CAPTURED = 1;
const LEFT = 2;
export const PLACED = 3;

export function placingEffect(gain: number, again: boolean): Effect {
  return PLACED + 2 * gain + Number(again);
}

export function effectOf({ from, to, taken }: Pattern): Effect {
  if (from < 0) return PLACED;
  if (to < 0) return LEFT;
  return taken < 0 ? MOVED : CAPTURED;
}

export const NO_STAGE = -1;
const UNKNOWN = -2;

/** With more stages than this, a game's positions are not counted in advance. */
const MAX_FORESEEN = 20_000;

/** Numbers the stages as they are met, and remembers which leads to which. */
export class Stages {
  readonly all: Stage[] = [];
  private readonly numbers = new Map<string, number>();
  /** The most that one move can score, and that both sides can score in all. */
  private readonly mostGain: number;
  private readonly mostScore: number;
  private readonly effects: number;
  /** By `stage * effects + effect`. */
  private readonly later: number[] = [];
  private readonly earlier: number[] = [];

  constructor(private readonly rules: BoardRules) {
    const { sides, geometry, data } = rules;
    const gains = sides.flatMap(({ scoring }) =>
      geometry.sites.map((_, site) => scoring.filter(({ group }) => (group >>> site) & 1).length),
    );
    const [a, b] = sides.map(({ scoring }) => scoring.length);
    const areAlike = data.ends.every(({ side }) => side === undefined);
    this.mostGain = Math.max(...gains);
    this.mostScore = areAlike ? a : a + b;
    this.effects = placingEffect(this.mostGain, true) + 1;
  }

  numberOf(stage: Stage): number {
    const { counts, hands, scores, mover } = stage;
    const key = `${counts[0]} ${counts[1]} ${hands[0]} ${hands[1]} ${scores[0]} ${scores[1]} ${mover}`;
    const known = this.numbers.get(key);
    if (known !== undefined) return known;
    this.numbers.set(key, this.all.length);
    for (let effect = 0; effect < this.effects; effect++) {
      this.later.push(UNKNOWN);
      this.earlier.push(NO_STAGE);
    }
    return this.all.push(stage) - 1;
  }

  /** `NO_STAGE` if the mover lacks the pieces or the room. */
  after(stage: number, effect: Effect): number {
    const known = this.later[stage * this.effects + effect];
    return known === UNKNOWN ? this.link(stage, effect) : known;
  }

  /** The inverse of `after`, as far as that has been asked. */
  before(stage: number, effect: Effect): number {
    return this.earlier[stage * this.effects + effect];
  }

  /** Numbers every stage that could follow the first. Gives false if they are too many. */
  foresee(): boolean {
    const total = ({ scores }: Stage): number => scores[0] + scores[1];
    const highest = total(this.all[0]) + this.mostScore;
    const possible = this.rules.sides.map(({ patterns, scoring }) => ({
      always: new Set(patterns.filter(({ afterPlacing }) => !afterPlacing).map(effectOf)),
      whenPlaced: new Set(patterns.map(effectOf)),
      agains: new Set(scoring.map(({ again }) => again)),
    }));
    for (let stage = 0; stage < this.all.length; stage++) {
      if (this.all.length > MAX_FORESEEN) return false;
      const { mover, hands } = this.all[stage];
      const { always, whenPlaced, agains } = possible[mover];
      for (const effect of hands[mover] === 0 ? whenPlaced : always) this.after(stage, effect);
      const mostGain = Math.min(this.mostGain, highest - total(this.all[stage]));
      for (const again of agains)
        for (let gain = 1; gain <= mostGain; gain++) this.after(stage, placingEffect(gain, again));
    }
    return true;
  }

  private link(stage: number, effect: Effect): number {
    const changed = this.changed(this.all[stage], effect);
    const next = changed ? this.numberOf(changed) : NO_STAGE;
    this.later[stage * this.effects + effect] = next;
    if (changed) this.earlier[next * this.effects + effect] = stage;
    return next;
  }

  private changed(stage: Stage, effect: Effect): Stage | null {
    const { data, geometry, sides } = this.rules;
    const { mover } = stage;
    const owner = data.shared ? 0 : mover;
    const next: Stage = {
      counts: [...stage.counts],
      hands: [...stage.hands],
      scores: [...stage.scores],
      mover: otherSide(mover),
    };
    const { counts, hands, scores } = next;
    if (effect < PLACED && counts[owner] === 0) return null;
    if (effect === CAPTURED) counts[otherSide(mover)]--;
    if (effect === LEFT) counts[owner]--;
    if (effect >= PLACED) {
      counts[owner]++;
      if (!sides[mover].hasEndlessHand) hands[mover]--;
      scores[mover] += (effect - PLACED) >> 1;
      if ((effect - PLACED) & 1) next.mover = mover;
    }
    const fits = counts[0] + counts[1] <= geometry.sites.length;
    return fits && Math.min(...counts, ...hands) >= 0 ? next : null;
  }
}
