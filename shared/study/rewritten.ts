import { quote } from '../core/errors';
import type { StoredGame } from '../core/schemas';
import type { Warning } from '../core/warning';
import type { ExerciseSubject } from './exercise-sets';
import type { ValuesState } from './values-state';

/** Tells of an expression that an older study held in a form that today would be read otherwise. */
export function rewritingOf(expression: string | null, { rewritten }: ValuesState): Warning[] {
  const found = rewritten.find(({ now }) => now === expression);
  if (!found) return [];
  const { was, now } = found;
  return [
    {
      message: `This was saved as ${quote(was)}, which today could be read otherwise. To keep its meaning, it is now written ${quote(now)}.`,
      remedy: { label: 'Read it afresh', expression: was },
    },
  ];
}

/** The expression that the game `sum` is made from. Any other game has none. */
export function expressionOfGame({ game, rules }: Omit<StoredGame, 'from'>): string | null {
  return game === 'sum' && typeof rules.parts === 'string' ? rules.parts : null;
}

export function expressionOfSubject(subject: ExerciseSubject): string | null {
  if ('sum' in subject) return subject.sum;
  if ('game' in subject) return expressionOfGame(subject.game);
  return 'game' in subject.tree ? expressionOfGame(subject.tree) : null;
}
