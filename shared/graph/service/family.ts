import { copyList } from '../../core/lists';
import type { Progress } from '../../core/progress';
import type { GameChoice } from '../../core/schemas';
import { graphGame } from '../../games/own/game';
import { grundyAt, whyNoGrundy } from '../analysis/grundy';
import type { SolvedFamily } from '../answers';
import type { FamilyRequest } from '../model/family';
import type { Game } from '../model/game';
import type { Members, MoveGraph } from '../model/move-graph';
import { outcomeAt, solve } from '../solver/solve';
import type { GraphParams } from './methods';

export interface FamilyResources {
  progress: Progress;
  loadFamily: (choice: GameChoice, request: FamilyRequest) => Promise<Members>;
}

/** The game with one more position, the start, from which a move leads to each of the members. */
function fromEach(graph: MoveGraph, members: number[], misere: boolean): Game {
  const game = graphGame(graph, misere);
  const start = game.size;
  return {
    ...game,
    start,
    size: start + 1,
    bufferSize: Math.max(game.bufferSize, members.length),
    successors(position, out) {
      if (position !== start) return copyList(graph.moves, position, out);
      out.set(members);
      return members.length;
    },
  };
}

export async function solveFamily(
  { loadFamily, progress }: FamilyResources,
  { choice, ...request }: GraphParams<'family'>,
): Promise<SolvedFamily> {
  const members = await loadFamily(choice, request);
  const { family, last, stop } = members;
  if ('values' in members) {
    const { values } = members;
    return {
      family,
      last,
      stop,
      values,
      outcomes: values.map((value) => (value === 0 ? 'loss' : 'win')),
    };
  }
  const { graph, positions } = members;
  const solution = solve(fromEach(graph, positions, choice.rules.misere === true), progress);
  const outcomes = positions.map((position) => outcomeAt(solution, position));
  const values =
    whyNoGrundy(solution) === null
      ? positions.map((position) => grundyAt(solution, position) ?? 0)
      : null;
  return { family, last, stop, outcomes, values };
}
