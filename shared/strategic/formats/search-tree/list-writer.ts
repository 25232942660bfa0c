import { tooLarge } from '../../../core/errors';
import { paidAt } from '../../analysis/payoffs';
import { MAX, SEARCH_PLAYERS } from '../../model/sketch';
import { CHANCE, type GameTree, type TreeNode } from '../../model/tree';
import { MAX_LEVELS } from './places';

/** A tree as a nested list, without its names. It says who moves only where turns do not alternate from MAX. */
export function writeList(tree: GameTree): string {
  const paid = paidAt(tree);
  function write({ id, set, children, depth }: TreeNode, due: number): string {
    if (!set) return paid[id][MAX].toFraction();
    if (depth >= MAX_LEVELS) throw tooLarge(`A list is limited to ${MAX_LEVELS} levels.`);
    if (set.player === CHANCE) {
      const branches = children.map(
        (child, move) => `${set.chances[move].toFraction()}: ${write(child, due)}`,
      );
      return `[${branches.join(', ')}]`;
    }
    const list = `[${children.map((child) => write(child, 1 - set.player)).join(', ')}]`;
    return set.player === due ? list : `${SEARCH_PLAYERS[set.player]}: ${list}`;
  }
  return write(tree.nodes[0], MAX);
}
