import { dyadic, floor, magnitude, numberBirthday, plus, ZERO, type Dyadic } from './dyadic';

/** A number as JSON can carry it. */
export interface Written {
  numerator: string;
  exponent: number;
}

export function written({ numerator, exponent }: Dyadic): Written {
  return { numerator: String(numerator), exponent };
}

export function unwritten({ numerator, exponent }: Written): Dyadic {
  return dyadic(BigInt(numerator), exponent);
}

/** The two numbers that are born beside this one on the next day, the smaller first. */
export function childrenOf(number: Dyadic): Dyadic[] {
  return [-1n, 1n].map((way) => {
    const outermost = number.exponent === 0 && number.numerator * way >= 0n;
    return plus(number, dyadic(way, outermost ? 0 : number.exponent + 1));
  });
}

/** The nearest older numbers below and above, where there are any. */
export function neighboursOf(number: Dyadic): (Dyadic | null)[] {
  return [-1n, 1n].map((way) =>
    number.exponent === 0 && number.numerator * way >= 0n
      ? null
      : plus(number, dyadic(way, number.exponent)),
  );
}

/** The number up to this many days older on the way back to 0. */
export function ancestorOf(number: Dyadic, days: number): Dyadic {
  let ancestor = number;
  for (let day = 0; day < days; day++) {
    const older = neighboursOf(ancestor).flatMap((each) => each ?? []);
    ancestor = older.sort((a, b) => Number(numberBirthday(b) - numberBirthday(a))).at(0) ?? ZERO;
  }
  return ancestor;
}

function placesOf(number: Dyadic): string {
  const { numerator, exponent } = magnitude(number);
  return exponent === 0 ? '' : numerator.toString(2).padStart(exponent, '0').slice(-exponent);
}

export function binaryExpansion(number: Dyadic): string {
  const places = placesOf(number);
  const sign = number.numerator < 0n ? '−' : '';
  const whole = floor(magnitude(number)).toString(2);
  return places ? `${sign}${whole}.${places}` : `${sign}${whole}`;
}

/** The way down the birthday tree to a number, L for up and R for down. It is its Hackenbush stalk. */
export function signsOf(number: Dyadic): string {
  const own = number.numerator < 0n ? 'R' : 'L';
  const other = number.numerator < 0n ? 'L' : 'R';
  const whole = own.repeat(Number(floor(magnitude(number))));
  if (number.exponent === 0) return whole;
  const digits = Array.from(placesOf(number).slice(0, -1));
  return whole + own + other + digits.map((digit) => (digit === '1' ? own : other)).join('');
}
