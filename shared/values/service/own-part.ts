import { badInput } from '../../core/errors';
import { memoize } from '../../core/memoize';
import { otherSide } from '../../core/players';
import { graphGame, ownExpression } from '../../games/own/game';
import { namesOf } from '../../games/own/names';
import {
  countOwnMoves,
  LOOPY,
  ownValue,
  sideGames,
  topologicalOrder,
} from '../../games/own/partizan';
import { ownNamesIn } from '../../games/sums/expression';
import { valuePart } from '../../games/sums/parts';
import { grundyAt, whyNoGrundy } from '../../graph/analysis/grundy';
import type { Game } from '../../graph/model/game';
import type { MoveGraph } from '../../graph/model/move-graph';
import { isReached } from '../../graph/solver/explore';
import { solve, type Solution } from '../../graph/solver/solve';
import type { Algebra } from '../algebra/algebra';
import type { Notation, Summand } from '../model/summand';

/** The graphs of the user's own games, by their names in an expression: `own`, `own2` and so on. */
export type OwnGraphs = Partial<Record<string, MoveGraph>>;

interface OwnGame {
  name: string;
  graph: MoveGraph;
  solution: Solution;
}

const solutions = memoize<MoveGraph, { solution?: Solution }>(() => ({}));

function solveOwn(name: string, graph: MoveGraph, algebra: Algebra): OwnGame {
  const kept = solutions(graph);
  kept.solution ??= solve(graphGame(graph, false), algebra.progress);
  const why = whyNoGrundy(kept.solution);
  if (why !== null) throw badInput(`${graph.title} cannot be part of a sum. ${why}`);
  return { name, graph, solution: kept.solution };
}

/** A sum's position is its parts joined by +, so a part's own plus signs go in brackets. */
function shortText(game: Game, position: number): string {
  const text = game.format(position);
  if (/[(){}]/.test(text.replace(/\([^(){}]*\)|\{[^(){}]*\}/g, ''))) return `#${position}`;
  return text.includes('+') ? `(${text})` : text;
}

function partAt(own: OwnGame, position: number, algebra: Algebra): Summand {
  const { name, graph, solution } = own;
  const { game, order, moveCount } = solution;
  return {
    title: graph.title,
    impartial: true,
    text: () => ownExpression(graph, position, name),
    short: () => shortText(game, position),
    value: () => algebra.nimber(grundyAt(solution, position) ?? 0),
    moves: (side) =>
      game.moves(position, side).map((move) => ({ ...move, to: partAt(own, move.to, algebra) })),
    picture: () => game.picture(position, 0),
    size: () => ({ positions: order.length, degree: moveCount / order.length }),
  };
}

/** Gives the parts of a game between Left and Right. In a negated one, each has the other's moves. */
function partizanParts(
  name: string,
  graph: MoveGraph,
  algebra: Algebra,
): (position: number, negated: boolean) => Summand {
  if (!topologicalOrder(graph)) throw badInput(`${graph.title} cannot be part of a sum. ${LOOPY}`);
  const games = sideGames(graph, false);
  const positions = graph.keys.length;
  return function partOf(position, negated): Summand {
    return {
      title: graph.title,
      impartial: false,
      text: () => `${negated ? '-' : ''}${ownExpression(graph, position, name)}`,
      short: () => shortText(games[0], position),
      value() {
        const value = ownValue(graph, position, algebra);
        return negated ? algebra.negate(value) : value;
      },
      negative: () => partOf(position, !negated),
      moves(side) {
        const mover = negated ? otherSide(side) : side;
        const moves = games[mover].moves(position, mover);
        return moves.map((move) => ({ ...move, to: partOf(move.to, negated) }));
      },
      picture: () => games[0].picture(position, 0),
      size: () => ({ positions, degree: countOwnMoves(graph) / positions / 2 }),
    };
  };
}

/** A position by its text, or by its number after a #. No text at all is the start. */
function readPosition(graph: MoveGraph, text: string): number | undefined {
  if (text.trim() === '') return graph.start;
  const numbered = /^\s*#(\d+)\s*$/.exec(text);
  if (numbered) return Number(numbered[1]);
  return namesOf(graph).near(text) ?? namesOf(graph).find(text);
}

function ownNotation(name: string, read: Notation['read']): Notation {
  return { name, title: 'Your own game', example: '', read };
}

function readOwn(name: string, graph: MoveGraph | undefined): Notation['read'] {
  return (text, algebra) => {
    if (!graph) {
      const onCommandLine = name === 'own' ? '; on the command line, use --own FILE' : '';
      throw badInput(
        `${name}(…) stands for a game of your own, and none has been given. In the window, open it and use “Add to the sum”${onCommandLine}.`,
      );
    }
    const position = readPosition(graph, text) ?? Infinity;
    const unreached = `${graph.title} reaches no such position from its start`;
    if (graph.partizan) {
      const partOf = partizanParts(name, graph, algebra);
      return position < graph.keys.length ? partOf(position, false) : unreached;
    }
    const own = solveOwn(name, graph, algebra);
    const isKnown = position < graph.keys.length && isReached(own.solution, position);
    return isKnown ? partAt(own, position, algebra) : unreached;
  };
}

/** The notations for the user's games in an expression. `own` is always one, so that help names it. */
export function ownNotations(expression: string, graphs: OwnGraphs): Notation[] {
  const names = new Set(['own', ...ownNamesIn(expression)]);
  return Array.from(names, (name) => ownNotation(name, readOwn(name, graphs[name])));
}

/** Reads each of the user's games as 0, for when all that matters is that they are impartial. */
export function ownStandIns(expression: string): Notation[] {
  return ownNamesIn(expression).map((name) =>
    ownNotation(name, (_, algebra) => valuePart(algebra.zero, algebra)),
  );
}
