// A zero-sum tree of perfect information is drawn as textbooks draw it: MAX against MIN, with one number at a node.
import { isZero, type Fraction } from '../../core/fraction';
import { memoize } from '../../core/memoize';
import type { Role } from '../../search/space';
import { constantSum } from '../analysis/payoffs';
import { CHANCE, type TreeNode } from '../model/tree';
import { showPayoff, type OpenTree } from './open';

export const isMaxAgainstMin = memoize(({ tree, overview }: OpenTree): boolean => {
  if (overview.whyNotSearchable !== null || tree.players.length !== 2) return false;
  const sum = constantSum(tree);
  return sum !== null && isZero(sum);
});

export function roleOf({ set }: TreeNode): Role {
  if (!set) return 'end';
  if (set.player === CHANCE) return 'chance';
  return set.player === 0 ? 'max' : 'min';
}

/** A name that fits in a triangle and cannot be taken for a value, or else nothing. */
export function letterOf({ name, set }: TreeNode): string {
  return [name, set?.name ?? ''].find((each) => /^\p{L}[\p{L}\d]?$/u.test(each)) ?? '';
}

/** What a node is worth: to MAX alone, or to each player in turn. */
export function showWorth(open: OpenTree, payoffs: readonly Fraction[], most: number): string {
  const shown = isMaxAgainstMin(open) ? payoffs.slice(0, 1) : payoffs;
  return shown.map((payoff) => showPayoff(open, payoff, most)).join(', ');
}
