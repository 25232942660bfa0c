import { isZero, type Fraction } from '../../core/fraction';
import { SIDES } from '../../core/players';
import type { Algebra } from './algebra';
import { negative } from './dyadic';
import { dyadicOf, thermographOf } from './thermograph';
import type { Value } from './value';

/** The game with a tax of 0 or more on every move. Past its temperature it freezes into its mean. */
export function cooled(game: Value, tax: Fraction, algebra: Algebra): Value {
  if (isZero(tax)) return game;
  const payments = [negative(dyadicOf(tax)), dyadicOf(tax)].map((each) => algebra.compact(each));
  const known = new Map<Value, Value>();
  function cool(value: Value): Value {
    const { temperature, mean } = thermographOf(value);
    if (tax.gt(temperature)) return algebra.compact(dyadicOf(mean));
    const remembered = known.get(value);
    if (remembered) return remembered;
    const [left, right] = SIDES.map((side) =>
      value.options[side].map((option) => algebra.add(cool(option), payments[side])),
    );
    const result = algebra.game(left, right);
    known.set(value, result);
    return result;
  }
  return cool(game);
}
