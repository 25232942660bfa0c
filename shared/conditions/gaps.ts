// Tells when a claim fails only because something in it has no value.
import { quote } from '../core/errors';
import { formatList } from '../core/text';
import { ConditionError } from './fault';
import type { Test } from './vocabulary';

/** A word or a piece of a condition that may have no value. */
export interface Gap<S> {
  /** As it was typed. */
  text: string;
  /** Of a word: which subjects lack it, as in “draws have none”. */
  reason?: string;
  /** Whether it is read inside `some`, `every` or `count`, and so at the positions that moves lead to. */
  afterMove?: boolean;
  isAt: Test<S>;
}

/** A piece that the claim never came to may be too large to work out. It has a value all the same. */
function lacks<S>({ isAt }: Gap<S>, subject: S): boolean {
  try {
    return isAt(subject);
  } catch (error) {
    if (error instanceof ConditionError) return false;
    throw error;
  }
}

function describe<S>({ text, reason, afterMove }: Gap<S>): string {
  const where = afterMove ? ' after some move' : '';
  return `${quote(text)} has no value${where}${reason === undefined ? '' : ` (${reason})`}`;
}

/** A sentence for the user, if there are failures and each is at a gap. The first gap at each is named. */
export function explainByGaps<S>(
  gaps: readonly Gap<S>[],
  failures: Iterable<S>,
): string | undefined {
  const blamed = new Set<Gap<S>>();
  for (const subject of failures) {
    const gap = gaps.find((each) => lacks(each, subject));
    if (!gap) return undefined;
    blamed.add(gap);
  }
  if (blamed.size === 0) return undefined;
  const causes = formatList(gaps.filter((gap) => blamed.has(gap)).map(describe), 'or');
  return `It fails only where ${causes}, and holds everywhere else.`;
}
