import { readExact, type Fraction } from '../core/fraction';
import { formatCount } from '../core/text';
import { markRight, markWrong, type Question } from './lesson';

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
