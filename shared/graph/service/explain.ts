import { formatCount, pluralise } from '../../core/text';
import { moveTitle } from '../../figure/pictures/move';
import type { Explanation, FramesBlock } from '../../document/blocks';
import type { Picture } from '../../figure/pictures/picture';
import { algebraFor } from '../../values/algebra/algebra';
import { formExplanations } from '../../values/service/calculator';
import { mexExplanation, partExplanations } from '../../values/service/explain';
import { partsOf, sumExplanations } from '../../values/service/sums';
import { needsLoading } from '../model/move-graph';
import type { MoveReport } from '../results';
import { solvedAt } from '../drawing/solved-position';
import { positionVerdict } from '../words/verdict';
import type { SolvedPosition } from '../drawing/drawing';
import type { GraphParams } from './methods';
import type { OpenGame } from './open';
import { movesAt } from './positions';
import { positionOf } from '../analysis/subgame';

const MAX_NAMED = 30;
const MAX_FRAMES = 6;

function framesOf(picture: Picture, moves: MoveReport[]): FramesBlock['frames'] {
  const marks = moves.map(({ gestures }) => gestures.at(0) ?? []);
  // Moves that are single places can share a picture. Any others would run together.
  const canShare =
    picture.kind !== 'heaps' && picture.kind !== 'sum' && marks.every(({ length }) => length === 1);
  if (canShare && moves.length > 1)
    return [{ picture, caption: pluralise(moves.length, 'move'), marked: marks.flat() }];
  return moves
    .slice(0, MAX_FRAMES)
    .map((move, index) => ({ picture, caption: moveTitle(move), marked: marks[index] }));
}

/** “Of 5 moves, 2 leave”. */
function howManyLeave(total: number, good: number): string {
  if (total === 1) return 'The only move leaves';
  const some = good === 1 ? 'one leaves' : `${formatCount(good)} leave`;
  return `Of ${formatCount(total)} moves, ${some}`;
}

/** `good` are the moves that win or, if none does, those that draw. */
function explainGoodMoves(picture: Picture, good: MoveReport[], total: number): Explanation {
  const wins = good[0].result === 'win';
  const verb = wins ? 'win' : 'draw';
  const result = wins ? 'a position that the opponent loses' : 'a draw, and no move wins';
  const sentence = `${howManyLeave(total, good.length)} ${result}`;
  const frames = framesOf(picture, good);
  if (good.length === 1) {
    const title = `The move that ${verb}s`;
    return {
      title,
      blocks: [`${sentence}: ${good[0].to.position}.`, { kind: 'frames', name: title, frames }],
    };
  }

  const title = `The moves that ${verb}`;
  const name = good.length > MAX_NAMED ? `The first ${MAX_NAMED}` : 'What each leaves';
  const table = {
    columns: ['Move', 'Leaves'],
    rows: good.slice(0, MAX_NAMED).map((move) => [moveTitle(move), move.to.position]),
  };
  return {
    title,
    blocks: [
      `${sentence}.`,
      { kind: 'frames', name: title, frames },
      { kind: 'table', name, table },
    ],
  };
}

/** Holds in any game, with values or without. */
function explainOutcome(
  { solution, overview }: OpenGame,
  here: SolvedPosition,
  moves: MoveReport[],
): Explanation {
  if (moves.length === 0) {
    const verdict = positionVerdict(here, overview.sides, true);
    return { title: 'The end', blocks: [`${here.player} has no move. ${verdict}.`] };
  }
  const winning = moves.filter(({ result }) => result === 'win');
  const good = winning.length > 0 ? winning : moves.filter(({ result }) => result === 'draw');
  if (good.length === 0) {
    const all =
      moves.length === 1 ? 'The only move' : `Each of the ${formatCount(moves.length)} moves`;
    return {
      title: 'No move wins',
      blocks: [`${all} leaves a position that the opponent wins, so ${here.player} loses.`],
    };
  }
  const picture = solution.game.picture(positionOf(solution, here.position), here.side);
  return explainGoodMoves(picture, good, moves.length);
}

function explainByTheory(
  { solution, overview }: OpenGame,
  position: number,
  terms: number | null,
): Explanation[] {
  const { game } = solution;
  const algebra = algebraFor(solution.progress);
  if (game.explain) return game.explain(position, algebra, terms);
  // A user's own game has no theory but what holds for all.
  if (!game.expression || needsLoading(overview)) return [];
  const parts = partsOf(game.expression(position), algebra);
  if (parts.length === 1) return partExplanations(parts[0], algebra, terms);
  const form = game.value ? formExplanations(parts, algebra).explanations : [];
  return [...form, ...sumExplanations(parts, algebra)];
}

/** Why a position is won or lost: first as in any game, and then by the game's own theory. */
export function explain(open: OpenGame, { at, terms }: GraphParams<'explain'>): Explanation[] {
  const { solution, overview } = open;
  const position = positionOf(solution, at.position);
  const here = solvedAt(solution, position, at.side);
  const moves = movesAt(solution, position, at.side);
  const explanations = [explainOutcome(open, here, moves)];
  if (overview.noValues !== null)
    explanations.push({
      title: overview.partizan ? 'No value' : 'No Grundy value',
      blocks: [overview.noValues],
    });
  if (here.grundy !== null) {
    const options = moves.map(({ to }) => to);
    explanations.push(mexExplanation(here.grundy, options));
  }
  return [...explanations, ...explainByTheory(open, position, terms)];
}
