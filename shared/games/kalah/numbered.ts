// A position's number is the rank of its pits among all the ways to share out the seeds, with the mover.
import { recode, type Game } from '../../graph/model/game';
import { moverOf, numberWithMover, withoutMover } from '../../graph/model/with-mover';
import { plainKalah, seedCount } from './plain';
import {
  firstHole,
  moverAfter,
  pitCount,
  sow,
  type KalahPosition,
  type KalahRules,
  type Pits,
} from './rules';

/** Pascal's triangle: `[p][s]` is the number of ways to share `s` seeds among `p + 1` pits. */
function sharingTable(pits: number, seeds: number): Float64Array[] {
  const table = [new Float64Array(seeds + 1).fill(1)];
  while (table.length < pits) {
    const row = table[table.length - 1].slice();
    for (let count = 1; count <= seeds; count++) row[count] += row[count - 1];
    table.push(row);
  }
  return table;
}

/** How many numbers a game takes. Play reaches only some of them. */
export function kalahSize(holes: number, seeds: number): number {
  const pits = pitCount(holes);
  return 2 * sharingTable(pits, seeds)[pits - 1][seeds];
}

export function numberedKalah(rules: KalahRules, start: KalahPosition): Game {
  const { holes } = rules;
  const seeds = seedCount(start.pits);
  const last = pitCount(holes) - 1;
  const sharings = sharingTable(last + 1, seeds);

  /** By the combinatorial number system, on the running totals of the pits. */
  function rankOf(pits: Pits): number {
    let rank = 0;
    let total = 0;
    for (let pit = 1; pit <= last; pit++) {
      total += pits[pit - 1];
      if (total > 0) rank += sharings[pit][total - 1];
    }
    return rank;
  }

  function unrank(rank: number, pits: Pits): Pits {
    let left = rank;
    let total = seeds;
    for (let pit = last; pit > 0; pit--) {
      let before = total;
      while (before > 0 && sharings[pit][before - 1] > left) before--;
      if (before > 0) left -= sharings[pit][before - 1];
      pits[pit] = total - before;
      total = before;
    }
    pits[0] = total;
    return pits;
  }

  const plain = plainKalah(rules, start);
  const game = recode(
    plain,
    ({ pits, mover }) => numberWithMover(rankOf(pits), mover),
    (number) => ({ pits: unrank(withoutMover(number), [...start.pits]), mover: moverOf(number) }),
  );
  const before = [...start.pits];
  const after = [...start.pits];
  return {
    ...game,
    // The solver asks whose turn it is at every move, and that needs no pits.
    turns: game.turns && { ...game.turns, side: moverOf },
    size: kalahSize(holes, seeds),
    bufferSize: holes,
    successors(number, out) {
      const mover = moverOf(number);
      unrank(withoutMover(number), before);
      let count = 0;
      for (let hole = 0; hole < holes; hole++) {
        if (before[firstHole(holes, mover) + hole] === 0) continue;
        for (let pit = 0; pit <= last; pit++) after[pit] = before[pit];
        const landing = sow(rules, after, mover, hole);
        out[count] = numberWithMover(rankOf(after), moverAfter(mover, landing));
        const isNew = out.indexOf(out[count]) === count;
        if (isNew) count++;
      }
      return count;
    },
  };
}
