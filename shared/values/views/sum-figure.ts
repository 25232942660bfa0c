import { abridge } from '../../core/text';
import type { Explanation } from '../../document/blocks';
import { explanationFigure } from '../../document/explanation-figure';
import { joinSentences, type Figure, type Subject } from '../../document/figure';
import { tableFigure } from '../../document/table-figure';
import type { Equivalence, SumReport } from '../results';
import { CLASS_WORDS, sumVerdict } from './sum-words';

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

/** Two games, and any third that tells them apart. Without the answers, the table is there to be filled in. */
export function equivalenceFigure({ games, witness }: Equivalence, answers: boolean): Figure {
  const names = ['G', 'H'];
  const rowOf = (name: string, { text, value }: Equivalence['games'][0]): string[] => [
    name,
    text,
    answers ? value.shown : '',
    answers ? CLASS_WORDS[value.outcome] : '',
  ];
  const rows = games.map((game, index) => rowOf(names[index], game));
  let title = 'Are G and H equivalent?';
  if (answers)
    title = witness
      ? 'G and H are not equivalent: adding X tells them apart.'
      : 'G and H are equivalent.';
  if (answers && witness)
    rows.push(...witness.sums.map((sum, index) => rowOf(`${names[index]} + X`, sum)));
  const about =
    'Two games are equivalent when either can stand in for the other in any sum, and never change who wins.';
  const table = { columns: ['Game', 'Written out', 'Value', 'Who wins'], rows };
  return tableFigure(
    title,
    joinSentences(about, answers && witness && `X is ${abridge(witness.text, 200)}.`),
    [{ table }],
  );
}
