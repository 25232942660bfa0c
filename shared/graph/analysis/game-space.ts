// A solved game as a search sees it. A state is a position together with the side to move.
import { badInput } from '../../core/errors';
import { NOUGHT, ONE } from '../../core/fraction';
import { memoize } from '../../core/memoize';
import { opposite, type Outcome, type Side } from '../../core/players';
import type { Move } from '../../figure/pictures/move';
import { scoreOf, showScore, type Score } from '../../search/score';
import type { SearchSpace } from '../../search/space';
import { sideAfter, type Game } from '../model/game';
import { moverOf, numberWithMover, withoutMover } from '../model/with-mover';
import { outcomeAt, type Solution } from '../solver/solve';
import { evaluationOf } from './evaluation';
import { hasCycle } from './finite';

const SCORES: Record<Outcome, Score> = {
  win: { rank: 1, amount: ONE },
  draw: scoreOf(NOUGHT),
  loss: { rank: -1, amount: ONE.neg() },
};

/** The most states whose moves are remembered. */
const MAX_LISTED = 500_000;

/** The side that moves first. In a search it is MAX. */
export function starterOf({ turns, start, first }: Game): Side {
  return turns?.side(start) ?? first;
}

export function checkTwoPlayers({ turns }: Game): void {
  if (turns?.reportsForFirstSide)
    throw badInput('A search needs two players, MAX and MIN, and this game has more.');
}

/** A state's moves, in the order of the board as one reads it: the game's own, unless they are named by cells. */
export function searchedMoves(game: Game, state: number): Move<number>[] {
  const placed = game.moves(withoutMover(state), moverOf(state)).map((move) => {
    const cell = move.verbatim ? null : /^r(\d+)c(\d+)$/.exec(move.action);
    return { move, row: Number(cell?.[1] ?? 0), column: Number(cell?.[2] ?? 0) };
  });
  return placed.sort((a, b) => a.row - b.row || a.column - b.column).map(({ move }) => move);
}

/** Where those moves lead. They are slow to list, so that is remembered. */
export const childLister = memoize((game: Game) => {
  const listed = new Map<number, number[]>();
  return (state: number): readonly number[] => {
    const known = listed.get(state);
    if (known) return known;
    const side = moverOf(state);
    const moves = searchedMoves(game, state);
    const children = moves.map(({ to }) => numberWithMover(to, sideAfter(game, side, to)));
    if (listed.size === MAX_LISTED) listed.clear();
    listed.set(state, children);
    return children;
  };
});

/** `evaluation` is in the language of conditions. */
export function gameSpace(solution: Solution, root: number, evaluation = ''): SearchSpace {
  const { game, degree } = solution;
  const max = starterOf(game);
  const evaluate = evaluationOf(solution, evaluation);
  const isEvaluated = evaluation.trim() !== '';

  function truth(state: number): Score {
    const outcome = outcomeAt(solution, withoutMover(state));
    return SCORES[moverOf(state) === max ? outcome : opposite(outcome)];
  }

  return {
    root,
    role(state) {
      if (degree[withoutMover(state)] === 0) return 'end';
      return moverOf(state) === max ? 'max' : 'min';
    },
    children: childLister(game),
    moveName: (state, move) => searchedMoves(game, state)[move].action,
    chances: () => [],
    chanceTexts: () => [],
    valueAt: truth,
    evaluate(state) {
      const amount = evaluate(withoutMover(state));
      return scoreOf(moverOf(state) === max ? amount : amount.neg());
    },
    truth,
    range: [-1, 1],
    hasCycles: hasCycle(solution),
    show: (score) => showScore(score, isEvaluated),
  };
}
