import { readExact, type Fraction } from '../core/fraction';
import { formatCount } from '../core/text';
import { markRight, markWrong, type Mark, type Question } from './lesson';

// Reading the numbers that students type.

export const NOT_A_WHOLE_NUMBER = markWrong('The answer is a whole number, in digits.');

export const NOT_A_FRACTION = markWrong('The answer is a number, such as 2, −1/3 or 0.75.');

export function wholeNumber(answer: string): bigint | null {
  const digits = answer.normalize('NFKC').replace(/[\s*]|,(?=\d{3}\b)/g, '');
  return /^\d{1,400}$/.test(digits) ? BigInt(digits) : null;
}

export function exactNumber(answer: string): Fraction | null {
  const number = readExact(answer.normalize('NFKC').replace('⁄', '/').replace(/\s*%$/, 'e-2'));
  return typeof number === 'string' ? null : number;
}

export const ROUNDED: Mark = {
  right: false,
  isRounded: true,
  reason: 'That is rounded. Give the exact value, as a fraction. This does not count as a try.',
};

/** A decimal with fewer places is too rough to show that the value was found. */
const MIN_PLACES = 2;

/** Whether an answer is a decimal or a percentage that rounds a number, or cuts it short. */
export function isRounding(answer: string, number: string): boolean {
  const guess = exactNumber(answer);
  const exact = exactNumber(number);
  const decimal = /^[^\d.]*\d*(?:\.(\d*))?\s*(%?)$/.exec(answer.normalize('NFKC').trim());
  if (!guess || !exact || !decimal || guess.equals(exact) || guess.equals(0)) return false;
  const [, digits = '', percent] = decimal;
  const places = digits.length + (percent === '' ? 0 : 2);
  if (places < MIN_PLACES) return false;
  const error = exact
    .sub(guess)
    .abs()
    .mul(10n ** BigInt(places));
  const isCutShort = guess.abs().lt(exact.abs()) && error.lt(1);
  return isCutShort || error.mul(2).lte(1);
}

/** `mixUps` are other counts that a student may have made, each with what it counts. */
export function countQuestion(
  prompt: string,
  count: string,
  rule: string,
  mixUps: [string, string][] = [],
): Question {
  return {
    prompt,
    form: { hint: 'A whole number' },
    answer: count,
    mark(answer) {
      const guess = wholeNumber(answer);
      if (guess === null) return NOT_A_WHOLE_NUMBER;
      if (guess === BigInt(count)) return markRight(`${rule} That gives ${formatCount(count)}.`);
      const mixUp = mixUps.find(([other]) => other === String(guess))?.[1];
      const fault = mixUp
        ? `That is the number of ${mixUp}.`
        : `That is too ${guess > BigInt(count) ? 'high' : 'low'}.`;
      return markWrong(`${fault} ${rule}`);
    },
  };
}
