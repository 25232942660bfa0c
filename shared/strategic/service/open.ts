import { badInput } from '../../core/errors';
import { showExact, type Fraction } from '../../core/fraction';
import { Cache, memoize } from '../../core/memoize';
import type { Progress } from '../../core/progress';
import { Answers } from '../../core/reading';
import { abridge } from '../../core/text';
import type { Warning } from '../../core/warning';
import { findTree } from '../../games';
import { checkChoice } from '../../graph/service/open';
import type { Loaded } from '../../values/service/open';
import { constantSum, leavesOf } from '../analysis/payoffs';
import { hasPerfectInformation, hasPerfectRecall, sequences } from '../analysis/sequences';
import { solveTree, type TreeSolution } from '../analysis/solve';
import { strategyCount } from '../analysis/strategies';
import { whyNotSearchable } from '../analysis/tree-space';
import { unfoldTree } from '../analysis/unfold';
import { readGambit } from '../formats/efg';
import { decimalChances } from '../model/chance-texts';
import { isMatrix } from '../model/matrix';
import type { TreeSource } from '../model/source';
import {
  actionNames,
  playerName,
  tidyLabel,
  CHANCE,
  type GameTree,
  type InfoSet,
  type TreeNode,
} from '../model/tree';
import type { TreeOverview } from '../results';
import { searchGame, type SearchedGame } from './searched-game';

export interface OpenTree {
  tree: GameTree;
  overview: TreeOverview;
  /** It was read from efg text, and not made by Plyscope. */
  usersText: boolean;
  /** The whole game, where the tree is only the top of one that is to be searched. */
  searched?: SearchedGame;
  progress: Progress;
}

function build(
  source: Loaded<TreeSource>,
  availableBytes: number,
  progress: Progress,
): Pick<OpenTree, 'tree' | 'searched'> &
  Pick<TreeOverview, 'preset' | 'rules'> & { warnings?: Warning[] } {
  if ('efg' in source) {
    const answers = new Answers(source.read);
    const tree = readGambit(source.efg, source.name, progress, answers);
    return { tree, preset: null, rules: {}, warnings: answers.warnings };
  }
  const builtIn = findTree(source.game);
  if (builtIn && source.from !== undefined)
    throw badInput(`${builtIn.listing.title} has no positions to start from.`);
  if (builtIn) return builtIn.grow(source.rules, source.preset);
  const { ruleSet } = checkChoice(source, availableBytes);
  const { title, preset, rules } = ruleSet;
  const game = ruleSet.build(source.from, progress);
  const sentences = ruleSet.describe(game);
  if (source.from !== undefined) sentences.push(`From ${source.from}.`);
  const settled = { preset, rules, warnings: source.graph?.warnings };
  if (source.searchFrom !== undefined) {
    const heading = { title, comment: sentences.join(' ') };
    return { ...settled, ...searchGame(game, source.searchFrom, heading, progress) };
  }
  const payoffs = game.finalLead
    ? 'Each gets their final lead.'
    : 'The winner gets 1, and the loser −1.';
  sentences.push(payoffs, ruleSet.reading);
  const heading = { title, comment: sentences.join(' ') };
  const tree = unfoldTree(game, heading, source.symmetry ?? true, progress);
  return { ...settled, tree };
}

export function openTree(
  source: Loaded<TreeSource>,
  availableBytes: number,
  progress: Progress,
): OpenTree {
  const { tree, searched, preset, rules, warnings = [] } = build(source, availableBytes, progress);
  const counts = (reduced: boolean): string[] =>
    tree.players.map((_, player) => String(strategyCount(tree, player, reduced)));
  const perfectRecall = hasPerfectRecall(tree);
  const overview: TreeOverview = {
    title: abridge(tree.title, 200) || 'Untitled',
    words: abridge(tidyLabel(tree.comment), 400),
    preset,
    rules,
    players: tree.players.map((_, player) => playerName(tree, player)),
    nodes: tree.nodes.length,
    leaves: leavesOf(tree).length,
    depth: tree.nodes.reduce((most, { depth }) => Math.max(most, depth), 0),
    perfectRecall,
    perfectInformation: hasPerfectInformation(tree),
    matrix: isMatrix(tree),
    constantSum: constantSum(tree) !== null,
    hasChance: tree.nodes.some(({ set }) => set?.player === CHANCE),
    whyNotSearchable: whyNotSearchable(tree),
    informationSets: sequences(tree).map(({ sets }) => sets.length),
    strategies: counts(false),
    reducedStrategies: perfectRecall ? counts(true) : null,
    warnings,
  };
  return { tree, overview, usersText: 'efg' in source, searched, progress };
}

export const solutionOf = memoize(({ tree, progress }: OpenTree): TreeSolution =>
  solveTree(tree, progress),
);

const DECIMAL_SCALE = 1_000_000n;

/** Payoffs such as 1.6 and 2.69 were meant as decimals. Halves and quarters alone may not have been, unless the chances are. */
const paysDecimals = memoize(({ nodes, sets }: GameTree): boolean => {
  const denominators = nodes.flatMap(({ payment }) => payment?.payoffs.map(({ d }) => d) ?? []);
  return (
    denominators.every((d) => DECIMAL_SCALE % d === 0n) &&
    (denominators.some((d) => d % 5n === 0n) || sets.some((set) => decimalChances(set) !== null))
  );
});

/** Exact either way: as a decimal, where the tree's payoffs are, and otherwise as a fraction. */
export function showPayoff({ tree }: Pick<OpenTree, 'tree'>, payoff: Fraction, most = 24): string {
  if (!paysDecimals(tree) || DECIMAL_SCALE % payoff.d !== 0n) return showExact(payoff, most);
  return abridge(payoff.toString().replace('-', '−'), most);
}

const knownNames = memoize<InfoSet, Cache<number, string[]>>(() => new Cache());

/** The names of a set's actions, cut to `most` characters and still told apart. */
export function namesAt(set: InfoSet, most = 30): string[] {
  return knownNames(set).get(most, () => actionNames(set, most));
}

/** A node that a study names may have gone, and then the root stands for it. */
export function nodeOf({ tree }: OpenTree, id: number): TreeNode {
  return tree.nodes.at(id) ?? tree.nodes[0];
}

export function checkPlayer({ tree }: OpenTree, player: number): void {
  if (player >= tree.players.length) throw badInput('This tree has no such player.');
}

const LONGEST_HISTORY = 12;

/** The last few moves that lead to a node. */
export function historyOf(node: TreeNode): string {
  const moves: string[] = [];
  for (let at = node; at.parent?.set; at = at.parent) {
    if (moves.length === LONGEST_HISTORY) return `…, ${moves.join(', ')}`;
    moves.unshift(namesAt(at.parent.set)[at.action]);
  }
  return moves.join(', ') || 'the start';
}
