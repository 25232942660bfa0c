import { badInput } from '../../core/errors';
import { memoize } from '../../core/memoize';
import { abridge, formatHugeCount, superscript } from '../../core/text';
import { sequences } from '../analysis/sequences';
import { countsByNode, reducedCounts, strategyCount } from '../analysis/strategies';
import { setName, type TreeNode } from '../model/tree';
import type { CountReport } from '../results';
import type { TreeParams } from './methods';
import { checkPlayer, historyOf, namesAt, type OpenTree } from './open';

const [MAX_LINES, MAX_TERMS] = [60, 12];

/** The count of one player's reduced strategies, in steps from the ends upward. */
export interface Counting {
  steps: number;
  rule: string;
  /** The step at which a node gets a count, and that count with the sign that made it. */
  at(node: TreeNode): { step: number; text: string } | undefined;
  lines(step: number): string[];
}

function joined(terms: string[], sign: string): string {
  return [...terms.slice(0, MAX_TERMS), ...(terms.length > MAX_TERMS ? ['…'] : [])].join(
    ` ${sign} `,
  );
}

function byNodes({ tree, overview }: OpenTree, player: number): Counting {
  const counts = countsByNode(tree, player);
  const stepOf = ({ set, depth }: TreeNode): number => (set ? overview.depth - depth + 1 : 1);
  const signOf = ({ set }: TreeNode): string => (set?.player === player ? '+' : '×');
  const worked = (node: TreeNode): string =>
    joined(
      node.children.map(({ id }) => formatHugeCount(counts[id])),
      signOf(node),
    );
  return {
    steps: overview.depth + 1,
    rule: `Each end counts 1. Add where ${overview.players[player]} chooses, and multiply everywhere else, since a strategy must be ready for every branch.`,
    at: (node) => ({
      step: stepOf(node),
      text: node.set ? `${signOf(node)} ${formatHugeCount(counts[node.id])}` : '1',
    }),
    lines: (step) =>
      step === 1
        ? ['Every end counts 1.']
        : tree.nodes
            .filter((node) => stepOf(node) === step)
            .slice(0, MAX_LINES + 1)
            .map(
              (node) =>
                `${node.parent ? 'After' : 'At'} ${historyOf(node)}: ${worked(node)}${node.children.length > 1 ? ` = ${formatHugeCount(counts[node.id])}` : ', as after its only move'}`,
            ),
  };
}

/** Counting node by node would let the player choose differently at nodes that they cannot tell apart. */
function bySets({ tree, overview }: OpenTree, player: number): Counting {
  const own = sequences(tree)[player];
  const { after, at } = reducedCounts(own);
  const [turns, turnsAfter] = [own.sets.map(() => 0), Array<number>(own.count).fill(0)];
  own.sets.forEach(({ actions }, index) => {
    turns[index] = turnsAfter[own.before[index]] + 1;
    turnsAfter.fill(turns[index], own.first[index], own.first[index] + actions.length);
  });
  const steps = turns.reduce((most, turn) => Math.max(most, turn), 0) + 1;
  const following = (sequence: number): string =>
    joined(
      own.next[sequence].map(({ number }) => formatHugeCount(at[number - 1])),
      '×',
    ) || '1';
  return {
    steps,
    rule: `${overview.players[player]} chooses once for a whole information set, so the count goes set by set. Add over a set’s moves, and multiply over the sets that can come next.`,
    at({ set, parent }) {
      if (set?.player === player && parent)
        return {
          step: steps - turns[set.number - 1],
          text: `+ ${formatHugeCount(at[set.number - 1])}`,
        };
      return parent ? undefined : { step: steps, text: `× ${formatHugeCount(after[0])}` };
    },
    lines: (step) =>
      step === steps
        ? [
            `The sets that can come first: ${following(0)}${own.next[0].length > 1 ? ` = ${formatHugeCount(after[0])}` : ''}`,
          ]
        : own.sets
            .filter((_, index) => steps - turns[index] === step)
            .slice(0, MAX_LINES + 1)
            .map((set) => {
              const terms = namesAt(set).map(
                (name, action) =>
                  `${following(own.first[set.number - 1] + action)} (${abridge(name, 20)})`,
              );
              return `${abridge(setName(set), 40)}: ${joined(terms, '+')} = ${formatHugeCount(at[set.number - 1])}`;
            }),
  };
}

const countings = memoize<OpenTree, Map<number, Counting>>(() => new Map());

/** Null with imperfect recall. */
export function countingOf(open: OpenTree, player: number): Counting | null {
  checkPlayer(open, player);
  if (!open.overview.perfectRecall) return null;
  const knowing = sequences(open.tree)[player].sets.every(({ nodes }) => nodes.length === 1);
  const counting = countings(open).get(player) ?? (knowing ? byNodes : bySets)(open, player);
  countings(open).set(player, counting);
  return counting;
}

export function countReport(
  open: OpenTree,
  { player, step }: TreeParams<'treeCount'>,
): CountReport {
  if (open.tree.players.length === 0)
    throw badInput('This tree has no players, and so no strategies.');
  const counting = countingOf(open, player);
  const powers = new Map<number, number>();
  for (const { actions } of sequences(open.tree)[player].sets)
    powers.set(actions.length, (powers.get(actions.length) ?? 0) + 1);
  const factors = [...powers]
    .filter(([moves]) => moves > 1)
    .sort(([a], [b]) => a - b)
    .map(([moves, sets]) => `${moves}${sets > 1 ? superscript(sets) : ''}`);
  const full = `A full strategy picks a move at every set, reachable or not: ${joined(factors, '×') || '1'} = ${formatHugeCount(strategyCount(open.tree, player, false))}.`;
  if (!counting)
    return {
      steps: 0,
      rule: 'Recall is imperfect, so the sets do not follow one another as a tree, and reduced strategies are not counted.',
      lines: [],
      full,
    };
  const lines = step === 0 ? [] : counting.lines(Math.min(step, counting.steps));
  return {
    steps: counting.steps,
    rule: counting.rule,
    lines: lines.map((line, index) => (index < MAX_LINES ? line : '…')),
    full,
  };
}
