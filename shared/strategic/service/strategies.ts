import { NOUGHT, ONE } from '../../core/fraction';
import { LIMITS } from '../../core/limits';
import { abridge, pluralise } from '../../core/text';
import type { Behaviour } from '../analysis/payoffs';
import { strategyAt, strategyCount, type Strategy } from '../analysis/strategies';
import type { Picks } from '../model/source';
import { setName, type InfoSet } from '../model/tree';
import type { StrategyPage } from '../results';
import type { TreeParams } from './methods';
import { checkPlayer, historyOf, namesAt, type OpenTree } from './open';

const MAX_NAMED_SETS = 24;

/** A set with no name of its own is known by the way to it. */
export function whereIs(set: InfoSet): string {
  if (set.name !== '') return abridge(setName(set), 40);
  const [first, ...others] = set.nodes;
  if (others.length === 0) return first.parent ? `after ${historyOf(first)}` : 'at the start';
  const rest = others.length === 1 ? historyOf(others[0]) : pluralise(others.length, 'other play');
  return `after ${abridge(historyOf(first), 40)} or ${abridge(rest, 40)}`;
}

/** Where a set has one move there is nothing to choose, and nothing to say. */
export function listChoices(
  sets: InfoSet[],
  describe: (set: InfoSet) => string,
  joiner: string,
): string {
  const choices = sets.filter(({ actions }) => actions.length > 1);
  const words = choices.slice(0, MAX_NAMED_SETS).map(describe);
  if (choices.length > MAX_NAMED_SETS) words.push('…');
  return words.join(joiner) || 'no choice';
}

function strategyName(strategy: Strategy): string {
  const describe = (set: InfoSet): string =>
    `${whereIs(set)}: ${namesAt(set)[strategy.get(set) ?? 0]}`;
  return listChoices([...strategy.keys()], describe, ' · ');
}

/** The picked strategies' moves. A player with no pick, or one past the last, leaves every choice open. */
export function pickedPlay(
  { tree, overview }: OpenTree,
  { reduced, indices }: Picks,
): { behaviour: Behaviour; picked: boolean[] } {
  const isReduced = reduced && overview.perfectRecall;
  const strategies = tree.players.map((_, player) => {
    const index = indices.at(player) ?? null;
    return index !== null && BigInt(index) < strategyCount(tree, player, isReduced)
      ? strategyAt(tree, player, isReduced, BigInt(index))
      : null;
  });
  return {
    behaviour: (set, action) =>
      strategies[set.player] && (strategies[set.player]?.get(set) === action ? ONE : NOUGHT),
    picked: strategies.map(Boolean),
  };
}

export function strategyPage(
  open: OpenTree,
  { player, reduced, from }: TreeParams<'treeStrategies'>,
): StrategyPage {
  checkPlayer(open, player);
  const isReduced = reduced && open.overview.perfectRecall;
  const total = strategyCount(open.tree, player, isReduced);
  const rows: StrategyPage['rows'] = [];
  for (let index = BigInt(from); index < total && rows.length < LIMITS.strategyPage; index++) {
    open.progress('Listing strategies', rows.length, LIMITS.strategyPage);
    rows.push({
      index: String(index),
      name: strategyName(strategyAt(open.tree, player, isReduced, index)),
    });
  }
  return { total: String(total), rows };
}
