// Searches of the open tree. A search starts at the root of the drawing, and its steps are at the nodes that are drawn.
import { Cache, memoize } from '../../core/memoize';
import { abridge } from '../../core/text';
import { gameSpace } from '../../graph/analysis/game-space';
import { DepthFirstSearch } from '../../search/depth-first';
import { traceDepthFirst, type DepthFirstTrace } from '../../search/depth-first-trace';
import { MonteCarloSearch } from '../../search/monte-carlo';
import { MonteCarloTrace } from '../../search/monte-carlo-trace';
import { orderingOf } from '../../search/ordering';
import type { SearchSettings } from '../../search/settings';
import type { Outline, SearchSpace } from '../../search/space';
import type { Moment } from '../../search/trace';
import { treeSpace } from '../analysis/tree-space';
import type { TreeFolds } from '../model/source';
import type { TreeNode } from '../model/tree';
import type { SearchStepReport } from '../results';
import { unfolded } from './folds';
import type { TreeParams } from './methods';
import { historyOf, showPayoff, type OpenTree } from './open';

const LONGEST_VALUE = 12;
const LONGEST_NAME = 30;
const TRACES_KEPT = 4;

const spaceOfTree = memoize((open: OpenTree): SearchSpace =>
  treeSpace(open.tree, (payoff) => showPayoff(open, payoff, LONGEST_VALUE)),
);

/** The whole of what is searched. Each node's moves are those of its state, in the same order. */
function spaceOf(open: OpenTree, { algorithm, depth, evaluation }: SearchSettings): SearchSpace {
  if (!open.searched) return spaceOfTree(open);
  const isLimited = algorithm !== 'mcts' && depth !== null;
  return gameSpace(open.searched.solution, open.searched.root, isLimited ? evaluation : '');
}

/** The state that a node of the tree stands for. */
function stateOf(space: SearchSpace, node: TreeNode): number {
  const moves: number[] = [];
  for (let at = node; at.parent; at = at.parent) moves.push(at.action);
  return moves.reduceRight((state, move) => space.children(state)[move], space.root);
}

export function nameOf(node: TreeNode): string {
  if (node.name !== '' && !node.picture) return abridge(node.name, LONGEST_NAME);
  return node.parent ? `the node after ${historyOf(node)}` : 'the root';
}

/** A search on the drawing. */
export interface DrawnSearch {
  /** The nodes that are drawn, in prefix order, with each one's children in the order in which they are tried. */
  shown: TreeNode[];
  trace: DepthFirstTrace | MonteCarloTrace;
  /** What is searched, from the root of the drawing, and the orders made by hand, by state. */
  space: SearchSpace;
  byHand: ReadonlyMap<number, readonly number[]>;
}

/** The last rounds played, which folding the drawing does not change. */
const roundsOf = memoize<OpenTree, Cache<string, MonteCarloSearch>>(() => new Cache(1));

function drawSearch(open: OpenTree, settings: SearchSettings, folds: TreeFolds): DrawnSearch {
  const { shown: unfoldedNodes } = unfolded(open, folds);
  const [root] = unfoldedNodes;
  const whole = spaceOf(open, settings);
  const space = { ...whole, root: stateOf(whole, root) };
  const byHand = new Map<number, number[]>();
  for (const [id, moves] of Object.entries(settings.handOrder)) {
    const node = open.tree.nodes.at(Number(id));
    if (node) byHand.set(stateOf(whole, node), moves);
  }
  // Monte Carlo takes the moves as they are given, and looks to the end.
  const isMonteCarlo = settings.algorithm === 'mcts';
  const ordering = orderingOf(
    space,
    isMonteCarlo ? 'given' : settings.order,
    open.progress,
    byHand,
  );
  const depth = isMonteCarlo ? Infinity : (settings.depth ?? Infinity);
  const isDrawn = new Set(unfoldedNodes.filter((node) => node.depth - root.depth <= depth));
  const outlineOf = (node: TreeNode): Outline => ({
    id: node.id,
    name: nameOf(node),
    children: [],
  });

  const shown: TreeNode[] = [];
  const outline = outlineOf(root);
  const waiting = [{ node: root, state: space.root, drawn: outline }];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const { node, state, drawn } = next;
    shown.push(node);
    drawn.children = node.children.filter((child) => isDrawn.has(child)).map(outlineOf);
    if (drawn.children.length === 0) continue;
    const states = space.children(state);
    const moves = ordering(state, depth - (node.depth - root.depth));
    for (const move of moves.filter((each) => each < drawn.children.length).reverse())
      waiting.push({ node: node.children[move], state: states[move], drawn: drawn.children[move] });
  }

  if (isMonteCarlo) {
    const key = JSON.stringify([space.root, settings.rounds, settings.exploration, settings.seed]);
    const rounds = roundsOf(open).get(
      key,
      () => new MonteCarloSearch(space, settings, open.progress),
    );
    return { shown, space, byHand, trace: new MonteCarloTrace(rounds, outline) };
  }
  const search = new DepthFirstSearch(space, settings, ordering, open.progress);
  return { shown, space, byHand, trace: traceDepthFirst(space, settings, search, outline) };
}

const searchesOf = memoize<OpenTree, Cache<string, DrawnSearch>>(() => new Cache(TRACES_KEPT));

export function drawnSearch(
  open: OpenTree,
  settings: SearchSettings,
  folds: TreeFolds,
): DrawnSearch {
  const key = JSON.stringify([settings, folds]);
  return searchesOf(open).get(key, () => drawSearch(open, settings, folds));
}

/** A step past the last is the last. */
export function momentOf({ trace }: DrawnSearch, step: number): Moment {
  return trace.at(Math.min(step, trace.lastStep));
}

export function searchStepReport(
  open: OpenTree,
  { settings, folds, step }: TreeParams<'treeSearchStep'>,
): SearchStepReport {
  const search = drawnSearch(open, settings, folds);
  const { kind, sentence, node } = momentOf(search, step);
  const { lastStep } = search.trace;
  return { step: Math.min(step, lastStep), lastStep, kind, sentence, node };
}
