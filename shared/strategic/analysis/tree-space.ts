import { badInput } from '../../core/errors';
import { showExact, type Fraction } from '../../core/fraction';
import { lazily, memoize } from '../../core/memoize';
import { noProgress } from '../../core/progress';
import { minimaxOf } from '../../search/ordering';
import { scoreOf, showScore } from '../../search/score';
import type { SearchSpace } from '../../search/space';
import { chanceTexts } from '../model/chance-texts';
import { actionNames, CHANCE, type GameTree, type InfoSet } from '../model/tree';
import { constantSum, leavesOf, paidAt } from './payoffs';
import { hasPerfectInformation } from './sequences';

/** Why minimax does not apply to a tree, or null if it does. */
export function whyNotSearchable(tree: GameTree): string | null {
  if (tree.players.length === 0 || tree.players.length > 2)
    return 'A search needs a game for one or two players.';
  if (!hasPerfectInformation(tree))
    return 'A search needs players who see every move, and this game hides some.';
  if (tree.players.length === 2 && constantSum(tree) === null)
    return 'A search needs a zero-sum game, and here one player’s gain is not always the other’s loss.';
  return null;
}

/** A state is a node's id. The first player is MAX, and a value is that player's payoff. */
export function treeSpace(tree: GameTree, show: (payoff: Fraction) => string): SearchSpace {
  const refusal = whyNotSearchable(tree);
  if (refusal !== null) throw badInput(refusal);
  const { nodes } = tree;
  const paid = paidAt(tree);
  const payoffs = leavesOf(tree).map(({ id }) => paid[id][0].valueOf());
  const minimax = lazily(() => minimaxOf(space, noProgress));
  const textsOf = memoize((set: InfoSet) => chanceTexts(set, showExact));
  const space: SearchSpace = {
    root: 0,
    role(id) {
      const { set } = nodes[id];
      if (!set) return 'end';
      if (set.player === CHANCE) return 'chance';
      return set.player === 0 ? 'max' : 'min';
    },
    children: (id) => nodes[id].children.map((child) => child.id),
    moveName(id, move) {
      const { set } = nodes[id];
      return set ? actionNames(set)[move] : '';
    },
    chances: (id) => nodes[id].set?.chances ?? [],
    chanceTexts(id) {
      const { set } = nodes[id];
      return set ? textsOf(set) : [];
    },
    valueAt: (id) => scoreOf(paid[id][0]),
    evaluate() {
      throw badInput(
        'A depth limit needs a game of positions to evaluate. This tree has values only at its leaves.',
      );
    },
    truth: (id) => minimax().from(id, Infinity).value,
    range: [payoffs.reduce((a, b) => Math.min(a, b)), payoffs.reduce((a, b) => Math.max(a, b))],
    hasCycles: false,
    show: (score) => (score.rank === 0 ? show(score.amount) : showScore(score)),
  };
  return space;
}
