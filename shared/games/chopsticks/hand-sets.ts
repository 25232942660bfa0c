import { ListBuilder, listsFromPairs, type Lists } from '../../core/lists';
import type { Progress } from '../../core/progress';
import { countAfterHit, handSetCount, transfersOf, withCount, type Hands } from './hands';
import type { Options } from './options';

/** Every set of hands, numbered from 0 (all out), with what can happen to each. */
export interface HandSets {
  count: number;
  hands: Hands[];
  rank(hands: Hands): number;
  /** By set: its distinct live counts, highest first. */
  strengths: Lists;
  /** By set: the sets that one transfer leads to. */
  transfers: Lists;
  /** By `set * fingers + strength`: the results of a hit, except those in `knockOuts`. */
  hits: Lists;
  /**
   * Indexed like `hits`: the results of a hit that the cutoff puts out. Several strengths give the
   * same result, so these are looked up once, for the strongest hand alone.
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
  return (set) => set.reduce((rank, count, hand) => rank + weights[hand][count], 0);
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
  const transfers = new ListBuilder();
  const hits = new ListBuilder();
  const knockOuts = new ListBuilder();
  sets.forEach((hands, index) => {
    if (index % 64 === 0) progress('Preparing the rules', index, sets.length);
    const live = [...new Set(hands)].filter((count) => count > 0);
    strengths.add(live);
    transfers.add(new Set(transfersOf(rules, hands).map(({ result }) => rank(result))));
    for (let strength = 0; strength < rules.fingers; strength++) {
      const survived: number[] = [];
      const out: number[] = [];
      for (const count of strength > 0 ? live : []) {
        const after = countAfterHit(rules, count, strength);
        const result = rank(withCount(hands, hands.indexOf(count), after));
        (after === 0 && rules.overflow === 'cutoff' ? out : survived).push(result);
      }
      hits.add(survived);
      knockOuts.add(out);
    }
  });
  return {
    count: sets.length,
    hands: sets,
    rank,
    strengths: strengths.finish(),
    transfers: transfers.finish(),
    hits: hits.finish(),
    knockOuts: knockOuts.finish(),
  };
}

/** Reverses a table indexed by `set * stride + strength`, keeping the strength. */
export function reversed({ first, values }: Lists, stride: number): Lists {
  return listsFromPairs(first.length - 1, (add) => {
    for (let index = 0; index < first.length - 1; index++) {
      for (let i = first[index]; i < first[index + 1]; i++) {
        add(values[i] * stride + (index % stride), Math.floor(index / stride));
      }
    }
  });
}
