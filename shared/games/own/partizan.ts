import { lengthOf, type Lists } from '../../core/lists';
import { memoize } from '../../core/memoize';
import type { Game } from '../../graph/model/game';
import type { MoveGraph } from '../../graph/model/move-graph';
import { partizanGame } from '../../graph/model/with-mover';
import type { Algebra } from '../../values/algebra/algebra';
import type { Value } from '../../values/algebra/value';
import { MISERE_HAS_NO_SUMS } from '../sums/product';
import { graphGame } from './game';

// A user's rules in which Left and Right have moves of their own.

export const LOOPY =
  'Values hold only where play must end, even if one player moves twice running. Here a position can come round again.';

/** The graph once with Left's moves, and once with Right's. */
const sideGraphs = memoize((graph: MoveGraph): MoveGraph[] => [
  graph,
  { ...graph, ...graph.partizan?.right },
]);

function successorsIn({ first, values }: Lists, position: number): Uint32Array {
  return values.subarray(first[position], first[position + 1]);
}

/** Every position, each after all that lead to it, by Kahn's algorithm. Null if there is a cycle. */
export const topologicalOrder = memoize((graph: MoveGraph): number[] | null => {
  const lists = sideGraphs(graph).map(({ moves }) => moves);
  const waysIn = new Uint32Array(graph.keys.length);
  for (const { values } of lists) for (const to of values) waysIn[to]++;
  const order = [...waysIn.keys()].filter((position) => waysIn[position] === 0);
  for (const position of order)
    for (const moves of lists)
      for (const to of successorsIn(moves, position)) {
        waysIn[to]--;
        if (waysIn[to] === 0) order.push(to);
      }
  return order.length === graph.keys.length ? order : null;
});

const knownValues = memoize<MoveGraph, WeakMap<Algebra, Map<number, Value>>>(() => new WeakMap());

/** Values the positions from the ends up, as far as the one that is wanted. The graph must have no cycle. */
export function ownValue(graph: MoveGraph, wanted: number, algebra: Algebra): Value {
  const order = topologicalOrder(graph) ?? [];
  const known = knownValues(graph).get(algebra) ?? new Map<number, Value>();
  knownValues(graph).set(algebra, known);
  const valueOf = (position: number): Value => known.get(position) ?? algebra.zero;
  while (!known.has(wanted) && known.size < order.length) {
    algebra.progress('Finding values', known.size, order.length);
    const position = order[order.length - 1 - known.size];
    const [left, right] = sideGraphs(graph).map(({ moves }) =>
      Array.from(successorsIn(moves, position), valueOf),
    );
    known.set(position, algebra.game(left, right));
  }
  return valueOf(wanted);
}

/** Left's game and Right's, over the same positions. */
export function sideGames(graph: MoveGraph, misere: boolean): Game[] {
  return sideGraphs(graph).map((each) => graphGame(each, misere));
}

export function countOwnMoves(graph: MoveGraph): number {
  return graph.moves.values.length + (graph.partizan?.right.moves.values.length ?? 0);
}

export function ownPartizanGame(graph: MoveGraph, misere: boolean, algebra: Algebra): Game {
  const games = sideGames(graph, misere);
  const [left, right] = games;
  const lists = sideGraphs(graph).map(({ moves }) => moves);
  const loopy = topologicalOrder(graph) ? undefined : LOOPY;
  const noValues = misere ? MISERE_HAS_NO_SUMS : loopy;
  const valued = { value: (position: number) => ownValue(graph, position, algebra), algebra };
  return partizanGame(
    {
      ...left,
      ...(noValues === undefined ? valued : { expression: undefined }),
      noValues,
      impartial: false,
      first: graph.partizan?.first ?? 0,
      bufferSize: Math.max(left.bufferSize, right.bufferSize),
      moves: (position, mover) =>
        games[mover].moves(position, mover).map((move) => ({
          ...move,
          merit: () => -lengthOf(lists[1 - mover], move.to),
        })),
    },
    right,
  );
}
