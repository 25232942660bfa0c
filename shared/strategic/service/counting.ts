import { badInput } from '../../core/errors';
import { Cache, memoize } from '../../core/memoize';
import { abridge, formatHugeCount, superscript } from '../../core/text';
import { sequences } from '../analysis/sequences';
import { countsByNode, reducedCounts, strategyCount } from '../analysis/strategies';
import { setName, type InfoSet, type TreeNode } from '../model/tree';
import type { CountReport } from '../results';
import type { TreeParams } from './methods';
import { checkPlayer, historyOf, namesAt, type OpenTree } from './open';

const MAX_LINES = 60;
const MAX_TERMS = 12;

/** The count of one player's reduced strategies, in steps from the ends upward. */
export interface Counting {
  steps: number;
  rule: string;
  /** The step at which a node gets a count, and that count with the sign that made it. */
  at(node: TreeNode): { step: number; text: string } | undefined;
  /** That step's working. One line past the limit shows that there are more. */
  lines(step: number): string[];
}

function joinTerms(terms: string[], sign: string): string {
  const shown = terms.length > MAX_TERMS ? [...terms.slice(0, MAX_TERMS), '…'] : terms;
  return shown.join(` ${sign} `);
}

function countByNodes({ tree, overview }: OpenTree, player: number): Counting {
  const counts = countsByNode(tree, player);
  const countAt = ({ id }: TreeNode): string => formatHugeCount(counts[id]);
  const stepOf = ({ set, depth }: TreeNode): number => (set ? overview.depth - depth + 1 : 1);
  const signOf = ({ set }: TreeNode): string => (set?.player === player ? '+' : '×');

  function workingAt(node: TreeNode): string {
    const where = `${node.parent ? 'After' : 'At'} ${historyOf(node)}`;
    const terms = joinTerms(node.children.map(countAt), signOf(node));
    const result = node.children.length > 1 ? ` = ${countAt(node)}` : ', as after its only move';
    return `${where}: ${terms}${result}`;
  }

  return {
    steps: overview.depth + 1,
    rule: `Each end counts 1. Add where ${overview.players[player]} chooses, and multiply everywhere else, since a strategy must be ready for every branch.`,
    at: (node) => ({
      step: stepOf(node),
      text: node.set ? `${signOf(node)} ${countAt(node)}` : '1',
    }),
    lines(step) {
      if (step === 1) return ['Every end counts 1.'];
      const nodes = tree.nodes.filter((node) => stepOf(node) === step);
      return nodes.slice(0, MAX_LINES + 1).map(workingAt);
    },
  };
}

/** Counting node by node would let the player choose differently at nodes that they cannot tell apart. */
function countBySets({ tree, overview }: OpenTree, player: number): Counting {
  const own = sequences(tree)[player];
  const counts = reducedCounts(own);
  // By set: which of the player's turns it is. By sequence: how many turns they have had.
  const turns: number[] = [];
  const turnsAfter = Array<number>(own.count).fill(0);
  for (const [index, { actions }] of own.sets.entries()) {
    turns[index] = turnsAfter[own.before[index]] + 1;
    turnsAfter.fill(turns[index], own.first[index], own.first[index] + actions.length);
  }
  const steps = turns.reduce((most, turn) => Math.max(most, turn), 0) + 1;
  const stepOf = ({ number }: InfoSet): number => steps - turns[number - 1];
  const countAt = ({ number }: InfoSet): string => formatHugeCount(counts.at[number - 1]);
  const total = formatHugeCount(counts.after[0]);
  const productAfter = (sequence: number): string =>
    joinTerms(own.next[sequence].map(countAt), '×') || '1';

  function workingAt(set: InfoSet): string {
    const first = own.first[set.number - 1];
    const terms = namesAt(set, 20).map(
      (name, action) => `${productAfter(first + action)} (${name})`,
    );
    return `${abridge(setName(set), 40)}: ${joinTerms(terms, '+')} = ${countAt(set)}`;
  }

  return {
    steps,
    rule: `${overview.players[player]} chooses once for a whole information set, so the count goes set by set. Add over a set’s moves, and multiply over the sets that can come next.`,
    at({ set, parent }) {
      if (!parent) return { step: steps, text: `× ${total}` };
      return set?.player === player ? { step: stepOf(set), text: `+ ${countAt(set)}` } : undefined;
    },
    lines(step) {
      if (step === steps) {
        const result = own.next[0].length > 1 ? ` = ${total}` : '';
        return [`The sets that can come first: ${productAfter(0)}${result}`];
      }
      const sets = own.sets.filter((set) => stepOf(set) === step);
      return sets.slice(0, MAX_LINES + 1).map(workingAt);
    },
  };
}

const countings = memoize<OpenTree, Cache<number, Counting>>(() => new Cache());

/** Null with imperfect recall. */
export function countingOf(open: OpenTree, player: number): Counting | null {
  checkPlayer(open, player);
  if (!open.overview.perfectRecall) return null;
  return countings(open).get(player, () => {
    const seesAll = sequences(open.tree)[player].sets.every(({ nodes }) => nodes.length === 1);
    return seesAll ? countByNodes(open, player) : countBySets(open, player);
  });
}

function describeFullCount({ tree }: OpenTree, player: number): string {
  const setsByMoves = new Map<number, number>();
  for (const { actions } of sequences(tree)[player].sets)
    setsByMoves.set(actions.length, (setsByMoves.get(actions.length) ?? 0) + 1);
  const factors = [...setsByMoves]
    .filter(([moves]) => moves > 1)
    .sort(([a], [b]) => a - b)
    .map(([moves, sets]) => (sets > 1 ? `${moves}${superscript(sets)}` : String(moves)));
  const product = joinTerms(factors, '×') || '1';
  const count = formatHugeCount(strategyCount(tree, player, false));
  return `A full strategy picks a move at every set, reachable or not: ${product} = ${count}.`;
}

export function countReport(
  open: OpenTree,
  { player, step }: TreeParams<'treeCount'>,
): CountReport {
  if (open.tree.players.length === 0)
    throw badInput('This tree has no players, and so no strategies.');
  const counting = countingOf(open, player);
  const full = describeFullCount(open, player);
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
