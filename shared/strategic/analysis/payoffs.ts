import {
  checkDigits,
  isZero,
  NOUGHT,
  ONE,
  total,
  weightedTotal,
  type Fraction,
} from '../../core/fraction';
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
    if (!chance || chance === ONE) reach.push(above);
    else reach.push(above === ONE || isZero(chance) ? chance : checkDigits(above.mul(chance)));
  }
  return reach;
}

/**
 * Each player's payoff, weighted by the chance of each end. It works back from the ends that play can
 * reach, since that makes one long fraction for each choice and none for an end.
 */
export function expectedPayoffs(tree: GameTree, behaviour: Behaviour): Fraction[] {
  // Each comes after the one that leads to it.
  const reached = [tree.nodes[0]];
  const choices: { id: number; next: TreeNode[]; chances: Fraction[] }[] = [];
  for (const { id, set, children } of reached) {
    if (!set) continue;
    const all = children.map((_, action) => chanceOf(set, action, behaviour) ?? ONE);
    const next = children.filter((_, action) => !isZero(all[action]));
    choices.push({ id, next, chances: all.filter((chance) => !isZero(chance)) });
    for (const child of next) reached.push(child);
  }
  const worth = [...paidAt(tree)];
  for (const { id, next, chances } of choices.reverse()) {
    const below = next.map((child) => worth[child.id]);
    worth[id] = weightedPayoffs(tree, below, chances);
  }
  return worth[0];
}

/** By player: what a choice is worth, given the payoffs that follow each action and its chance. */
export function weightedPayoffs(
  { players }: GameTree,
  below: readonly Fraction[][],
  chances: readonly Fraction[],
): Fraction[] {
  if (below.length === 1 && chances[0] === ONE) return below[0];
  return players.map((_, player) =>
    weightedTotal(
      below.map((payoffs) => payoffs[player]),
      chances,
    ),
  );
}
