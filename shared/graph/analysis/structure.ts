import type { Outcome } from '../../core/players';
import { PROGRESS_MASK } from '../../core/progress';
import { successorsOf } from '../solver/explore';
import { reportedOutcome, type Solution } from '../solver/solve';
import { finitePlay } from './finite';

/** The positions of each outcome, for each value of a column. */
export function histogram(
  solution: Solution,
  positions: Uint32Array,
  column: ArrayLike<number>,
): Record<Outcome, number>[] {
  const bins: Record<Outcome, number>[] = [];
  for (const position of positions) {
    while (bins.length <= column[position]) bins.push({ win: 0, loss: 0, draw: 0 });
    bins[column[position]][reportedOutcome(solution, position)]++;
  }
  return bins;
}

/** The size of the game's tree, counted without unfolding it. The game must have no cycle. */
export function treeSize(solution: Solution): { nodes: bigint; plays: bigint } {
  const { order } = finitePlay(solution);
  const ways = new Map([[solution.game.start, 1n]]);
  let nodes = 0n;
  let plays = 0n;
  for (let index = order.length - 1; index >= 0; index--) {
    if ((index & PROGRESS_MASK) === 0)
      solution.progress('Counting the tree', order.length - index, order.length);
    const count = ways.get(order[index]) ?? 0n;
    const moves = successorsOf(solution, order[index]);
    ways.delete(order[index]);
    nodes += count;
    if (moves.length === 0) plays += count;
    for (const to of moves) ways.set(to, (ways.get(to) ?? 0n) + count);
  }
  return { nodes, plays };
}

/** How many positions are in the largest set that all reach each other. Tarjan's algorithm. */
export function largestComponent(solution: Solution): number {
  const { game } = solution;
  const DONE = 0xffffffff;
  // The lowest visit number known to be reachable; 0 before the visit.
  const low = new Uint32Array(game.size);
  const buffer = new Uint32Array(solution.bufferSize);
  const open: number[] = [];
  // Three entries for each position on the path: itself, its visit number, and its moves tried.
  const path: number[] = [];
  let visits = 0;
  let largest = 0;
  const visit = (position: number): void => {
    if ((visits & PROGRESS_MASK) === 0)
      solution.progress('Finding the cycles', visits, solution.order.length);
    visits++;
    low[position] = visits;
    open.push(position);
    path.push(position, visits, 0);
  };
  visit(game.start);
  while (path.length > 0) {
    const top = path.length - 3;
    const position = path[top];
    const count = game.successors(position, buffer);
    let tried = path[top + 2];
    for (; tried < count && low[buffer[tried]] !== 0; tried++) {
      low[position] = Math.min(low[position], low[buffer[tried]]);
    }
    path[top + 2] = tried;
    if (tried < count) {
      visit(buffer[tried]);
      continue;
    }
    if (low[position] === path[top + 1]) {
      const component = open.splice(open.lastIndexOf(position));
      for (const member of component) low[member] = DONE;
      largest = Math.max(largest, component.length);
    }
    path.length = top;
  }
  return largest;
}
