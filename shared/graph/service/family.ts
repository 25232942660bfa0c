import { copyList } from '../../core/lists';
import type { Progress } from '../../core/progress';
import type { GameChoice } from '../../core/schemas';
import { graphGame } from '../../games/own/game';
import { grundyAt, whyNoGrundy } from '../analysis/grundy';
import type { SolvedFamily } from '../answers';

import type { Game } from '../model/game';
import type { Members, MoveGraph } from '../model/move-graph';
import { outcomeAt, solve } from '../solver/solve';
import type { GraphParams } from './methods';

export interface FamilyResources {
  progress: Progress;
  loadFamily: (choice: GameChoice, last: number) => Promise<Members>;
}

/** The game with one more position, the start, from which a move leads to each of the first `count`. */
function fromEach(graph: MoveGraph, count: number, misere: boolean): Game {
  const game = graphGame(graph, misere);
  const start = game.size;
  return {
    ...game,
    start,
    size: start + 1,
    bufferSize: Math.max(game.bufferSize, count),
    successors(position, out) {
      if (position !== start) return copyList(graph.moves, position, out);
      for (let member = 0; member < count; member++) out[member] = member;
      return count;
    },
  };
}

export async function solveFamily(
  { loadFamily, progress }: FamilyResources,
  { choice, last }: GraphParams<'family'>,
): Promise<SolvedFamily> {
  const members = await loadFamily(choice, last);
  const { family } = members;
  if ('values' in members) {
    const { values } = members;
    return {
      family,
      last,
      values,
      outcomes: values.map((value) => (value === 0 ? 'loss' : 'win')),
    };
  }
  const length = (last + 1) ** family.axes.length;
  const solution = solve(fromEach(members.graph, length, choice.rules.misere === true), progress);
  const outcomes = Array.from({ length }, (_, member) => outcomeAt(solution, member));
  const values =
    whyNoGrundy(solution) === null
      ? outcomes.map((_, member) => grundyAt(solution, member) ?? 0)
      : null;
  return { family, last, outcomes, values };
}
