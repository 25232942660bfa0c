import { PARTIZAN_SIDES } from '../core/players';
import { abridge, capitalise, formatList } from '../core/text';
import { moveTitle } from '../figure/pictures/move';
import type { SideReport, SumMove, SumReport } from '../values/results';
import { addedUp } from '../values/views/sum-words';
import { markRight, markWrong, shown, type Examiner, type Question } from './lesson';
import { countQuestion } from './number-answers';

/** How a move in a sum is given as an answer. */
export function sumMoveId({ part, index }: SumMove): string {
  return `${part} ${index}`;
}

export function describeSumMove({ part, label }: SumMove, { parts }: SumReport): string {
  return parts.length > 1 ? `in part ${part + 1}, ${label}` : label;
}

/** The same, as it stands alone. */
export function sumMoveTitle(move: SumMove, report: SumReport): string {
  return report.parts.length > 1 ? capitalise(describeSumMove(move, report)) : moveTitle(move);
}

/** A drawing's text is a long list of edges, which says nothing to a reader. */
const LONGEST_NAME = 70;

export function nameOfSum({ text, parts }: SumReport): string {
  if (text.length <= LONGEST_NAME) return text;
  const titles = formatList([...new Set(parts.map(({ title }) => title))]);
  return parts.length === 1 ? `A position of ${titles}` : `A sum of ${titles}`;
}

export function moverIn({ partizan }: SumReport, side: number): string {
  return partizan ? PARTIZAN_SIDES[side] : 'AB'[side];
}

export function sumReportOf(solver: Examiner): Promise<SumReport> {
  const { expression, games } = shown(solver.sum);
  return solver.ask('sum', { expression, games });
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
    rightAnswers: moves.filter(({ wins }) => wins).map((move) => sumMoveTitle(move, report)),
    mark(answer) {
      const move = shown(moves.find((each) => sumMoveId(each) === answer));
      const leaves = `The move “${describeSumMove(move, report)}” makes the sum ${move.total}`;
      return move.wins
        ? markRight(`${partValues(report)} ${leaves}, where ${opponent} moves and loses.`)
        : markWrong(`${leaves}, where ${opponent} has a winning move.`);
    },
  };
}

export function nimSumQuestion({ value }: SumReport): Question {
  return countQuestion(
    'What is this worth? Give its Grundy value.',
    String(value.heap ?? 0),
    'Find each part’s Grundy value, and add those in binary with no carrying.',
  );
}

/** The same question about a sum, whose right answer is explained by the parts' values. */
export function explainedByParts(question: Question, report: SumReport): Question {
  if (report.parts.length < 2) return question;
  return {
    ...question,
    async mark(answer) {
      const mark = await question.mark(answer);
      return mark.right ? { ...mark, reason: `${partValues(report)} ${mark.reason}` } : mark;
    },
  };
}
