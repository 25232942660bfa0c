// A game of positions that is opened to be searched. It is solved, and only the top of its tree is unfolded.
import { badInput } from '../../core/errors';
import type { Progress } from '../../core/progress';
import { pluralise } from '../../core/text';
import { checkTwoPlayers, childLister, starterOf } from '../../graph/analysis/game-space';
import { usualSide } from '../../graph/analysis/movers';
import { positionOf } from '../../graph/analysis/subgame';
import type { Game } from '../../graph/model/game';
import { moverOf, numberWithMover, withoutMover } from '../../graph/model/with-mover';
import { outcomeAt, solve, type Solution } from '../../graph/solver/solve';
import { unfoldTree } from '../analysis/unfold';
import type { GameTree } from '../model/tree';

export interface SearchedGame {
  solution: Solution;
  /** The state at the tree's root. */
  root: number;
}

/** As many whole levels are unfolded as fit these. */
const UNFOLDED = { nodes: 4000, levels: 40 };

/** Infinity if the whole tree fits. */
function cheapLevels(game: Game, root: number): number {
  const childrenOf = childLister(game);
  let level = childrenOf(root);
  let nodes = 1 + level.length;
  for (let levels = 1; level.length > 0; levels++) {
    for (const state of level) {
      nodes += childrenOf(state).length;
      if (nodes > UNFOLDED.nodes) return levels;
    }
    level = level.flatMap((state) => childrenOf(state));
    if (levels === UNFOLDED.levels && level.length > 0) return levels;
  }
  return Infinity;
}

function stateNamed(solution: Solution, text: string): number {
  const { game } = solution;
  if (text === '') return numberWithMover(game.start, starterOf(game));
  const position = positionOf(solution, text);
  const side = game.turns?.side(position) ?? game.parse(text).mover;
  return numberWithMover(position, side ?? usualSide(solution, position));
}

/** `from` is the position at the root, or empty for the start. */
export function searchGame(
  game: Game,
  from: string,
  words: Pick<GameTree, 'title' | 'comment'>,
  progress: Progress,
): { tree: GameTree; searched: SearchedGame } {
  checkTwoPlayers(game);
  const solution = solve(game, progress);
  const root = stateNamed(solution, from);
  const levels = cheapLevels(game, root);
  const comment = ['Winning counts 1, and losing −1.', words.comment];
  if (from !== '') comment.unshift(`Searched from ${from}.`);
  if (levels < Infinity) comment.push(`Only ${pluralise(levels, 'move')} can be unfolded.`);
  const heading = { ...words, comment: comment.join(' ') };
  const tree = unfoldTree(game, heading, true, progress, {
    root: [withoutMover(root), moverOf(root)],
    levels,
    firstPlayer: starterOf(game),
    outcomeAt: (position) => outcomeAt(solution, position),
  });
  return { tree, searched: { solution, root } };
}

export function requireSearched({ searched }: { searched?: SearchedGame }): SearchedGame {
  if (searched) return searched;
  throw badInput(
    'An evaluation, or a list of errors, needs a game of positions, and this is a tree.',
  );
}
