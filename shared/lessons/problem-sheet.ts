import type { Article } from '../document/article';
import type { Block } from '../document/blocks';
import { joinSentences, type Figure } from '../document/figure';
import type { Worked } from './worked';

/** With more choices than this, a student writes the answer out. */
const MAX_PRINTED_CHOICES = 5;
/** The share of a page's height that a figure may take. */
const FIGURE_SHARE = 0.72;
const BLANK = '______________';
const BLANKS_ACROSS = 2;

/** One version of a set, or the exercises of a lesson. */
export interface QuestionPaper {
  title: string;
  /** Such as “version B”. */
  version?: string;
  instructions: string;
  /** `text` comes before the prompt. */
  questions: (Worked & { text: string[] })[];
}

function paragraphs(text: string): Block[] {
  return text.split(/\s*\n\s*/).filter((line) => line !== '');
}

/** Each names its version, since pages get parted. */
function heading(index: number, { version }: QuestionPaper): Block {
  return { kind: 'subsection', text: `Question ${index + 1}${version ? ` of ${version}` : ''}` };
}

/** A figure that leaves room on its page for the question's words. */
function figureBlock(figure: Figure): Block {
  const layOut: Figure['layOut'] = (room) =>
    figure.layOut(room && { ...room, height: FIGURE_SHARE * room.height });
  return { kind: 'figure', figure: { ...figure, layOut } };
}

/** Blanks stand two to a line, each line with room over it to write in. */
function blanksBlocks(labels: string[]): Block[] {
  const blocks: Block[] = [];
  for (let first = 0; first < labels.length; first += BLANKS_ACROSS) {
    const blanks = labels.slice(first, first + BLANKS_ACROSS).map((label) => `${label}: ${BLANK}`);
    blocks.push({ kind: 'space' }, blanks.join(' and '));
  }
  return blocks;
}

function problem(paper: QuestionPaper, index: number): Block[] {
  const { game, rules, text, prompt, guide, choices, blanks, figure } = paper.questions[index];
  const first = game ? paper.questions.findIndex((each) => each.game === game) : index;
  const gameWords = first < index ? `The game is as in question ${first + 1}.` : rules;
  const lettered = choices.map((choice, place) => `(${'abcde'.charAt(place)}) ${choice}.`);
  const areListed = choices.length > 0 && choices.length <= MAX_PRINTED_CHOICES;
  return [
    heading(index, paper),
    ...[gameWords, ...text, prompt, guide ?? ''].flatMap(paragraphs),
    ...(areListed ? [joinSentences(...lettered)] : []),
    figureBlock(figure),
    ...blanksBlocks(blanks),
    { kind: 'space' },
  ];
}

function solution(paper: QuestionPaper, index: number): Block[] {
  const { name, prompt, guide, answer, reason, keyFigure } = paper.questions[index];
  return [
    heading(index, paper),
    ...paragraphs(`${name}. ${prompt} ${guide ?? ''}`.trim()),
    `Answer: ${answer}.`,
    reason,
    figureBlock(keyFigure),
  ];
}

function titleOf({ title, version }: QuestionPaper, ending: string): string {
  return `${title}${version ? `, ${version}` : ''}${ending}`;
}

/** Each paper starts on a page of its own, under its title. */
function articleOf(
  papers: QuestionPaper[],
  titleEnding: string,
  blocksOf: (paper: QuestionPaper) => Block[],
): Article {
  const blocks = papers.flatMap((paper, index): Block[] =>
    index === 0
      ? blocksOf(paper)
      : [{ kind: 'title', text: titleOf(paper, titleEnding) }, ...blocksOf(paper)],
  );
  return { title: titleOf(papers[0], titleEnding), blocks };
}

function eachQuestion(paper: QuestionPaper, blocksOf: typeof problem): Block[] {
  return paper.questions.map((_, index) => ({ kind: 'together', blocks: blocksOf(paper, index) }));
}

export function problemSheet(papers: QuestionPaper[]): Article {
  return articleOf(papers, '', (paper) => [
    ...paragraphs(paper.instructions),
    ...eachQuestion(paper, problem),
  ]);
}

export function answerKey(papers: QuestionPaper[]): Article {
  return articleOf(papers, ': the key', (paper) => eachQuestion(paper, solution));
}
