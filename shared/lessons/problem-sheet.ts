import { paragraphBlock, type Article, type ArticleBlock } from '../document/article';
import type { Worked } from './worked';

/** With more choices than this, a student writes the answer out. */
const MAX_PRINTED_CHOICES = 5;

/** One version of a set, or the exercises of a lesson. */
export interface Paper {
  title: string;
  instructions: string;
  /** `text` comes before the prompt. */
  questions: (Worked & { text: string[] })[];
}

type PaperQuestion = Paper['questions'][number];

function paragraphs(text: string): ArticleBlock[] {
  return text.split(/\s*\n\s*/).flatMap((line) => (line === '' ? [] : paragraphBlock(line)));
}

function heading(index: number): ArticleBlock {
  return { kind: 'subsection', text: `Question ${index + 1}` };
}

function problem(question: PaperQuestion, index: number, all: PaperQuestion[]): ArticleBlock[] {
  const { rules, text, prompt, guide, choices, figure } = question;
  const first = all.findIndex((each) => each.rules === rules);
  const areListed = choices.length > 0 && choices.length <= MAX_PRINTED_CHOICES;
  return [
    heading(index),
    paragraphBlock(first < index ? `The game is as in question ${first + 1}.` : rules),
    { kind: 'figure', figure },
    ...[...text, prompt, guide ?? ''].flatMap(paragraphs),
    ...(areListed ? [paragraphBlock(`Choose one: ${choices.join('; ')}.`)] : []),
    { kind: 'space' },
  ];
}

function solution(question: PaperQuestion, index: number): ArticleBlock[] {
  const { name, prompt, guide, answer, reason, keyFigure } = question;
  return [
    heading(index),
    ...paragraphs(`${name}. ${prompt} ${guide ?? ''}`.trim()),
    paragraphBlock(`Answer: ${answer}.`),
    paragraphBlock(reason),
    { kind: 'figure', figure: keyFigure },
  ];
}

/** Each paper starts on a page of its own, under its title. */
function articleOf(
  papers: Paper[],
  titleOf: (paper: Paper) => string,
  blocksOf: (paper: Paper) => ArticleBlock[],
): Article {
  const blocks = papers.flatMap((paper, index): ArticleBlock[] =>
    index === 0 ? blocksOf(paper) : [{ kind: 'title', text: titleOf(paper) }, ...blocksOf(paper)],
  );
  return { title: titleOf(papers[0]), blocks };
}

export function problemSheet(papers: Paper[]): Article {
  return articleOf(
    papers,
    ({ title }) => title,
    ({ instructions, questions }) => [
      ...paragraphs(instructions),
      ...questions.map((each, index): ArticleBlock => ({
        kind: 'together',
        blocks: problem(each, index, questions),
      })),
    ],
  );
}

export function answerKey(papers: Paper[]): Article {
  return articleOf(
    papers,
    ({ title }) => `${title}: the key`,
    ({ questions }) =>
      questions.map((each, index) => ({ kind: 'together', blocks: solution(each, index) })),
  );
}
