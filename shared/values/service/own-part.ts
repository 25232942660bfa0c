import { badInput, Misreading } from '../../core/errors';
import { memoize } from '../../core/memoize';
import { otherSide } from '../../core/players';
import type { Warning } from '../../core/warning';
import { graphGame, ownExpression } from '../../games/own/game';
import {
  countOwnMoves,
  LOOPY,
  ownValue,
  sideGames,
  topologicalOrder,
} from '../../games/own/partizan';
import { ownNamesIn } from '../model/expression';
import { valuePart } from '../model/parts';
import { grundyAt, whyNoGrundy } from '../../graph/analysis/grundy';
import type { Game } from '../../graph/model/game';
import type { MoveGraph } from '../../graph/model/move-graph';
import { isReached } from '../../graph/solver/explore';
import { solve, type Solution } from '../../graph/solver/solve';
import type { Algebra } from '../algebra/algebra';
import type { Notation, Summand } from '../model/summand';
import { beyondExpression, positionNamed } from './own-beyond';
import { heapsPart } from './own-heaps';

/** The graphs of the user's own games, by their names in an expression: `own`, `own2` and so on. */
export type OwnGraphs = Partial<Record<string, MoveGraph>>;

/** Where a sum's games could be read another way, each under its name. That is done in Games, so there is no remedy. */
export function ownWarnings(graphs: OwnGraphs = {}): Warning[] {
  return Object.entries(graphs).flatMap(([name, graph]) =>
    (graph?.warnings ?? [])
      .filter(({ remedy }) => remedy !== undefined && 'read' in remedy)
      .map(({ message }) => ({ message: `${name}: ${message}` })),
  );
}

/** Of one graph's solutions, each from another start. */
const MAX_KEPT = 4;

/** A graph, and how an expression names each of its positions. */
interface OwnGame {
  graph: MoveGraph;
  textOf(position: number): string;
}

const solutions = memoize<MoveGraph, Solution[]>(() => []);

/** A solution that reaches the position: one that is at hand, or else one that starts there. */
function solutionAt(graph: MoveGraph, start: number, algebra: Algebra): Solution {
  const kept = solutions(graph);
  const known = kept.find((each) => isReached(each, start) && whyNoGrundy(each) === null);
  if (known) return known;
  const solution = solve({ ...graphGame(graph, false), start }, algebra.progress);
  const why = whyNoGrundy(solution);
  if (why !== null) throw badInput(`${graph.title} cannot be part of a sum. ${why}`);
  kept.unshift(solution);
  kept.splice(MAX_KEPT);
  return solution;
}

/** A sum's position is its parts joined by +, so a part's own plus signs go in brackets. */
function shortText(game: Game, position: number): string {
  const text = game.format(position);
  if (/[(){}]/.test(text.replace(/\([^(){}]*\)|\{[^(){}]*\}/g, ''))) return `#${position}`;
  return text.includes('+') ? `(${text})` : text;
}

function partAt(own: OwnGame, solution: Solution, position: number, algebra: Algebra): Summand {
  const { game, order, moveCount } = solution;
  return {
    title: own.graph.title,
    impartial: true,
    text: () => own.textOf(position),
    short: () => shortText(game, position),
    value: () => algebra.nimber(grundyAt(solution, position) ?? 0),
    moves: (side) =>
      game
        .moves(position, side)
        .map((move) => ({ ...move, to: partAt(own, solution, move.to, algebra) })),
    picture: () => game.picture(position, 0),
    size: () => ({ positions: order.length, degree: moveCount / order.length }),
  };
}

/** Gives the parts of a game between Left and Right. In a negated one, each has the other's moves. */
function partizanParts(
  own: OwnGame,
  algebra: Algebra,
): (position: number, negated: boolean) => Summand {
  const { graph } = own;
  if (!topologicalOrder(graph)) throw badInput(`${graph.title} cannot be part of a sum. ${LOOPY}`);
  const games = sideGames(graph, false);
  const positions = graph.keys.length;
  return function partOf(position, negated): Summand {
    return {
      title: graph.title,
      impartial: false,
      text: () => `${negated ? '-' : ''}${own.textOf(position)}`,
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

function ownPart(own: OwnGame, position: number, algebra: Algebra): Summand {
  if (own.graph.partizan) return partizanParts(own, algebra)(position, false);
  return partAt(own, solutionAt(own.graph, position, algebra), position, algebra);
}

/** A position that the start does not reach. The rules must have been run from it. */
function partBeyond(name: string, graph: MoveGraph, text: string, algebra: Algebra): Summand {
  const key = graph.beyond?.keys.get(text);
  if (!graph.beyond || key === undefined)
    throw new Misreading(`${graph.title} has no such position`);
  const { play } = graph.beyond;
  const textOf = (each: string): string => beyondExpression(graph, each, name);
  if (play instanceof Map)
    return heapsPart({ title: graph.title, moves: play, textOf }, key, algebra);
  const own = { graph: play, textOf: (position: number) => textOf(play.keys[position]) };
  return ownPart(own, play.keys.indexOf(key), algebra);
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
    const position = positionNamed(graph, text) ?? Infinity;
    if (position >= graph.keys.length) return partBeyond(name, graph, text, algebra);
    const own = { graph, textOf: (each: number) => ownExpression(graph, each, name) };
    return ownPart(own, position, algebra);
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
