import type { Fraction } from '../../core/fraction';
import { PROGRESS_MASK, type Progress } from '../../core/progress';
import { CHANCE, type GameTree, type InfoSet } from '../model/tree';
import { paidAt, weightedPayoffs } from './payoffs';

export interface Induction {
  choices: Map<InfoSet, number>;
  /** The payoffs from each node on. */
  byNode: Fraction[][];
  /** At how many nodes a tie was broken that matters to someone else. */
  ties: number;
  /** For each set with several best moves, from the ends up: how many it has. */
  tied: number[];
}

/** For perfect information. `ranks` says which best move to take at each tie in turn, and past its end the first is taken. */
export function backwardInduction(
  tree: GameTree,
  progress: Progress,
  ranks: readonly number[] = [],
): Induction {
  const byNode = [...paidAt(tree)];
  const choices = new Map<InfoSet, number>();
  const tied: number[] = [];
  let ties = 0;
  for (let id = tree.nodes.length - 1; id >= 0; id--) {
    if ((id & PROGRESS_MASK) === 0)
      progress('Working back from the ends', tree.nodes.length - id, tree.nodes.length);
    const { set, children } = tree.nodes[id];
    if (!set) continue;
    const { player, chances } = set;
    const below = children.map((child) => byNode[child.id]);
    if (player === CHANCE) {
      byNode[id] = weightedPayoffs(tree, below, chances);
      continue;
    }
    const most = below.reduce((max, payoffs) => (payoffs[player].gt(max[player]) ? payoffs : max));
    const best = [...below.keys()].filter((action) => below[action][player].equals(most[player]));
    const differs = (action: number): boolean =>
      below[action].some((payoff, each) => !payoff.equals(most[each]));
    ties += Number(best.some(differs));
    const chosen = best.length > 1 ? best[ranks.at(tied.length) ?? 0] : best[0];
    if (best.length > 1) tied.push(best.length);
    choices.set(set, chosen);
    byNode[id] = below[chosen];
  }
  return { choices, byNode, ties, tied };
}

/** Every way of breaking the ties, and so every pure subgame-perfect equilibrium. They are counted through as on an odometer. */
export function* everyInduction(tree: GameTree, progress: Progress): Iterable<Induction> {
  let ranks: number[] = [];
  for (;;) {
    const induction = backwardInduction(tree, progress, ranks);
    yield induction;
    const taken = induction.tied.map((_, tie) => ranks.at(tie) ?? 0);
    const turning = taken.findLastIndex((rank, tie) => rank + 1 < induction.tied[tie]);
    if (turning < 0) return;
    ranks = [...taken.slice(0, turning), taken[turning] + 1];
  }
}
