import { badInput } from '../../core/errors';
import { memoize } from '../../core/memoize';
import { graphGame, ownExpression } from '../../games/own/game';
import { namesOf } from '../../games/own/names';
import { grundyAt, whyNoGrundy } from '../../graph/analysis/grundy';
import type { MoveGraph } from '../../graph/model/move-graph';
import { isReached } from '../../graph/solver/explore';
import { solve, type Solution } from '../../graph/solver/solve';
import type { Algebra } from '../algebra/algebra';
import type { Notation, Summand } from '../model/summand';

const lent = memoize<Algebra, { graph?: MoveGraph; solution?: Solution }>(() => ({}));

/** Says which game `own(…)` stands for, in the expressions that this algebra reads. */
export function lendOwn(algebra: Algebra, graph: MoveGraph | undefined): Algebra {
  if (lent(algebra).graph !== graph) Object.assign(lent(algebra), { graph, solution: undefined });
  return algebra;
}

function partAt(graph: MoveGraph, solution: Solution, position: number, algebra: Algebra): Summand {
  const { game, order, moveCount } = solution;
  return {
    title: graph.title,
    impartial: true,
    text: () => ownExpression(graph, position),
    short: () => game.format(position),
    value: () => algebra.nimber(grundyAt(solution, position) ?? 0),
    moves: (side) =>
      game
        .moves(position, side)
        .map((move) => ({ ...move, to: partAt(graph, solution, move.to, algebra) })),
    picture: () => game.picture(position, 0),
    size: () => ({ positions: order.length, degree: moveCount / order.length }),
  };
}

/** A position of the user's own game, by its text or its number. Empty brackets are its start. */
export const OWN_NOTATION: Notation = {
  name: 'own',
  title: 'Your own game',
  example: '',
  read(text, algebra) {
    const held = lent(algebra);
    const { graph } = held;
    if (!graph) {
      throw badInput(
        'own(…) stands for a game of your own, and none has been given. In the window, open it and use “Add to the sum”; on the command line, use --own FILE.',
      );
    }
    const solution = (held.solution ??= solve(graphGame(graph, false), algebra.progress));
    const why = whyNoGrundy(solution);
    if (why !== null) throw badInput(`${graph.title} cannot be part of a sum. ${why}`);
    const numbered = /^\s*#(\d+)\s*$/.exec(text);
    const named = (): number | undefined => namesOf(graph).near(text) ?? namesOf(graph).find(text);
    const position = text.trim() === '' ? graph.start : numbered ? Number(numbered[1]) : named();
    if (position === undefined || !isReached(solution, position))
      return `${graph.title} reaches no such position`;
    return partAt(graph, solution, position, algebra);
  },
};
