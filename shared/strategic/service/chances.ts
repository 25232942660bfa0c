import { isZero, showExact, total, type Fraction } from '../../core/fraction';
import { abridge } from '../../core/text';
import {
  expectedPayoffs,
  leavesOf,
  paidAt,
  reachChances,
  type Behaviour,
} from '../analysis/payoffs';
import type { Picks } from '../model/source';
import type { TreeNode } from '../model/tree';
import type { ChanceReport } from '../results';
import type { TreeParams } from './methods';
import { historyOf, showPayoff, solutionOf, type OpenTree } from './open';
import { pickedPlay } from './strategies';

const MAX_ROWS = 500;

/** What an end pays or, where there are no players, what it is called. */
export function outcomeText(open: OpenTree, node: TreeNode, most = 40): string {
  const { tree } = open;
  if (tree.players.length === 0) return abridge(node.payment?.name || node.name, most);
  const payoffs = paidAt(tree)[node.id];
  return payoffs.map((payoff) => showPayoff(open, payoff, most)).join(', ');
}

/** The play that chances are given for: the picked strategies, or else the solution, or else chance's share alone. */
export function playFor(
  open: OpenTree,
  picks: Picks,
  answers: boolean,
): { behaviour: Behaviour; basis: string; settled: boolean } {
  const { behaviour, picked } = pickedPlay(open, picks);
  if (picked.every(Boolean))
    return {
      behaviour,
      basis: picked.length > 0 ? 'The players follow the picked strategies.' : '',
      settled: true,
    };
  const solution = answers && !picked.some(Boolean) ? solutionOf(open) : null;
  if (solution?.method)
    return {
      behaviour: solution.behaviour,
      basis: 'The players follow the solution.',
      settled: true,
    };
  const basis =
    'Each is the chance of that end if the players steer toward it. Pick a strategy for every player to get chances that add up to 1.';
  return { behaviour, basis, settled: false };
}

function formatPercentage({ n, d }: Fraction): string {
  // In hundredths of one per cent, rounded to the nearest.
  const hundredths = ((n * 20_000n) / d + 1n) / 2n;
  return `${(Number(hundredths) / 100).toFixed(2)}%`;
}

export function chanceReport(
  open: OpenTree,
  { picks, answers }: TreeParams<'treeChances'>,
): ChanceReport {
  const { tree, overview } = open;
  const { behaviour, basis, settled } = playFor(open, picks, answers);
  const reach = reachChances(tree, behaviour);
  const reached = leavesOf(tree).filter(({ id }) => !isZero(reach[id]));
  const merged = new Map<string, { text: string; chances: Fraction[] }>();
  for (const leaf of settled ? reached : []) {
    const key = outcomeText(open, leaf, Infinity);
    const outcome = merged.get(key) ?? { text: outcomeText(open, leaf) || 'unnamed', chances: [] };
    outcome.chances.push(reach[leaf.id]);
    merged.set(key, outcome);
  }
  const heading = overview.players.length > 0 ? `Pays ${overview.players.join(', ')}` : 'Outcome';
  const outcomes = [...merged.values()]
    .slice(0, MAX_ROWS)
    .map(({ text, chances }) => [
      text,
      chances.length,
      showExact(total(chances)),
      formatPercentage(total(chances)),
    ]);
  const shown = reached.slice(0, MAX_ROWS);
  return {
    basis: merged.size > MAX_ROWS ? `${basis} The first ${MAX_ROWS} outcomes are listed.` : basis,
    expected: settled
      ? expectedPayoffs(tree, behaviour).map((payoff) => showPayoff(open, payoff))
      : null,
    outcomes: settled ? { columns: [heading, 'Ends', 'Chance', 'About'], rows: outcomes } : null,
    leaves: {
      columns: ['Play', heading, 'Chance'],
      rows: shown.map((leaf) => [
        historyOf(leaf),
        outcomeText(open, leaf),
        showExact(reach[leaf.id]),
      ]),
    },
    nodes: shown.map(({ id }) => id),
    leftOut: reached.length - shown.length,
  };
}
