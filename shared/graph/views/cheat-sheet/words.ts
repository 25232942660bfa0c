import { LIMITS } from '../../../core/limits';
import type { SideNames } from '../../../core/players';
import { capitalise, formatCount, pluralise } from '../../../core/text';
import { moveTitle } from '../../../figure/pictures/move';
import { joinSentences } from '../../../document/figure';
import type { TableData } from '../../../document/table';
import { leftBy } from '../../tables';
import type { CheatSheet } from '../../answers';
import type { Preference } from '../../model/definition';
import type { HabitRule } from '../../schemas';
import { listedWords } from '../../words/symmetry';

/** Null if the game is small enough. */
export function whyNoSheet({
  positions,
  moves,
}: {
  positions: number;
  moves: number;
}): string | null {
  if (positions <= LIMITS.sheetPositions && moves <= LIMITS.sheetMoves) return null;
  const limit = `${formatCount(LIMITS.sheetPositions)} positions and ${formatCount(LIMITS.sheetMoves)} moves`;
  return `This game is too large for a cheat sheet: the limit is ${limit}. Use smaller rules, or solve from a later position.`;
}

/** It is followed by the size of the best sheet so far. */
export function searchPhase(bound: number): string {
  return `No cheat sheet can have fewer than ${pluralise(bound, 'position')}. Best so far`;
}

/** What a game allows that a short rule would pass over. */
export interface Manner {
  movesTwice: boolean;
  losesByMoving: boolean;
}

/** What the player does wherever the sheet says nothing. It must say all that the search relies on. */
export function standingRule(
  habit: HabitRule,
  { movesTwice, losesByMoving }: Manner,
  preferences: readonly Pick<Preference, 'name' | 'label'>[],
): string {
  if ('preferences' in habit) {
    const labels = habit.preferences.map(
      (name) => preferences.find((each) => each.name === name)?.label ?? name,
    );
    return `${capitalise(labels.join('; then ').toLowerCase())}.`;
  }
  if (habit.sight === 1) return 'Win at once if you can, and never lose on your own move.';
  if (habit.sight > 2 || movesTwice)
    return `Look ${habit.sight} moves ahead, your own included. Take the fastest win that you see, and avoid every loss that you see.`;
  return losesByMoving
    ? 'Win at once if you can, or else leave them only moves that lose at once. Never lose on your own move, or let them win on theirs.'
    : 'Win at once if you can, and never let them.';
}

export function sheetTitle({ side, goal }: CheatSheet, sides: SideNames): string {
  if (goal === null) return `${sides[side]} has no cheat sheet`;
  return `How to ${goal === 'win' ? 'win' : 'never lose'} as ${sides[side]}`;
}

/** What follows the standing rule. */
export function sheetInstruction(
  { size, goal, side, entries }: CheatSheet,
  sides: SideNames,
): string {
  if (goal === null) return `With best play ${sides[side]} loses, whatever is remembered.`;
  if (size === 0) return 'Beyond that, play anything. There is nothing to remember.';
  const these = size === 1 ? 'this one position' : `these ${formatCount(size)} positions`;
  return joinSentences(
    `Beyond that, play anything, except at ${these}.`,
    listedWords(entries.map(({ solved }) => solved)),
  );
}

/** How far the sheet can be trusted, and whether a shorter one may exist. */
export function sheetAssurance({ size, bound, goal, entries }: CheatSheet): string {
  if (goal === null) return '';
  const unproved = `It is the shortest that the search found, and is not proved least: none can have fewer than ${pluralise(bound, 'position')}.`;
  return joinSentences(
    `Checked against every reply, it ${goal === 'win' ? 'always wins' : 'never loses'}.`,
    size > 0 && (bound < size ? unproved : 'It is proved least: no shorter sheet holds.'),
    entries.length < size && `Only its first ${formatCount(entries.length)} are shown.`,
  );
}

export function sheetTable({ entries }: CheatSheet): TableData {
  return {
    columns: ['No.', 'When you see', 'Play', 'Which leaves'],
    rows: entries.map(({ solved, move }, index) => [
      index + 1,
      solved.position,
      moveTitle(move),
      leftBy(move).position,
    ]),
  };
}
