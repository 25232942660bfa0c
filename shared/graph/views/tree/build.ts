import { z } from 'zod';
import {
  HIGHLIGHT_NAMES,
  type Arrangement,
  type Drawing,
  type ViewEdge,
} from '../../drawing/drawing';
import type { Side } from '../../../core/players';
import { sideSchema } from '../../../core/schemas';
import { compareText, formatCount } from '../../../core/text';
import { joinSentences } from '../../../document/figure';
import { fitScale } from '../../../figure/metrics';
import { hasCycle } from '../../analysis/finite';
import type { Line } from '../../analysis/lines';
import { strategist, strategyMoves } from '../../analysis/strategy';
import { positionOf } from '../../analysis/subgame';
import {
  arrangementSchema,
  contentSchema,
  positionRefSchema,
  unfoldingSchema,
} from '../../schemas';
import { sideAfter } from '../../model/game';
import { numberWithMover } from '../../model/with-mover';
import type { Solution } from '../../solver/solve';
import { fillNodes, type Unplaced } from '../../drawing/content';
import { layOutTree, type Branch } from '../../drawing/tree-layout';
import { OUTCOME_ONLY, proofTitle, treeArgument } from '../proof/words';
import { edgesFrom, markLastMove, picturedNodeAt, sideNames } from '../../drawing/solved-position';
import { strategyTitle } from '../../words/verdict';
import { withoutScores } from '../../analysis/margins';

export interface TreeView extends Drawing {
  kind: 'tree';
  /** How many generations are unfolded throughout. */
  generations: number;
  /** If it was asked for whole: whether it is too large, and has only its first generations. */
  overflows?: boolean;
}

export const MAX_TREE_NODES = 2000;
/** The limits of a tree that is asked for whole, to be printed. */
const WHOLE = { nodes: 20_000, generations: 1000 };

/** A tree opens with as many generations as keep it within these. */
const OPENING = { tree: { leaves: 9, generations: 5 }, strategy: { leaves: 12, generations: 9 } };
const LONGEST_TEXT = 40;

export const treeRequest = z.object({
  kind: z.literal('tree'),
  root: positionRefSchema,
  /** Null runs whichever way fits the pane or the page. */
  layout: arrangementSchema.nullable(),
  /** The pane's width over its height. */
  aspect: z.number().positive().optional(),
  ...contentSchema.shape,
  ...unfoldingSchema.shape,
  /** Makes the tree a strategy: the winner's, or in a draw this side's. */
  strategyInDraw: sideSchema.optional(),
  /** Whether each node has its distance written beside it, which makes a winner's strategy a proof. */
  counted: z.boolean().optional(),
  /** Whether it is unfolded throughout, past the size that a window can show. */
  whole: z.boolean().optional(),
  /** Whether branches go in order of their text, as the best first would give the game away. */
  neutral: z.boolean().optional(),
});
export type TreeRequest = z.infer<typeof treeRequest>;

/** A request, with its positions found. */
interface TreeOptions extends Omit<TreeRequest, 'root' | 'reveal'> {
  root: number;
  side: Side;
  reveal: Line[];
  /** The side that plays only its best move, which makes the tree its strategy. */
  strategist?: Side;
}

function optionsOf(solution: Solution, wanted: TreeRequest): TreeOptions {
  const { side } = wanted.root;
  const root = positionOf(solution, wanted.root.position);
  const { strategyInDraw } = wanted;
  return {
    ...wanted,
    root,
    side,
    reveal: wanted.reveal.map((line) => line.map((text) => positionOf(solution, text))),
    strategist:
      strategyInDraw === undefined ? undefined : strategist(solution, root, side, strategyInDraw),
  };
}

interface Growth extends Branch {
  position: number;
  parent: Growth | null;
  children: Growth[];
  /** The revealed lines that go on past this node. */
  lines: Line[];
}

function earlierOnLine({ parent, position, node }: Growth): Growth | undefined {
  for (let above = parent; above; above = above.parent) {
    if (above.position === position && above.node.side === node.side) return above;
  }
  return undefined;
}

/** Unfolds breadth-first. A node's id is its parent's, a dot, and its move's place among the best. */
function unfold(
  solution: Solution,
  options: TreeOptions,
  generations: number,
): { all: Growth[]; edges: ViewEdge[]; full: boolean } {
  const opened = new Set(options.opened);
  const closed = new Set(options.closed);
  const cutRepeats = options.cutRepeats ?? hasCycle(solution);
  const grow = (parent: Growth | null, id: string, position: number, side: Side): Growth => {
    const depth = parent ? parent.depth + 1 : 0;
    const lines = (parent?.lines ?? options.reveal).filter(
      (line) => line[depth] === position && line.length > depth + 1,
    );
    return {
      node: picturedNodeAt(solution, id, position, side),
      position,
      parent,
      depth,
      lines,
      children: [],
    };
  };
  const all = [grow(null, 't', options.root, options.side)];
  const edges: ViewEdge[] = [];
  const firstSeen = new Map<number, Growth>();
  let full = false;
  for (const growth of all) {
    const { node, position } = growth;
    if (solution.degree[position] === 0) continue;
    const ownTurn = node.side === options.strategist;
    const moves = ownTurn ? 1 : solution.degree[position];
    const key = numberWithMover(position, node.side);
    const earlier = cutRepeats ? firstSeen.get(key) : earlierOnLine(growth);
    const revealed = growth.lines.length > 0;
    if (!earlier) firstSeen.set(key, growth);
    if (earlier && !revealed) {
      node.repeatOf = earlier.node.id;
      continue;
    }
    const wanted = opened.has(node.id) || (growth.depth + 1 < generations && !closed.has(node.id));
    const fits = all.length + moves <= (options.whole ? WHOLE.nodes : MAX_TREE_NODES);
    full ||= wanted && !fits;
    const open = revealed || (wanted && (fits || opened.has(node.id)));
    node.branch = { moves, open };
    if (!open) continue;
    growth.children = strategyMoves(solution, position, ownTurn).map((to, place) =>
      grow(growth, `${node.id}.${place}`, to, sideAfter(solution.game, node.side, to)),
    );
    for (const child of growth.children) markLastMove(solution, growth, child);
    if (options.neutral)
      growth.children.sort((a, b) => compareText(a.node.position, b.node.position));
    all.push(...growth.children);
    const ids = new Map(growth.children.map((child) => [child.position, child.node.id]));
    edges.push(...edgesFrom(solution, node.id, position, (to) => ids.get(to), node.symmetry));
  }
  return { all, edges, full };
}

