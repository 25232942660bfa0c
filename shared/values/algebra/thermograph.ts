import { Fraction, NOUGHT } from '../../core/fraction';
import { memoize } from '../../core/memoize';
import { otherSide, SIDES, type Side } from '../../core/players';
import { dyadic, type Dyadic } from './dyadic';
import { isNumber, type Value } from './value';

// A thermograph plots a game's two stops against a tax on every move. All of it is exact.

export interface Corner {
  tax: Fraction;
  stop: Fraction;
}

/** A broken line from a tax of 0 upward. Past its last corner it goes on with the slope. */
export interface Wall {
  corners: Corner[];
  slope: number;
}

export interface Thermograph {
  /** Left's stop and Right's. Above the temperature both are the mean. */
  walls: Wall[];
  /** A number's is below 0. */
  temperature: Fraction;
  mean: Fraction;
}

export function fractionOf({ numerator, exponent }: Dyadic): Fraction {
  return new Fraction(numerator, 1n << BigInt(exponent));
}

/** Its denominator must be a power of two. */
export function dyadicOf({ s, n, d }: Fraction): Dyadic {
  return dyadic(s * n, d.toString(2).length - 1);
}

export function stopAt({ corners, slope }: Wall, tax: Fraction): Fraction {
  const index = corners.findLastIndex((corner) => corner.tax.lte(tax));
  const below = corners[index];
  const above = corners.at(index + 1);
  // Every stretch is upright, or leans at 45 degrees.
  const lean = above ? above.stop.compare(below.stop) : slope;
  return below.stop.add(tax.sub(below.tax).mul(lean));
}

/** Leaves out the corners at which a line does not bend. */
function straightened(corners: Corner[], slope: number): Wall {
  const leanAfter = (index: number): number =>
    corners.at(index + 1)?.stop.compare(corners[index].stop) ?? slope;
  const bends = corners.filter(
    (_, index) => index === 0 || leanAfter(index - 1) !== leanAfter(index),
  );
  return { corners: bends, slope };
}

/** The taxes at which either wall bends, or the two cross, in order. */
function turningPoints(a: Wall, b: Wall): Fraction[] {
  const bends = [...a.corners, ...b.corners].map(({ tax }) => tax).sort((x, y) => x.compare(y));
  const gapAt = (tax: Fraction): Fraction => stopAt(a, tax).sub(stopAt(b, tax));
  return bends.flatMap((tax, index) => {
    const next = bends.at(index + 1);
    if (next?.equals(tax)) return [];
    const probe = next ?? tax.add(1);
    const closing = gapAt(tax).sub(gapAt(probe)).div(probe.sub(tax));
    if (closing.equals(0)) return [tax];
    const crossing = tax.add(gapAt(tax).div(closing));
    return crossing.gt(tax) && (!next || crossing.lt(next)) ? [tax, crossing] : [tax];
  });
}

/** At every tax, whichever of two upright-ending walls this side prefers. */
function betterWall(side: Side, a: Wall, b: Wall): Wall {
  const corners = turningPoints(a, b).map((tax) => {
    const first = stopAt(a, tax);
    const second = stopAt(b, tax);
    return { tax, stop: first.gt(second) === (side === 0) ? first : second };
  });
  return straightened(corners, 0);
}

/** After this side has moved to an option, the other moves first, so it is the other's wall that counts. */
export function facingWall(option: Value, side: Side): Wall {
  return thermographOf(option).walls[otherSide(side)];
}

/** What a side gets by moving, less the tax. The value must not be compact. */
export function scaffoldOf({ options }: Value, side: Side): Wall {
  const best = options[side]
    .map((option) => facingWall(option, side))
    .reduce((a, b) => betterWall(side, a, b));
  const slope = side === 0 ? -1 : 1;
  const taxed = best.corners.map(({ tax, stop }) => ({ tax, stop: stop.add(tax.mul(slope)) }));
  return { corners: taxed, slope };
}

export const thermographOf: (value: Value) => Thermograph = memoize((value: Value) => {
  if (value.compact) {
    const mean = fractionOf(value.compact.number);
    const mast = { corners: [{ tax: NOUGHT, stop: mean }], slope: 0 };
    const temperature = isNumber(value) ? new Fraction(-1n, mean.d) : NOUGHT;
    return { walls: [mast, mast], temperature, mean };
  }
  const [left, right] = SIDES.map((side) => scaffoldOf(value, side));
  const meeting = turningPoints(left, right).find((tax) =>
    stopAt(left, tax).lte(stopAt(right, tax)),
  );
  if (!meeting) throw new Error('A thermograph’s scaffolds do not meet.');
  const mean = stopAt(left, meeting);
  const walls = [left, right].map(({ corners }) => {
    const below = corners.filter(({ tax }) => tax.lt(meeting));
    return straightened([...below, { tax: meeting, stop: mean }], 0);
  });
  return { walls, temperature: meeting, mean };
});
