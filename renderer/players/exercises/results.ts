// How a student's tries are told, in the row of questions and in the summary.
import { abridge, pluralise } from '../../../shared/core/text';
import { isSearchForm, type Question } from '../../../shared/lessons/lesson';
import { CUT, ENTRY_BREAK } from '../../../shared/lessons/search-questions';
import type { PageQuestion } from '../../../shared/lessons/snapshot';
import type { Try } from './notebook.svelte';

const LONGEST_ANSWER = 120;

/** A question of the page, ready to be put. */
export interface Task extends PageQuestion {
  question: Question;
}

export type Standing = 'untried' | 'wrong' | 'shown' | 'right';

/** So that colour is not all that tells them apart. */
export const SIGNS: Record<Standing, string> = { untried: '', wrong: '×', shown: '?', right: '✓' };

export function standingOf(tries: Try[]): Standing {
  const last = tries.at(-1);
  if (!last) return 'untried';
  if (last.shown) return 'shown';
  return last.right ? 'right' : 'wrong';
}

export function resultWords(tries: Try[]): string {
  const own = tries.filter(({ shown }) => !shown).length;
  const count = pluralise(own, 'try', 'tries');
  switch (standingOf(tries)) {
    case 'untried':
      return 'Not tried';
    case 'wrong':
      return `Not right yet, after ${count}`;
    case 'shown':
      return own === 0 ? 'Answer shown' : `Answer shown, after ${count}`;
    case 'right':
      return own === 1 ? 'Right first time' : `Right in ${count}`;
  }
}

export function scoreWords(all: Try[][]): string {
  const right = all.filter((tries) => standingOf(tries) === 'right');
  const atOnce = right.filter(({ length }) => length === 1);
  const score = `${right.length} of ${all.length} right`;
  return right.length === 0 ? `${score}.` : `${score}, ${atOnce.length} at the first try.`;
}

function answerWords(answer: string, { question: { form }, snapshot }: Task): string {
  if (form === 'move')
    return snapshot.moves?.find((move) => move.answer === answer)?.title ?? answer;
  if (!isSearchForm(form)) return 'choices' in form ? form.choices[answer] : answer;
  const entries = answer.split(ENTRY_BREAK);
  if (!form.entries[0].isSwitch) return entries.map((entry) => entry.trim() || '–').join(', ');
  const cut = entries.flatMap((entry, place) => (entry === CUT ? place + 1 : []));
  if (cut.length === 0) return 'No leaf';
  return `${cut.length === 1 ? 'Leaf' : 'Leaves'} ${cut.join(', ')} from the left`;
}

/** The student's own answers, in order. */
export function answersGiven(tries: Try[], task: Task): string[] {
  const own = tries.filter(({ shown }) => !shown);
  return own.map(({ answer }) => abridge(answerWords(answer, task), LONGEST_ANSWER));
}
