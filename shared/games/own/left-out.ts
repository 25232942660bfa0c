import { quote } from '../../core/errors';
import { lengthOf } from '../../core/lists';
import { abridge, formatCount, formatList, pluralise } from '../../core/text';
import type { Warning } from '../../core/warning';
import { withNoWayIn, type MoveGraph } from '../../graph/model/move-graph';
import { namesOf } from './names';

const MAX_NAMED = 3;
/** Each costs a search of the whole graph. */
const MAX_STARTS_TRIED = 8;
const LONGEST_BUTTON_NAME = 24;

/** Marks what `start` reaches that is not marked yet, and returns how many positions that is. */
function markReached({ moves }: MoveGraph, start: number, marked: Uint8Array): number {
  const queue = [start];
  marked[start] = 1;
  for (const position of queue) {
    for (let move = moves.first[position]; move < moves.first[position + 1]; move++) {
      const to = moves.values[move];
      if (marked[to] === 0) queue.push(to);
      marked[to] = 1;
    }
  }
  return queue.length;
}

/** Searches from each position not yet met. If any position reaches all, the last of those does. */
function lastRoot(graph: MoveGraph, leftOut: number[], reached: Uint8Array): number {
  const marked = reached.slice();
  let root = leftOut[0];
  for (const position of leftOut) {
    if (marked[position] === 1 || lengthOf(graph.moves, position) === 0) continue;
    root = position;
    markReached(graph, position, marked);
  }
  return root;
}

function furthestReaching(graph: MoveGraph, starts: number[]): { start: number; count: number } {
  let best = { start: starts[0], count: 0 };
  for (const start of starts) {
    const count = markReached(graph, start, new Uint8Array(graph.keys.length));
    if (count > best.count) best = { start, count };
  }
  return best;
}

/** Says what the start of a file's graph never reaches, and offers another. Null if it reaches all. */
export function leftOutWarning(graph: MoveGraph): Warning | null {
  const size = graph.keys.length;
  const reached = new Uint8Array(size);
  const count = markReached(graph, graph.start, reached);
  if (count === size) return null;

  const { texts } = namesOf(graph);
  const leftOut = [...reached.keys()].filter((position) => reached[position] === 0);
  const named = leftOut.slice(0, MAX_NAMED).map((position) => quote(texts[position]));
  if (leftOut.length > MAX_NAMED) named.push(pluralise(leftOut.length - MAX_NAMED, 'other'));
  const finding = `${graph.title}: play starts at ${quote(texts[graph.start])}, which reaches ${formatCount(count)} of the ${formatCount(size)} positions, and leaves out ${formatList(named)}.`;

  const sources = withNoWayIn(graph).filter(
    (position) => reached[position] === 0 && lengthOf(graph.moves, position) > 0,
  );
  const starts =
    sources.length > 0 ? sources.slice(0, MAX_STARTS_TRIED) : [lastRoot(graph, leftOut, reached)];
  const best = furthestReaching(graph, starts);
  if (sources.length === 0 && best.count <= count) return { message: finding };

  const from = texts[best.start];
  const reach = best.count === size ? 'them all' : formatCount(best.count);
  const offer =
    sources.length > 0
      ? `No move leads to ${quote(from)}, which reaches ${reach}.`
      : `${quote(from)} reaches ${reach}.`;
  return {
    message: `${finding} ${offer}`,
    remedy: { label: `Solve from ${abridge(from, LONGEST_BUTTON_NAME)}`, from },
  };
}
