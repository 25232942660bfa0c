import { tooLarge } from '../../core/errors';
import { MAX_EXERCISE_NODES } from '../../exercise/limits';
import { isAlike, type Exercise, type SearchExercise } from '../../exercise/schema';
import type { Fraction } from '../../core/fraction';
import { noProgress } from '../../core/progress';
import { pickFrom, seededRandom, shuffled } from '../../core/random';
import {
  domination,
  payoffRows,
  payoffTable,
  pureEquilibria,
  whyNoTable,
} from '../analysis/normal-form';
import { constantSum, leavesOf, paidAt } from '../analysis/payoffs';
import { hasPerfectRecall } from '../analysis/sequences';
import { strategyCount } from '../analysis/strategies';
import { readEfg } from '../formats/efg';
import { writeEfg } from '../formats/efg-writer';
import { applyEdit } from '../model/edits';
import { isMatrix } from '../model/matrix';
import { grownTree, type GameTree } from '../model/tree';
import { wholeSearch } from '../whole-search';
import type { TreeParams } from './methods';
import { openTree, type OpenTree } from './open';
import { searchRecord } from './search-exercise';

const MAX_TRIED = 300;
/** A count of strategies may be so many times more or fewer than the original's. */
const MAX_COUNT_RATIO = 4n;

type Count = Extract<Exercise, { kind: 'strategies' }>;

function textOf(tree: GameTree): string {
  return [...writeEfg(tree)].join('');
}

/** Gives each payoff another, in the same order, with each gap kept or doubled. */
function stretched(payoffs: Fraction[], random: () => number): Fraction[] {
  const rising = [...payoffs].sort((a, b) => a.compare(b));
  const images = [rising[0].add(pickFrom([-1, 0, 1], random))];
  for (let index = 1; index < rising.length; index++) {
    const gap = rising[index].sub(rising[index - 1]);
    images.push(images[index - 1].add(gap.mul(pickFrom([1, 2], random))));
  }
  return payoffs.map((payoff) => images[rising.findIndex((each) => each.equals(payoff))]);
}

/** Uses up the tree. A constant sum stays constant. */
function withOtherPayoffs(tree: GameTree, random: () => number): GameTree {
  const leaves = leavesOf(tree);
  const dealt = shuffled(leaves, random).map(({ id }) => paidAt(tree)[id]);
  const byPlayer = tree.players.map((_, player) => {
    const own = dealt.map((payoffs) => payoffs[player]);
    return stretched(own, random);
  });
  const sum = tree.players.length === 2 ? constantSum(tree) : null;
  if (sum) byPlayer[1] = byPlayer[0].map((payoff) => sum.sub(payoff));
  for (const node of tree.nodes) node.payment = null;
  for (const [index, leaf] of leaves.entries())
    leaf.payment = { name: '', payoffs: byPlayer.map((payoffs) => payoffs[index]) };
  // With other payoffs, a classic's title and story would mislead.
  const words = { ...tree, title: isMatrix(tree) ? 'A matrix game' : 'A game tree', comment: '' };
  return grownTree(words, tree.nodes[0]);
}

/** Uses up the tree. One or two of a player's choices gain or lose a move. */
function withOtherMoves(tree: GameTree, player: number, random: () => number): GameTree {
  let changed = { ...tree, title: `${tree.title}, with other moves`, comment: '' };
  for (let edits = pickFrom([1, 2], random); edits > 0; edits--) {
    const own = changed.sets.filter((set) => set.player === player);
    if (own.length === 0) break;
    const { actions, nodes } = pickFrom(own, random);
    const place = Math.floor(random() * actions.length);
    const removes = actions.length > 2 && random() < 0.5;
    const edit = removes
      ? ({ kind: 'removeMove', place } as const)
      : ({ kind: 'addMove' } as const);
    changed = applyEdit(changed, nodes[0].id, edit).tree;
  }
  return changed;
}

/** How many pure equilibria and dominated strategies there are. Empty where the normal form is too large. */
function structureOf(tree: GameTree): string {
  const reduced = hasPerfectRecall(tree);
  if (whyNoTable(tree, reduced) !== null) return '';
  const table = payoffTable(tree, reduced, noProgress);
  const dominated = tree.players.map((_, player) => {
    const rows = payoffRows(table, player);
    const found = rows.flatMap((_, strategy) => domination(rows, strategy) ?? []);
    return [found.length, found.filter(({ strictly }) => strictly).length];
  });
  return JSON.stringify([pureEquilibria(table).length, dominated]);
}

function isCountAsHard(tree: GameTree, other: GameTree, { player, reduced }: Count): boolean {
  if (!isAlike(tree.nodes.length, other.nodes.length)) return false;
  const wanted = strategyCount(tree, player, reduced);
  const count = strategyCount(other, player, reduced);
  return count !== wanted && count <= MAX_COUNT_RATIO * wanted && wanted <= MAX_COUNT_RATIO * count;
}

/** How many leaves are cut off. Null if the search does not go through the node that is asked about. */
function cutsIn(open: OpenTree, exercise: SearchExercise): number | null {
  const nodes = searchRecord(open, wholeSearch(exercise))?.nodes ?? [];
  if (nodes.some(({ id, isCut }) => isCut && id === exercise.node)) return null;
  return nodes.filter(({ isLeaf, isCut }) => isLeaf && isCut).length;
}

/** Alpha-beta must cut something off, and about as much as in the original. */
function isSearchAsHard(open: OpenTree, efg: string, exercise: SearchExercise): boolean {
  if (exercise.asks === 'values') return true;
  const cuts = cutsIn(openTree({ name: '', efg }, Infinity, noProgress), exercise) ?? 0;
  return cuts > 0 && isAlike(cutsIn(open, exercise) ?? 0, cuts);
}

/** Trees like the open one, as efg text, on which the exercise is about as hard. */
export function treeVersions(
  open: OpenTree,
  { exercise, count, seed }: TreeParams<'treeVersions'>,
): string[] {
  const { tree, overview, progress } = open;
  if (exercise.kind === 'search') {
    // A copy of a game as a tree has no positions to evaluate, and a large tree is too much to copy.
    if (exercise.settings.depth !== null || tree.nodes.length > MAX_EXERCISE_NODES) return [];
  }
  if (tree.nodes.length > MAX_EXERCISE_NODES)
    throw tooLarge(`An exercise is set on a tree of up to ${MAX_EXERCISE_NODES} nodes.`);
  // The question names one equilibrium, which other payoffs would not have.
  if (exercise.kind === 'credible') return [];
  const original = textOf(tree);
  // The value of a tree is found in the same way whatever its normal form is like.
  const heedsStructure =
    exercise.kind !== 'strategies' &&
    exercise.kind !== 'search' &&
    (overview.matrix || exercise.kind !== 'value');
  const structure = heedsStructure && structureOf(tree);
  const random = seededRandom(seed);

  function draw(): GameTree | null {
    const copy = readEfg(original, tree.title, noProgress);
    if (exercise.kind === 'strategies') {
      const other = withOtherMoves(copy, exercise.player, random);
      return isCountAsHard(tree, other, exercise) ? other : null;
    }
    const other = withOtherPayoffs(copy, random);
    if (exercise.kind === 'search')
      return isSearchAsHard(open, textOf(other), exercise) ? other : null;
    return !heedsStructure || structureOf(other) === structure ? other : null;
  }

  const versions = new Set<string>();
  for (let draws = 0; draws < MAX_TRIED && versions.size < count; draws++) {
    progress('Drawing versions', draws, MAX_TRIED);
    const other = draw();
    if (other) versions.add(textOf(other));
  }
  return [...versions];
}
