import type { PlainBlock, Explanation } from '../../document/blocks';
import { binaryExpansion, signsOf, written } from '../algebra/birthdays';
import { numberBirthday, type Dyadic } from '../algebra/dyadic';
import { abridge, formatCount } from '../../core/text';
import { showNumber } from '../../figure/birthday-tree';

const LONGEST_STALK = 60;

function short(number: Dyadic): string {
  return abridge(showNumber(number), 40);
}

/** A number's binary digits, and its stalk if that is short. */
export function numberWords(number: Dyadic): string {
  const day = numberBirthday(number);
  const stalk =
    day > 0n && day <= LONGEST_STALK ? ` Its Hackenbush stalk is ${signsOf(number)}.` : '';
  return `In binary, ${short(number)} is ${abridge(binaryExpansion(number), 200)}.${stalk}`;
}

/** Why a game with these best options is this number. They are its own, or else its `canonical` form's. */
export function simplicity(
  number: Dyadic,
  [low, high]: (Dyadic | null)[],
  canonical: string | null,
): Explanation {
  const limits = [low && `above ${short(low)}`, high && `below ${short(high)}`].filter(Boolean);
  const best = (name: string, option: Dyadic | null): string =>
    option ? `${name}’s best option is ${short(option)}` : `${name} has no option`;
  const range =
    limits.length > 0 ? `the oldest number ${limits.join(' and ')}` : 'the oldest number of all';
  const preface =
    canonical === null
      ? ''
      : `The rule is for options that are all numbers, so take the canonical form, ${canonical}. There, `;
  const blocks: PlainBlock[] = [
    `${preface}${best('Left', low)}, and ${best('Right', high)}. So the game is ${range}: ${short(number)}, born on day ${abridge(formatCount(numberBirthday(number)))}.`,
    {
      kind: 'birthdays',
      name: 'The birthday tree',
      number: written(number),
      between: [low, high].map((each) => each && written(each)),
    },
    numberWords(number),
  ];
  return { title: 'The simplicity rule', blocks };
}
