import { badInput } from '../../core/errors';
import { NOUGHT, ONE } from '../../core/fraction';
import { LIMITS } from '../../core/limits';
import { abridge } from '../../core/text';
import { normalForm } from '../analysis/normal-form';
import type { Behaviour } from '../analysis/payoffs';
import { sequences } from '../analysis/sequences';
import { strategyAt, strategyCount, type Strategy } from '../analysis/strategies';
import type { Picks } from '../model/source';
import { setName, type InfoSet } from '../model/tree';
import type { NormalFormReport, StrategyPage } from '../results';
import type { TreeParams } from './methods';
import { checkPlayer, historyOf, namesAt, showPayoff, type OpenTree } from './open';

const MAX_NAMED_SETS = 24;

/** A set with no name of its own is known by the way to it. */
export function whereIs(set: InfoSet): string {
  if (set.name !== '' || set.nodes.length > 1) return abridge(setName(set), 40);
  const [node] = set.nodes;
  return node.parent ? `after ${historyOf(node)}` : 'at the start';
}

/** Where a set has one move there is nothing to choose, and nothing to say. */
function listChoices(sets: InfoSet[], describe: (set: InfoSet) => string, joiner: string): string {
  const choices = sets.filter(({ actions }) => actions.length > 1);
  const words = choices.slice(0, MAX_NAMED_SETS).map(describe);
  if (choices.length > MAX_NAMED_SETS) words.push('…');
  return words.join(joiner) || 'no choice';
}

function strategyName(strategy: Strategy): string {
  const describe = (set: InfoSet): string =>
    `${whereIs(set)}: ${abridge(namesAt(set)[strategy.get(set) ?? 0], 30)}`;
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

/** Each move's first letter, where names in full would be long and no two moves share one. */
function initialsOf(sets: InfoSet[]): Map<string, string> | null {
  const initials = new Map(sets.flatMap(namesAt).map((name) => [name, Array.from(name)[0]]));
  const long = sets.length > 2 && [...initials].some(([name, initial]) => name !== initial);
  return long && new Set(initials.values()).size === initials.size ? initials : null;
}

export function normalFormReport(
  open: OpenTree,
  { reduced }: TreeParams<'treeNormalForm'>,
): NormalFormReport {
  const { tree, overview, progress } = open;
  if (tree.players.length === 0) throw badInput('This tree has no players, and so no normal form.');
  const { strategies, dominated, payoffs, bestResponses } = normalForm(
    tree,
    reduced && overview.perfectRecall,
    progress,
  );
  const own = sequences(tree);
  const initials = own.map(({ sets }) => initialsOf(sets));
  return {
    orders: own.map(({ sets }, player) => {
      const key = [...(initials[player] ?? [])].map(
        ([name, initial]) => `${initial}: ${abridge(name, 20)}`,
      );
      const order = listChoices(sets, whereIs, ' / ');
      return key.length > 0 ? `${order} (${key.join(', ')})` : order;
    }),
    strategies: strategies.map((all, player) => {
      const moveName = (set: InfoSet, action: number | undefined): string => {
        const name = action === undefined ? '–' : namesAt(set)[action];
        return initials[player]?.get(name) ?? abridge(name, 12);
      };
      const joiner = initials[player] ? '' : '/';
      const names = all.map((strategy) =>
        listChoices(own[player].sets, (set) => moveName(set, strategy.get(set)), joiner),
      );
      return dominated[player].map((how, index) => ({
        name: names[index],
        dominatedBy: how && names[how.by],
        strictly: how?.strictly ?? false,
      }));
    }),
    cells: payoffs.map((cell, index) => ({
      payoffs: cell.map((payoff) => showPayoff(open, payoff)),
      best: bestResponses[index],
    })),
  };
}
