import { PARTIZAN_SIDES } from '../core/players';
import { abridge } from '../core/text';
import type { SideReport, SumMove, SumReport } from '../values/results';
import { addedUp } from '../values/views/sum-words';
import { shown, type Question, type Solver } from './lesson';
import { countQuestion } from './number-answers';

/** How a move in a sum is given as an answer. */
export function sumMoveId({ part, index }: SumMove): string {
  return `${part} ${index}`;
}

export function describeSumMove({ part, label }: SumMove, { parts }: SumReport): string {
  return parts.length > 1 ? `in part ${part + 1}, ${label}` : label;
}

export function moverIn({ partizan }: SumReport, side: number): string {
  return partizan ? PARTIZAN_SIDES[side] : 'AB'[side];
}

export function sumReportOf({ sum, ask }: Solver): Promise<SumReport> {
  const { expression, games } = shown(sum);
  return ask('sum', { expression, games });
}

export function movesIn({ sides }: SumReport, side: number): SideReport {
  return sides.at(side) ?? sides[0];
}

function partValues({ parts, value }: SumReport): string {
  if (parts.length < 2) return `It is worth ${value.shown}.`;
  const values = abridge(addedUp(parts.map((part) => part.value.shown)), 200);
  return `The parts are worth ${values} = ${value.shown}.`;
}

export function sumMoveQuestion(report: SumReport, side: number): Question {
  const { moves, best } = movesIn(report, side);
  const mover = moverIn(report, side);
  const opponent = moverIn(report, 1 - side);
  return {
    prompt: `Find a winning move for ${mover}.`,
    form: 'move',
    answer: sumMoveId(shown(best)),
    rightAnswers: moves.filter(({ wins }) => wins).map((move) => describeSumMove(move, report)),
    mark(answer) {
      const move = shown(moves.find((each) => sumMoveId(each) === answer));
      const leaves = `The move “${describeSumMove(move, report)}” makes the sum ${move.total}`;
      return move.wins
        ? {
            right: true,
            reason: `${partValues(report)} ${leaves}, where ${opponent} moves and loses.`,
          }
        : { right: false, reason: `${leaves}, where ${opponent} has a winning move.` };
    },
  };
}

export function nimSumQuestion(report: SumReport): Question {
  const question = countQuestion(
    'What is this worth? Give its Grundy value.',
    String(report.value.heap ?? 0),
    'Find each part’s Grundy value, and add those in binary with no carrying.',
  );
  return {
    ...question,
    async mark(answer) {
      const mark = await question.mark(answer);
      return mark.right ? { ...mark, reason: `${mark.reason} ${partValues(report)}` } : mark;
    },
  };
}
