// Says how to read the short names on the branches of a game that is searched.
import { memoize } from '../../core/memoize';
import type { Move } from '../../figure/pictures/move';
import { childLister } from '../../graph/analysis/game-space';
import { moverOf, withoutMover } from '../../graph/model/with-mover';
import type { SliceNode } from '../views/tree/slice';
import type { SearchedGame } from './searched-game';

const MOST_EXAMPLES = 2;
/** Examples are taken from the root, and from so many of its children. */
const CHILDREN_TRIED = 8;

/** A digit that is raised or lowered counts too. */
function digitsOf(action: string): Set<string> {
  return new Set(action.normalize('NFKC').match(/\d/g));
}

/** The same for names that differ only in their numbers. */
function formOf(action: string): string {
  return action.replace(/\p{N}+/gu, '0');
}

/** A move of each form near the root. Its numbers differ if they can, to show which is which. */
const examplesOf = memoize(({ solution: { game }, root }: SearchedGame): Move<number>[] => {
  const states = [root, ...childLister(game)(root).slice(0, CHILDREN_TRIED)];
  const examples = new Map<string, Move<number>>();
  for (const move of states.flatMap((state) => game.moves(withoutMover(state), moverOf(state)))) {
    const form = formOf(move.action);
    const known = examples.get(form);
    if (!known || digitsOf(move.action).size > digitsOf(known.action).size)
      examples.set(form, move);
  }
  return [...examples.values()].filter(({ action, label }) => !label.includes(action));
});

export function describeMoveNames(searched: SearchedGame, nodes: readonly SliceNode[]): string[] {
  const drawn = new Set(nodes.map(({ action }) => formOf(action)));
  return examplesOf(searched)
    .filter(({ action }) => drawn.has(formOf(action)))
    .slice(0, MOST_EXAMPLES)
    .map(({ action, label }) => `${action} is “${label}”.`);
}
