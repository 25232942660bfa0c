import { PROGRESS_MASK } from '../../core/progress';
import { firstLine, type Line, type TiedLines } from './lines';
import { rankPositions } from './ranking';

/**
 * How many lines tie, or `max` if at least that many do. The count can gain a digit with every few
 * moves, so only those of one step along the lines are held at a time.
 */
export function countTies({ graph, starts, next }: TiedLines, max?: bigint): bigint {
  let waysTo = new Map(starts.map((position) => [position, 1n]));
  let total = 0n;
  let done = 0;
  while (waysTo.size > 0) {
    const waysOn = new Map<number, bigint>();
    for (const [position, ways] of waysTo) {
      if ((done & PROGRESS_MASK) === 0) graph.progress('Counting ties', done, null);
      done++;
      if (max !== undefined && ways >= max) return max;
      const moves = next(position);
      if (moves.length === 0) total += ways;
      for (const to of moves) waysOn.set(to, (waysOn.get(to) ?? 0n) + ways);
    }
    waysTo = waysOn;
  }
  return max !== undefined && total > max ? max : total;
}

/** How many lines go on from each position. A count is rounded only when it is past any index. */
function linesFrom({ graph, starts, next }: TiedLines): Map<number, number> {
  const counts = new Map(starts.map((position) => [position, 0]));
  for (const position of counts.keys()) {
    if ((counts.size & PROGRESS_MASK) === 0) graph.progress('Counting ties', counts.size, null);
    for (const to of next(position)) counts.set(to, 0);
  }
  for (const position of [...counts.keys()].reverse()) {
    const onward = next(position).reduce((sum, to) => sum + (counts.get(to) ?? 0), 0);
    counts.set(position, Math.max(1, onward));
  }
  return counts;
}

/** One of the tied lines, in the order of the tie-breaks. Empty if there is no such line. */
export function tiedLineAt(tied: TiedLines, index: number): Line {
  if (index === 0) return firstLine(tied);
  const counts = linesFrom(tied);
  const line: Line = [];
  let toSkip = index;
  let choices = tied.starts;
  while (choices.length > 0) {
    const chosen = rankPositions(tied.graph, choices).find((position) => {
      const count = counts.get(position) ?? 0;
      if (toSkip < count) return true;
      toSkip -= count;
      return false;
    });
    if (chosen === undefined) return [];
    line.push(chosen);
    choices = tied.next(chosen);
  }
  return line;
}
