import { ListBuilder, type Lists } from '../../core/lists';
import type { Progress } from '../../core/progress';
import { handSetCount, type Hands } from './hands';
import type { Options } from './options';
import { hitsOn, isOut, ownMovesOf } from './rules';

/** The rules as tables: every set of hands, numbered from 0, with what can happen to each. */
export interface HandSets {
  count: number;
  hands: Hands[];
  rank(hands: Hands): number;
  /** The sets below this number are those of a player who is out. Their lists are all empty. */
  firstIn: number;
  /** By set: its distinct live counts, highest first. */
  strengths: Lists;
  /** By set: the sets that its player can leave themselves with, on a turn with no hit on another. */
  ownMoves: Lists;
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
  const weights: number[][] = [];
  let below = Array.from({ length: fingers }, (_, count) => count);
  for (let hand = 0; hand < hands; hand++) {
    weights.unshift(below);
    let sum = 0;
    below = below.map((weight) => {
      sum += weight;
      return sum;
    });
  }
  return (set) => {
    let rank = 0;
    for (let hand = 0; hand < set.length; hand++) rank += weights[hand][set[hand]];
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

export function handSets(rules: Options, progress: Progress): HandSets {
  const rank = ranking(rules);
  const sets = everySet(rules);
  const strengths = new ListBuilder();
  const ownMoves = new ListBuilder();
  const hits = new ListBuilder();
  const knockOuts = new ListBuilder();
  /** By set: the last call that met it. A `Set` for each of so many short lists would be much slower. */
  const metIn = new Int32Array(sets.length);
  let calls = 0;
  function distinctResults(moves: { result: Hands }[]): number[] {
    const results: number[] = [];
    calls++;
    for (const { result } of moves) {
      const set = rank(result);
      if (metIn[set] !== calls) results.push(set);
      metIn[set] = calls;
    }
    return results;
  }

  sets.forEach((hands, index) => {
    if (index % 64 === 0) progress('Preparing the rules', index, sets.length);
    const isIn = !isOut(rules, hands);
    const resultsOfHit = (strength: number): number[] =>
      isIn && strength > 0 ? distinctResults(hitsOn(rules, hands, strength)) : [];
    strengths.add(isIn ? hands.filter((count, hand) => count > (hands.at(hand + 1) ?? 0)) : []);
    ownMoves.add(isIn ? distinctResults(ownMovesOf(rules, hands)) : []);
    const ofStrongest = resultsOfHit(rules.fingers - 1);
    for (let strength = 0; strength < rules.fingers; strength++) {
      const results = resultsOfHit(strength);
      hits.add(results.filter((result) => !ofStrongest.includes(result)));
      knockOuts.add(results.filter((result) => ofStrongest.includes(result)));
    }
  });
  return {
    count: sets.length,
    hands: sets,
    rank,
    firstIn: sets.findIndex((hands) => !isOut(rules, hands)),
    strengths: strengths.finish(),
    ownMoves: ownMoves.finish(),
    hits: hits.finish(),
    knockOuts: knockOuts.finish(),
  };
}
