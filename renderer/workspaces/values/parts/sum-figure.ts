import { abridge } from '../../../../shared/core/text';
import type { Explanation } from '../../../../shared/document/explanation';
import { explanationFigure } from '../../../../shared/document/explanation-figure';
import type { Figure, Subject } from '../../../../shared/document/figure';
import type { SumReport } from '../../../../shared/values/results';
import { sumVerdict } from '../../../../shared/values/views/sum-words';

const LONGEST_TITLE = 70;

export function subjectOf(text: string): Subject {
  const words = 'Move in any one part. Whoever cannot move loses.';
  return {
    game: 'sum',
    title: text.length > LONGEST_TITLE ? 'A sum' : text,
    words: text.length > LONGEST_TITLE ? `${abridge(text, 400)}. ${words}` : words,
    verdict: '',
    reading: '',
    from: null,
  };
}

/** The parts as pictures, with the mover's winning moves ringed, and then the explanations. */
export function sumFigure(report: SumReport, mover: number, explanations: Explanation[]): Figure {
  const { moves } = report.sides.at(mover) ?? report.sides[0];
  const frames = report.parts.map(({ picture, text, value }, index) => ({
    picture,
    caption: `${index + 1}. ${abridge(text, 24)} = ${value.shown}`,
    marked: moves.flatMap(({ part, wins, gestures }) =>
      part === index && wins ? (gestures.at(0) ?? []) : [],
    ),
  }));
  const ringed = frames.some(({ marked }) => marked.length > 0)
    ? ['The rings mark the winning moves.']
    : [];
  const parts: Explanation = {
    title: 'The parts',
    blocks: [{ kind: 'frames', name: 'The parts', frames }, ...ringed],
  };
  const title = `It is worth ${abridge(report.value.shown)}. ${sumVerdict(report.value, !report.partizan)}`;
  return explanationFigure(title, [parts, ...explanations], subjectOf(report.text));
}

/** The parts as pictures, with nothing that tells who wins. */
export function partsFigure({ parts, text }: SumReport): Figure {
  const frames = parts.map((part, index) => ({
    picture: part.picture,
    caption: `${index + 1}. ${abridge(part.text, 36)}`,
    marked: [],
  }));
  return explanationFigure(
    '',
    [{ title: '', blocks: [{ kind: 'frames', name: 'The parts', frames }] }],
    subjectOf(text),
  );
}
