import { checkDigits, isZero, NOUGHT, ONE, total, type Fraction } from '../../core/fraction';
import { memoize } from '../../core/memoize';
import { CHANCE, type GameTree, type InfoSet, type TreeNode } from '../model/tree';

/** The chance of each of a player's actions at a set. Null leaves the choice open, and counts as 1. */
export type Behaviour = (set: InfoSet, action: number) => Fraction | null;

export const leavesOf = memoize(({ nodes }: GameTree): TreeNode[] =>
  nodes.filter(({ set }) => !set),
);

/** By node: all that has been paid on the way there, its own payment included. */
export const paidAt = memoize(({ nodes, players }: GameTree): Fraction[][] => {
  const nothing = players.map(() => NOUGHT);
  const paid: Fraction[][] = [];
  for (const { parent, payment } of nodes) {
    const before = parent ? paid[parent.id] : nothing;
    if (!payment) paid.push(before);
    else
      paid.push(
        before === nothing
          ? payment.payoffs
          : before.map((each, i) => checkDigits(each.add(payment.payoffs[i]))),
      );
  }
  return paid;
});

/** What the payoffs at every end add up to, if that is the same at all of them. */
export const constantSum = memoize((tree: GameTree): Fraction | null => {
  const paid = paidAt(tree);
  const [first, ...rest] = Array.from(new Set(leavesOf(tree).map(({ id }) => paid[id])), total);
  return rest.every((sum) => sum.equals(first)) ? first : null;
});

export function chanceOf(set: InfoSet, action: number, behaviour: Behaviour): Fraction | null {
  return set.player === CHANCE ? set.chances[action] : behaviour(set, action);
}

/** By node: the chance that play gets there. */
export function reachChances({ nodes }: GameTree, behaviour: Behaviour): Fraction[] {
  const reach: Fraction[] = [];
  for (const { parent, action } of nodes) {
    const above = parent ? reach[parent.id] : ONE;
    const chance = parent?.set && !isZero(above) ? chanceOf(parent.set, action, behaviour) : null;
    reach.push(!chance || chance === ONE ? above : checkDigits(above.mul(chance)));
  }
  return reach;
}

/** Each player's payoff, weighted by the chance of each end. */
export function expectedPayoffs(tree: GameTree, reach: readonly Fraction[]): Fraction[] {
  const paid = paidAt(tree);
  const reached = leavesOf(tree).filter(({ id }) => !isZero(reach[id]));
  return tree.players.map((_, player) =>
    total(reached.map(({ id }) => paid[id][player].mul(reach[id]))),
  );
}
