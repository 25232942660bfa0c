// What stands beside a search: its counts, the course of Monte Carlo, and where to go on after a change.
import { badInput } from '../../core/errors';
import { Cache, memoize } from '../../core/memoize';
import { leastCounts, type Counts } from '../../search/counts';
import { courseOf, type Course } from '../../search/course';
import { DepthFirstSearch } from '../../search/depth-first';
import type { Tally } from '../../search/monte-carlo';
import { MonteCarloTrace } from '../../search/monte-carlo-trace';
import { orderingOf } from '../../search/ordering';
import type { Algorithm, MoveOrder } from '../../search/settings';
import type { TreeNode } from '../model/tree';
import type { SearchCounts, WorkDone } from '../results';
import type { TreeParams } from './methods';
import type { OpenTree } from './open';
import { drawnSearch } from './search';

const COUNTS_KEPT = 16;

const knownCounts = memoize<OpenTree, Cache<string, SearchCounts>>(() => new Cache(COUNTS_KEPT));

function asText({ nodes, leaves }: Counts): WorkDone {
  return { nodes: String(nodes), leaves: String(leaves) };
}

function countSearches(
  open: OpenTree,
  { settings, folds }: TreeParams<'treeSearchCounts'>,
): SearchCounts {
  const { space, byHand } = drawnSearch(open, settings, folds);
  const count = (algorithm: Algorithm, order: MoveOrder): WorkDone => {
    const ordering = orderingOf(space, order, open.progress, byHand);
    const search = new DepthFirstSearch(space, { ...settings, algorithm }, ordering, open.progress);
    return asText(search.run());
  };
  const minimax = count('minimax', 'given');
  if (open.overview.hasChance) return { minimax, alphaBeta: null };
  const alphaBeta = {
    given: count('alpha-beta', 'given'),
    best: count('alpha-beta', 'best'),
    worst: count('alpha-beta', 'worst'),
    hand: count('alpha-beta', 'hand'),
    least: asText(leastCounts(space, settings, open.progress)),
  };
  return { minimax, alphaBeta };
}

/** The counts cover every order, and what is folded away, so choosing among those does not count again. */
export function searchCounts(open: OpenTree, params: TreeParams<'treeSearchCounts'>): SearchCounts {
  const shared = { ...params.settings, algorithm: null, order: null };
  const key = JSON.stringify([shared, params.folds.root]);
  return knownCounts(open).get(key, () => countSearches(open, params));
}

const courseOfTrace = memoize(({ search }: MonteCarloTrace) => courseOf(search));

/** The whole course of Monte Carlo, and the tallies of the root's moves at one step. */
export function searchCourse(
  open: OpenTree,
  { settings, folds, step }: TreeParams<'treeSearchCourse'>,
): { course: Course; tallies: Tally[] } {
  const { trace } = drawnSearch(open, settings, folds);
  if (!(trace instanceof MonteCarloTrace)) throw badInput('Only Monte Carlo plays rounds.');
  const tallies = trace.rootTalliesAt(Math.min(step, trace.lastStep));
  return { course: courseOfTrace(trace), tallies };
}

/** The step that is most like one of another depth-first search: at the same node or, failing that, the nearest above it. */
export function searchPlace(
  open: OpenTree,
  { settings, folds, kind, node }: TreeParams<'treeSearchPlace'>,
): number {
  const { trace } = drawnSearch(open, settings, folds);
  const steps = 'steps' in trace ? trace.steps : [];
  const alike = steps.findIndex((step) => step.node === node && step.kind === kind);
  if (alike >= 0) return alike;
  for (let at: TreeNode | null = open.tree.nodes.at(node) ?? null; at; at = at.parent) {
    const { id } = at;
    const near = steps.findIndex((step) => step.node === id);
    if (near >= 0) return near;
  }
  return 0;
}
