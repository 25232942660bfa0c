import { memoize } from '../../core/memoize';
import { SIDES, type Side } from '../../core/players';
import type { Algebra } from './algebra';
import { dyadic, floor } from './dyadic';
import { isNumber, type Value } from './value';

/** Whether the only number that play can reach is 0. Then if either player can move, both can. */
export const isAllSmall: (value: Value) => boolean = memoize(({ compact, options }: Value) =>
  compact ? compact.number.numerator === 0n : options.flat().every(isAllSmall),
);

/** The whole number that is best for a side, of those that none of the other's options is as bad as. */
function furthestInteger(side: Side, theirOptions: Value[], algebra: Algebra): Value {
  const toward = side === 0 ? 1n : -1n;
  const [first] = theirOptions;
  let whole = floor(first.stops[side]) + 2n * toward;
  for (const { stops } of theirOptions) {
    const past = floor(stops[side]) + 2n * toward;
    if ((past - whole) * toward < 0n) whole = past;
  }
  for (; ; whole -= toward) {
    const integer = algebra.compact(dyadic(whole));
    if (!theirOptions.some((option) => algebra.asGood(side, integer, option))) return integer;
  }
}

/** About how many ups an all-small game is worth. It is itself a game. */
export function atomicWeight(game: Value, algebra: Algebra): Value {
  if (game.compact) return algebra.compact(dyadic(BigInt(game.compact.ups)));
  const known = algebra.table('atomic weights', () => new Map<Value, Value>());
  const remembered = known.get(game);
  if (remembered) return remembered;

  const handicaps = [-2n, 2n].map((each) => algebra.compact(dyadic(each)));
  const [left, right] = SIDES.map((side) =>
    game.options[side].map((option) => algebra.add(atomicWeight(option, algebra), handicaps[side])),
  );
  let weight = algebra.game(left, right);
  // Where that is a whole number, how the game stands to a remote star decides which.
  if (isNumber(weight) && weight.stops[0].exponent === 0) {
    const relation = algebra.compare(game, algebra.nimber(game.widest + 2));
    if (relation === 'greater') weight = furthestInteger(0, right, algebra);
    else if (relation === 'less') weight = furthestInteger(1, left, algebra);
    else weight = algebra.zero;
  }
  known.set(game, weight);
  return weight;
}
