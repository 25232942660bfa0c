import { checkDigits, weightedTotal, type Fraction } from '../../core/fraction';
import type { GameTree, InfoSet } from '../model/tree';
import { paidAt, reachChances, type Behaviour } from './payoffs';
import { sequences } from './sequences';

export interface BestResponse {
  value: Fraction;
  choices: Map<InfoSet, number>;
  /** By node: the chance that the others and chance let play get there. */
  reach: Fraction[];
}

/** The most that one player with perfect recall can expect against the others' behaviour, and how. */
export function bestResponse(tree: GameTree, player: number, others: Behaviour): BestResponse {
  const { sets, first, before, ends } = sequences(tree)[player];
  const reach = reachChances(tree, (set, action) =>
    set.player === player ? null : others(set, action),
  );
  const paid = paidAt(tree);
  const worth = ends.map((ids) =>
    weightedTotal(
      ids.map((id) => paid[id][player]),
      ids.map((id) => reach[id]),
    ),
  );
  const choices = new Map<InfoSet, number>();
  for (let index = sets.length - 1; index >= 0; index--) {
    const options = worth.slice(first[index], first[index] + sets[index].actions.length);
    const best = options.reduce(
      (max, each, action) => (each.compare(options[max]) > 0 ? action : max),
      0,
    );
    choices.set(sets[index], best);
    worth[before[index]] = checkDigits(worth[before[index]].add(options[best]));
  }
  return { value: worth[0], choices, reach };
}