/** Gives the nodes their words. */
function contentsOf(all: Growth[], edges: ViewEdge[], options: TreeOptions): Unplaced {
  const nodes = all.map(({ node }) => node);
  // Only a label is turned with its board.
  const isTurned = nodes[0].standsFor !== undefined;
  for (const node of nodes) {
    const short =
      isTurned || options.strategist !== undefined || node.position.length > LONGEST_TEXT;
    node.text = short ? node.label : node.position;
    if (options.counted) node.tag = String(node.distance ?? '');
  }
  const { counted, layout } = options;
  return { form: 'tree', seated: true, nodes, edges, counted, arrangement: layout ?? undefined };
}

function leafCount(all: Growth[]): number {
  return all.filter(({ children }) => children.length === 0).length;
}

function openingGenerations(solution: Solution, options: TreeOptions): number {
  const plain = { ...options, opened: [], closed: [], reveal: [] };
  const max = OPENING[options.strategist === undefined ? 'tree' : 'strategy'];
  let generations = 2;
  while (
    generations < max.generations &&
    leafCount(unfold(solution, plain, generations + 1).all) <= max.leaves
  ) {
    generations++;
  }
  return generations;
}

/** The direction that shows the tree largest as it opens. Folding and unfolding have no say, so they never turn it. */
function openingDirection(solution: Solution, options: TreeOptions): Arrangement {
  const { aspect } = options;
  if (aspect === undefined) return 'right';
  const plain = { ...options, opened: [], closed: [], reveal: [], cutRepeats: null, values: false };
  const { all, edges } = unfold(solution, plain, openingGenerations(solution, plain));
  fillNodes(contentsOf(all, edges, plain), plain);
  const [across, down] = (['right', 'down'] as const).map((direction) => {
    const { width, height } = layOutTree(all, edges, direction).bounds;
    return fitScale(width, height, aspect);
  });
  return down > across ? 'down' : 'right';
}

/** Every generation that is wanted, or if those are too many, as many as can be unfolded throughout. */
function wholeGenerations(
  solution: Solution,
  options: TreeOptions,
): { generations: number; overflows: boolean } {
  const most = Math.min(options.generations ?? Infinity, WHOLE.generations);
  const folded = unfold(solution, options, most).all.find(
    ({ node }) => node.branch?.open === false,
  );
  const generations = folded ? folded.depth + 1 : most;
  return { generations, overflows: folded !== undefined && generations !== options.generations };
}

export function treeView(solved: Solution, wanted: TreeRequest): TreeView {
  const solution = wanted.counted ? withoutScores(solved) : solved;
  const options = optionsOf(solution, wanted);
  const whole = options.whole ? wholeGenerations(solution, options) : undefined;
  const generations =
    whole?.generations ?? options.generations ?? openingGenerations(solution, options);
  const { all, edges, full } = unfold(solution, options, generations);
  const drawn = contentsOf(all, edges, options);
  const layout = options.layout ?? openingDirection(solution, options);
  fillNodes(drawn, options);
  const limit = `Stopped at ${formatCount(MAX_TREE_NODES)} nodes. Unfold a branch, or root the tree further down.`;
  const root = all[0].node;
  const ignoresScores = solution !== solved && root.winner !== null;
  const sides = sideNames(solution.game);
  const title =
    options.strategist === undefined ? undefined : strategyTitle(root, sides[options.strategist]);
  return {
    kind: 'tree',
    ...drawn,
    colouring: 'winner',
    panels: [],
    captions: [],
    // Pathways need not keep within a strategy.
    highlights: options.strategist === undefined ? HIGHLIGHT_NAMES : ['regions', 'traps'],
    title: options.counted ? proofTitle(root, sides) : title,
    downward: layout === 'down',
    ...layOutTree(all, edges, layout),
    note:
      joinSentences(
        options.counted && treeArgument(root, sides),
        ignoresScores && OUTCOME_ONLY,
        full && limit,
      ) || null,
    slice: false,
    overflows: whole?.overflows,
    generations: Math.min(generations, all[all.length - 1].depth + 1),
  };
}
