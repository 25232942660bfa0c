import {
  predecessorsOf,
  successorsWhere,
  type MoveFilter,
  type StateGraph,
} from '../solver/explore';
import { PositionSet } from '../solver/position-set';
import { firstRanked } from './ranking';

/** Positions, each one move after the last. */
export type Line = number[];

/**
 * Lines that tie: all the ways from one of `starts` along `next` until it gives nothing. They are
 * equally long, and a position is always the same number of moves along them.
 */
export interface TiedLines {
  graph: StateGraph;
  starts: number[];
  next: (position: number) => number[];
}

const PIECE_LENGTH = 8192;

/** Collects a line in pieces, since one array that grew to millions would leave twice its size as garbage. */
class LineBuilder {
  private readonly fullPieces: Line[] = [];
  private piece: Line = [];

  constructor(private readonly graph: StateGraph) {}

  add(position: number): void {
    this.piece.push(position);
    if (this.piece.length < PIECE_LENGTH) return;
    this.fullPieces.push(this.piece);
    this.piece = [];
    this.graph.progress('Tracing lines', this.fullPieces.length * PIECE_LENGTH, null);
  }

  finish(): Line {
    const empty: Line = [];
    return empty.concat(...this.fullPieces, this.piece);
  }
}

/** The line that wins every tie-break; empty if there is none. */
export function firstLine({ graph, starts, next }: TiedLines): Line {
  const line = new LineBuilder(graph);
  let choices = starts;
  while (choices.length > 0) {
    const position = firstRanked(graph, choices);
    line.add(position);
    choices = next(position);
  }
  return line.finish();
}

/**
 * The shortest lines to any of `targets`. `rank` is 1 at the source, one more for each move from
 * it and 0 where unknown, and the targets share the lowest rank that any target has.
 */
export function shortestLinesTo(
  graph: StateGraph,
  targets: number[],
  rank: (position: number) => number,
  isAllowed: MoveFilter = () => true,
): TiedLines {
  const advances: MoveFilter = (from, to) =>
    rank(from) > 0 && rank(to) === rank(from) + 1 && isAllowed(from, to);
  const onTheWay = new PositionSet(graph.game.size, [targets]);
  const waiting = [...new Set(targets)];
  const starts: number[] = [];
  let done = 0;
  for (let position = waiting.pop(); position !== undefined; position = waiting.pop()) {
    done++;
    if (done % 1024 === 0) graph.progress('Tracing lines', done, null);
    if (rank(position) === 1) starts.push(position);
    for (const previous of predecessorsOf(graph, position)) {
      if (onTheWay.has(previous) || !advances(previous, position)) continue;
      onTheWay.add(previous);
      waiting.push(previous);
    }
  }
  const staysOnTheWay: MoveFilter = (from, to) => onTheWay.has(to) && advances(from, to);
  return { graph, starts, next: (from) => successorsWhere(graph, from, staysOnTheWay) };
}

/** The shortest lines from the start to the nearest of `targets`. */
export function shortestFromStart(graph: StateGraph, targets: number[] | Uint32Array): TiedLines {
  const { generation } = graph;
  let nearest = Infinity;
  for (const target of targets) nearest = Math.min(nearest, generation[target]);
  const tied = [...targets.filter((target) => generation[target] === nearest)];
  return shortestLinesTo(graph, tied, (position) => generation[position]);
}

/** Follows `next`, by the tie-breaks, until it gives nothing or a position comes a second time. */
export function lineUntilRepeat(
  graph: StateGraph,
  from: number,
  next: (position: number) => number[],
): Line {
  const seen = new PositionSet(graph.game.size);
  const line = new LineBuilder(graph);
  line.add(from);
  let position = from;
  while (!seen.has(position)) {
    seen.add(position);
    const choices = next(position);
    if (choices.length === 0) break;
    position = firstRanked(graph, choices);
    line.add(position);
  }
  return line.finish();
}

export function repeats(line: Line): boolean {
  return line.indexOf(line[line.length - 1]) < line.length - 1;
}
