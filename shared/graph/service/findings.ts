import { LIMITS } from '../../core/limits';
import type { Outcome } from '../../core/players';
import { finitePlay, hasCycle } from '../analysis/finite';
import type { Line } from '../analysis/lines';
import { pathways } from '../analysis/pathways';
import { winRegions } from '../analysis/regions';
import { largestComponent, histogram, treeSize } from '../analysis/structure';
import { trapIndex } from '../analysis/trap-index';
import type { Subgame, Summary } from '../results';
import { endsOf } from '../solver/explore';
import type { Solution } from '../solver/solve';
import {
  DEFAULT_MARKED_TRAPS,
  type Features,
  type Pathway,
  type Pathways,
} from '../drawing/highlights';
import type { GraphParams } from './methods';
import { openSubgame, type OpenGame } from './open';
import { pathwayOf } from './pages';
import { markedTraps } from './traps';
import { canSolveWithMover } from '../analysis/subgame';
import { bestPlayOf } from '../analysis/margins';

/** Past this, the tree and the largest component would hold up the window for many seconds. */
const MAX_SUMMARISED = 2_000_000;
/** In moves. A tree's size can gain a digit with each, so a bounded summary counts none deeper. */
const MAX_COUNTED_DEPTH = 50_000;

/** The first page of each pathway. */
export function pathwaysOf(solution: Solution, limit?: number): Pathways {
  const firstPage = (line: Line): Pathway | null => pathwayOf(solution, line, { limit });
  const { shortest, longest, bestPlay, longestForcedWin } = pathways(solution);
  return {
    shortest: firstPage(shortest),
    longest: firstPage(longest),
    bestPlay: firstPage(bestPlay),
    longestForcedWin: firstPage(longestForcedWin),
  };
}

/** What a drawing of a game highlights, with so many of its traps. */
export function featuresOf(
  { solution, overview }: OpenGame,
  traps = DEFAULT_MARKED_TRAPS,
): Features {
  const pathways = pathwaysOf(solution, LIMITS.linePage);
  return { sides: overview.sides, pathways, ...markedTraps(solution, traps) };
}

export function subgameReport(open: OpenGame, { at, traps }: GraphParams<'subgame'>): Subgame {
  const subgame = openSubgame(open, at);
  return { overview: subgame.overview, features: featuresOf(subgame, traps) };
}

type Bin = Record<Outcome, number>;

/** Merges neighbouring bins, `width` at a time, so that no more than `limit` are left. */
function mergeBins(bins: Bin[], limit = Infinity): { bins: Bin[]; width: number } {
  if (bins.length <= limit) return { bins, width: 1 };
  const width = Math.ceil(bins.length / limit);
  const merged: Bin[] = [];
  for (const [index, bin] of bins.entries()) {
    if (index % width === 0) merged.push({ win: 0, loss: 0, draw: 0 });
    const total = merged[merged.length - 1];
    total.win += bin.win;
    total.loss += bin.loss;
    total.draw += bin.draw;
  }
  return { bins: merged, width };
}

export function summaryOf(solution: Solution, limit?: number): Summary {
  const order = solution.order.all;
  const { decided, distance } = bestPlayOf(solution);
  const traps = trapIndex(solution);
  const cyclic = hasCycle(solution);
  const small = order.length <= MAX_SUMMARISED;
  const tooDeep =
    limit !== undefined && finitePlay(solution).span[solution.game.start] > MAX_COUNTED_DEPTH;
  const size = small && !cyclic && !tooDeep ? treeSize(solution) : null;
  const generations = mergeBins(histogram(solution, order, solution.generation).slice(1), limit);
  const distances = mergeBins(histogram(solution, decided.all, distance), limit);
  return {
    ends: endsOf(solution).length,
    byGeneration: generations.bins,
    generationsPerBin: generations.width,
    byDistance: distances.bins,
    distancesPerBin: distances.width,
    tree: size && { nodes: String(size.nodes), plays: String(size.plays) },
    component: small && cyclic ? largestComponent(solution) : null,
    traps: traps.count,
    drawnTraps: traps.drawn,
    regions: canSolveWithMover(solution) ? winRegions(solution) : null,
  };
}
