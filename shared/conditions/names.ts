// The names that a condition may use, as they are offered, and as a wrong one is refused.
import { quote } from '../core/errors';
import { formatList } from '../core/text';
import { OF_MANY, OF_ONE, PHI } from './arithmetic';
import { ConditionError, type TextSpan } from './fault';
import type { Completion, Vocabulary, Words } from './vocabulary';

export const CONSTANTS: Words<unknown> = {
  phi: { type: 'number', read: () => PHI, about: 'the golden ratio' },
  true: { type: 'truth', read: () => true, about: 'always so' },
  false: { type: 'truth', read: () => false, about: 'never so' },
};

export const OVER_MOVES = new Map([
  ['some', 'whether some move leads to such a position'],
  ['every', 'whether every move leads to such a position'],
  ['count', 'how many moves lead to such a position'],
]);

const OPERATOR_WORDS = {
  and: 'both',
  or: 'one or both',
  not: 'the opposite',
  implies: 'wherever the first holds, so does the second',
  iff: 'both or neither',
  mod: 'the remainder',
};

export function completionsOf<S>({ words, moves }: Vocabulary<S>): Completion[] {
  const offering =
    (takesBrackets: boolean) =>
    (name: string, about: string): Completion => ({ name, about, takesBrackets });
  const plain = offering(false);
  const called = offering(true);
  return [
    ...Object.entries(words).map(([name, { about }]) => plain(name, about)),
    ...(moves ? [...OVER_MOVES].map(([name, about]) => called(name, about)) : []),
    ...[...OF_MANY, ...OF_ONE].map(([name, { about }]) => called(name, about)),
    called('len', 'how many items a list has'),
    plain('phi', CONSTANTS.phi.about),
    ...Object.entries(OPERATOR_WORDS).map(([name, about]) => plain(name, about)),
  ];
}

/** The fault of a name that is no word or, if it is `called`, no function. */
export function unknownName<S>(
  name: string,
  span: TextSpan,
  called: boolean,
  vocabulary: Vocabulary<S>,
): ConditionError {
  const typed = name.toLowerCase();
  const all = completionsOf(vocabulary);
  const same = all.find((each) => each.name.toLowerCase() === typed);
  if (same?.takesBrackets) return new ConditionError(span, `write ${same.name}(…), with brackets.`);
  if (typed in OPERATOR_WORDS && same)
    return new ConditionError(span, `${quote(name)} goes between two things.`);
  if (same) return new ConditionError(span, `${quote(name)} takes no brackets.`);

  const known = called
    ? all.filter(({ takesBrackets }) => takesBrackets).map((each) => each.name)
    : Object.keys(vocabulary.words);
  const alike = typed.length > 2 && known.find((each) => each.startsWith(typed.slice(0, 3)));
  const advice = alike ? `Did you mean ${quote(alike)}?` : `Use ${formatList(known, 'or')}.`;
  return new ConditionError(
    span,
    `there is no ${called ? 'function' : 'word'} ${quote(name)} here. ${advice}`,
  );
}
