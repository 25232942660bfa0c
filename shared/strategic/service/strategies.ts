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
  const [node] = set.nodes;
  return set.name !== '' || set.nodes.length > 1
    ? abridge(setName(set), 40)
    : node.parent
      ? `after ${historyOf(node)}`
      : 'at the start';
}

/** Where a set has one move there is nothing to choose, and nothing to say. */
function choicesIn<T>(
  entries: T[],
  setOf: (entry: T) => InfoSet,
  word: (entry: T) => string,
  joiner: string,
): string {
  const real = entries.filter((entry) => setOf(entry).actions.length > 1);
  return (
    [
      ...real.slice(0, MAX_NAMED_SETS).map(word),
      ...(real.length > MAX_NAMED_SETS ? ['…'] : []),
    ].join(joiner) || 'no choice'
  );
}

function strategyName(strategy: Strategy): string {
  return choicesIn(
    [...strategy],
    ([set]) => set,
    ([set, action]) => `${whereIs(set)}: ${abridge(namesAt(set)[action], 30)}`,
    ' · ',
  );
}

/** The picked strategies' moves. A player with no pick, or one past the last, leaves every choice open. */
export function pickedPlay(
  { tree, overview }: OpenTree,
  { reduced, indices }: Picks,
): { behaviour: Behaviour; picked: boolean[] } {
  const counted = reduced && overview.perfectRecall;
  const strategies = tree.players.map((_, player) => {
    const index = indices.at(player) ?? null;
    return index !== null && BigInt(index) < strategyCount(tree, player, counted)
      ? strategyAt(tree, player, counted, BigInt(index))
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
  const counted = reduced && open.overview.perfectRecall;
  const total = strategyCount(open.tree, player, counted);
  const rows: StrategyPage['rows'] = [];
  for (let index = BigInt(from); index < total && rows.length < LIMITS.strategyPage; index++) {
    open.progress('Listing strategies', rows.length, LIMITS.strategyPage);
    rows.push({
      index: String(index),
      name: strategyName(strategyAt(open.tree, player, counted, index)),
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
  const brief = own.map(({ sets }) => initialsOf(sets));
  return {
    orders: own.map(({ sets }, player) => {
      const key = [...(brief[player] ?? [])].map(
        ([name, initial]) => `${initial}: ${abridge(name, 20)}`,
      );
      return (
        choicesIn(sets, (set) => set, whereIs, ' / ') +
        (key.length > 0 ? ` (${key.join(', ')})` : '')
      );
    }),
    strategies: strategies.map((all, player) => {
      const moveName = (set: InfoSet, action: number | undefined): string => {
        const name = action === undefined ? '–' : namesAt(set)[action];
        return brief[player]?.get(name) ?? abridge(name, 12);
      };
      const names = all.map((strategy) =>
        choicesIn(
          own[player].sets,
          (set) => set,
          (set) => moveName(set, strategy.get(set)),
          brief[player] ? '' : '/',
        ),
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
