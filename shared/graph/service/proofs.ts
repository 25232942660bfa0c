import { SIDES, type Side } from '../../core/players';
import { rankedMoves } from '../analysis/ranking';
import { refugeOf, type RefugeStage } from '../analysis/refuge';
import { goalAt, type Goal } from '../analysis/cheat-sheet/arena';
import type { Defence, Proof, ProofMove } from '../answers';
import { turnedBy } from '../model/game';
import type { Solution } from '../solver/solve';
import { solvedAt, textsAt } from '../drawing/solved-position';
import type { PositionRef } from '../drawing/drawing';
import { positionOf } from '../analysis/subgame';
import { withoutScores } from '../analysis/margins';

/** Past these, a proof is only begun: positions of both players, and the opponent's moves. */
const MAX_STAGES = 3000;
const MAX_REPLIES = 1500;

function defenceOf(
  solution: Solution,
  root: Pick<RefugeStage, 'position' | 'mover'>,
  side: Side,
  goal: Goal,
  maxReplies: number,
): Defence {
  const { stages, complete } = refugeOf(solution, root, side, MAX_STAGES);
  const isCutOff = ({ position, next }: RefugeStage): boolean =>
    next.length === 0 && solution.degree[position] > 0;

  function movesAt(
    { position, mover }: RefugeStage,
    symmetry?: number,
  ): (to: RefugeStage) => ProofMove {
    const all = turnedBy(solution.game, symmetry).moves(position, mover);
    const moves = new Map(all.map((move) => [move.to, move]));
    return (to) => {
      const move = moves.get(to.position);
      const way = move?.ways?.[0];
      return {
        label: move?.label ?? '',
        action: move?.action ?? '',
        verbatim: move?.verbatim,
        to: solvedAt(solution, to.position, to.mover),
        symmetry: way?.symmetry,
        leaves: way && textsAt(turnedBy(solution.game, way.symmetry), to.position, to.mover),
      };
    };
  }

  /** A side of several players can move several times running. Each move is named on the board as the last has left it. */
  function answersFrom(first: RefugeStage, last?: ProofMove): ProofMove[] {
    const own = new Set([first]);
    const answers: ProofMove[] = [];
    for (const stage of own) {
      if (stage.mover !== side || stage.next.length === 0) break;
      answers.push(movesAt(stage, (answers.at(-1) ?? last)?.symmetry)(stage.next[0]));
      own.add(stage.next[0]);
    }
    return answers;
  }

  const left = stages.filter(({ mover, next }) => mover !== side && next.length > 0);
  // In a whole proof of a win, every answer then points down the table.
  if (goal === 'win' && complete)
    left.sort((a, b) => solution.distance[b.position] - solution.distance[a.position]);
  const rows: Defence['rows'] = [];
  let listed = 0;
  for (const stage of left) {
    listed += stage.next.length;
    if (listed > maxReplies || stage.next.some(isCutOff)) break;
    const worded = movesAt(stage);
    const best = rankedMoves(solution, stage.position);
    const replies = [...stage.next]
      .sort((a, b) => best.indexOf(a.position) - best.indexOf(b.position))
      .map((to) => {
        const move = worded(to);
        return { move, answers: answersFrom(to, move) };
      });
    rows.push({ solved: solvedAt(solution, stage.position, stage.mover), replies });
  }
  return {
    side,
    goal,
    opening: answersFrom(stages[0]),
    rows,
    complete: complete && rows.length === left.length,
  };
}

/** Why a position has its outcome. */
export function proofOf(whole: Solution, at: PositionRef, maxReplies = MAX_REPLIES): Proof {
  const solution = withoutScores(whole);
  const position = positionOf(solution, at.position);
  const mover = solution.game.turns?.side(position) ?? at.side;
  const defences = SIDES.flatMap((side) => {
    const goal = goalAt(solution, position, mover, side);
    return goal === null ? [] : defenceOf(solution, { position, mover }, side, goal, maxReplies);
  });
  return {
    root: solvedAt(solution, position, mover),
    over: solution.degree[position] === 0,
    scored: whole.game.finalLead !== undefined,
    defences,
  };
}
