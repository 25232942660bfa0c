import { ListBuilder, type Lists } from '../../core/lists';
import type { Progress } from '../../core/progress';
import { handSetCount, withCount, type Hands } from './hands';
import type { Options } from './options';
import { eachHit, isOut } from './rules';

export const PREPARING = 'Preparing the rules';

/** Hits as tables: every set of hands, numbered from 0, with what each hit makes of it. */
export interface HandSets {
  count: number;
  hands: Hands[];
  rank(hands: Hands): number;
  /** The sets below this number are those of a player who is out. Their lists are all empty. */
  firstIn: number;
  /** By set: its distinct live counts, highest first. */
  strengths: Lists;
  /** By `set * fingers + strength`: the results of a hit, except those in `knockOuts`. */
  hits: Lists;
  /**
   * Indexed like `hits`: the results that the strongest hit of all gives too. Every stronger hit then
   * gives them, so they are looked up once, for a player's strongest hand alone.
   */
  knockOuts: Lists;
}

/** The combinatorial number system, which counts multisets without gaps. */
function ranking({ fingers, hands }: Options): (hands: Hands) => number {
  /** By `hand * fingers + count`. */
  const weights = new Int32Array(hands * fingers);
  for (let count = 0; count < fingers; count++) weights[(hands - 1) * fingers + count] = count;
  for (let hand = hands - 2; hand >= 0; hand--) {
    for (let count = 1; count < fingers; count++) {
      const place = hand * fingers + count;
      weights[place] = weights[place - 1] + weights[place + fingers];
    }
  }
  return (set) => {
    let rank = 0;
    for (let hand = 0; hand < set.length; hand++) rank += weights[hand * fingers + set[hand]];
    return rank;
  };
}

function everySet(rules: Options): Hands[] {
  const sets: Hands[] = [];
  const set = Array<number>(rules.hands).fill(0);
  for (let left = handSetCount(rules); left > 0; left--) {
    sets.push([...set]);
    let hand = set.length - 1;
    for (; hand > 0 && set[hand] === set[hand - 1]; hand--) set[hand] = 0;
    set[hand]++;
  }
  return sets;
}

/** Gives the number of a set with one hand's count changed. It looks that up, and so sorts nothing. */
function changer(
  { fingers, hands: handCount }: Options,
  sets: Hands[],
  rank: HandSets['rank'],
): (set: number, hand: number, count: number) => number {
  /** By `set * handCount + hand`: the set with that hand emptied. */
  const emptied = new Int32Array(sets.length * handCount);
  /** By `set * fingers + count`: the set with an empty hand given that count. */
  const filled = new Int32Array(sets.length * fingers);
  sets.forEach((hands, set) => {
    for (let hand = 0; hand < handCount; hand++) {
      const rest = rank(withCount(hands, hand, 0));
      emptied[set * handCount + hand] = rest;
      filled[rest * fingers + hands[hand]] = set;
    }
  });
  return (set, hand, count) => filled[emptied[set * handCount + hand] * fingers + count];
}

export function handSets(rules: Options, progress: Progress): HandSets {
  const rank = ranking(rules);
  const sets = everySet(rules);
  const changed = changer(rules, sets, rank);
  const strengths = new ListBuilder();
  const hits = new ListBuilder();
  const knockOuts = new ListBuilder();
  /** By result: the last set of which the strongest hit gave it. */
  const knockOutOf = new Int32Array(sets.length).fill(-1);
  /** By result: the last list that it was put in. A `Set` for each of so many short lists would be much slower. */
  const listedIn = new Int32Array(sets.length).fill(-1);
  let set = 0;
  let list = 0;

  function noteKnockOut(target: number, count: number): void {
    knockOutOf[changed(set, target, count)] = set;
  }

  function listHit(target: number, count: number): void {
    const result = changed(set, target, count);
    if (listedIn[result] === list) return;
    listedIn[result] = list;
    (knockOutOf[result] === set ? knockOuts : hits).push(result);
  }

  function listHitsOn(hands: Hands): void {
    const isIn = !isOut(rules, hands);
    strengths.add(isIn ? hands.filter((count, hand) => count > (hands.at(hand + 1) ?? 0)) : []);
    eachHit(rules, hands, rules.fingers - 1, noteKnockOut);
    for (let strength = 0; strength < rules.fingers; strength++) {
      if (isIn && strength > 0) eachHit(rules, hands, strength, listHit);
      hits.endList();
      knockOuts.endList();
      list++;
    }
  }

  for (; set < sets.length; set++) {
    if (set % 64 === 0) progress(PREPARING, set, sets.length);
    listHitsOn(sets[set]);
  }
  return {
    count: sets.length,
    hands: sets,
    rank,
    firstIn: sets.findIndex((hands) => !isOut(rules, hands)),
    strengths: strengths.finish(),
    hits: hits.finish(),
    knockOuts: knockOuts.finish(),
  };
}
