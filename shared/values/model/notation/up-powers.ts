import type { Algebra } from '../../algebra/algebra';
import type { Value } from '../../algebra/value';

export const MAX_UP_POWER = 100;

/** ↑ⁿ, which is written `^<n>`, or if it is `summed`, ↑ + ↑² + … + ↑ⁿ, which is written `^[n]`. */
export interface UpPower {
  exponent: number;
  summed: boolean;
  down: boolean;
}

/** `^[n]` is {^[n−1] | *}, and `^[0]` is 0. */
function sumOfPowers(exponent: number, algebra: Algebra): Value {
  let sum = algebra.zero;
  for (let step = 0; step < exponent; step++) sum = algebra.game([sum], [algebra.nimber(1)]);
  return sum;
}

/** `^<n>` is {0 | * − ^[n−1]}. */
function singlePower(exponent: number, algebra: Algebra): Value {
  const lower = sumOfPowers(exponent - 1, algebra);
  const rightOption = algebra.add(algebra.negate(lower), algebra.nimber(1));
  return algebra.game([algebra.zero], [rightOption]);
}

export function upPowerValue({ exponent, summed, down }: UpPower, algebra: Algebra): Value {
  const value = summed ? sumOfPowers(exponent, algebra) : singlePower(exponent, algebra);
  return down ? algebra.negate(value) : value;
}
