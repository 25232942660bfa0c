/** A whole number over a power of two, in lowest terms. */
export interface Dyadic {
  numerator: bigint;
  exponent: number;
}

export const ZERO: Dyadic = { numerator: 0n, exponent: 0 };

export function dyadic(numerator: bigint, exponent = 0): Dyadic {
  if (numerator === 0n) return ZERO;
  if (exponent === 0 || (numerator & 1n) === 1n) return { numerator, exponent };
  const twos = Math.min(exponent, (numerator & -numerator).toString(2).length - 1);
  return { numerator: numerator >> BigInt(twos), exponent: exponent - twos };
}

function scale({ numerator, exponent }: Dyadic, to: number): bigint {
  return to === exponent ? numerator : numerator << BigInt(to - exponent);
}

export function plus(a: Dyadic, b: Dyadic): Dyadic {
  const exponent = Math.max(a.exponent, b.exponent);
  return dyadic(scale(a, exponent) + scale(b, exponent), exponent);
}

export function negative({ numerator, exponent }: Dyadic): Dyadic {
  return { numerator: -numerator, exponent };
}

/** Below 0 if `a` is the less, as a sort expects. */
export function compareDyadics(a: Dyadic, b: Dyadic): number {
  const exponent = Math.max(a.exponent, b.exponent);
  const first = scale(a, exponent);
  const second = scale(b, exponent);
  if (first < second) return -1;
  return first > second ? 1 : 0;
}

export function floor({ numerator, exponent }: Dyadic): bigint {
  return numerator >> BigInt(exponent);
}

export function magnitude(number: Dyadic): Dyadic {
  return number.numerator < 0n ? negative(number) : number;
}

/** A whole number is born on the day of its size, and each binary place takes one day more. */
export function numberBirthday(number: Dyadic): bigint {
  return floor(magnitude(number)) + BigInt(number.exponent > 0 ? number.exponent + 1 : 0);
}

export interface Bound {
  at: Dyadic;
  included: boolean;
}

/** The oldest number within the bounds, if any is. A null bound sets no limit. */
export function simplestBetween(low: Bound | null, high: Bound | null): Dyadic | null {
  const under = (a: Dyadic, b: Dyadic, orEqual: boolean): boolean =>
    compareDyadics(a, b) < Number(orEqual);
  if (low && high && !under(low.at, high.at, low.included && high.included)) return null;
  const mirror = (bound: Bound): Bound => ({ ...bound, at: negative(bound.at) });
  if (high && !under(ZERO, high.at, high.included)) {
    const simplest = simplestBetween(mirror(high), low && mirror(low));
    return simplest && negative(simplest);
  }
  if (!low || under(low.at, ZERO, low.included)) return ZERO;
  for (let exponent = 0; ; exponent++) {
    const exact = exponent >= low.at.exponent;
    const steps = exact
      ? scale(low.at, exponent)
      : low.at.numerator >> BigInt(low.at.exponent - exponent);
    const min = dyadic(exact && low.included ? steps : steps + 1n, exponent);
    if (!high || under(min, high.at, high.included)) return min;
  }
}

export function formatDyadic({ numerator, exponent }: Dyadic): string {
  return exponent === 0 ? String(numerator) : `${numerator}/${1n << BigInt(exponent)}`;
}
