// How two games differ, in words.
import type { Overview } from '../results';
import { wins } from './verdict';

type Result = Pick<Overview, 'start' | 'sides'>;

function resultOf({ start, sides }: Result, game: string): string {
  return start.winner === null ? `${game} is a draw` : `${wins(sides[start.winner])} ${game}`;
}

/** Whether two games have the same winner from their starts. */
export function winnerChange(first: Result, second: Result): string {
  if (resultOf(first, 'each game') === resultOf(second, 'each game'))
    return `The result is the same: ${resultOf(first, 'each game')}.`;
  const isDrawn = first.start.winner === null || second.start.winner === null;
  const results = `${resultOf(first, 'the first game')}, and ${resultOf(second, 'the second')}`;
  return `The ${isDrawn ? 'result' : 'winner'} changes: ${results}.`;
}

function sentencesOf(text: string): string[] {
  return text.split(/(?<=\.) /);
}

/** Each sentence of some rules, and whether the other rules lack it. */
export function markDifferences(
  rules: string,
  other: string,
): { text: string; differs: boolean }[] {
  const shared = new Set(sentencesOf(other));
  return sentencesOf(rules).map((text) => ({ text, differs: !shared.has(text) }));
}
