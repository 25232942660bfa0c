import { NOUGHT, showExact, type Fraction } from '../../core/fraction';
import { otherSide, PARTIZAN_SIDES, SIDES, type Side } from '../../core/players';
import { abridge, formatList } from '../../core/text';
import type { Algebra } from '../algebra/algebra';
import { atomicWeight, isAllSmall } from '../algebra/atomic-weight';
import { cooled } from '../algebra/cooling';
import { compareDyadics, formatDyadic, type Dyadic } from '../algebra/dyadic';
import { formatValue, oldestFirst, showValue, typeset } from '../algebra/print';
import {
  facingWall,
  fractionOf,
  scaffoldOf,
  stopAt,
  thermographOf,
  type Wall,
} from '../algebra/thermograph';
import { isNumber, type Value } from '../algebra/value';
import { bestMove, sumMoves, type ValuedMove } from '../model/moves';
import { textOf, totalOf, type Summand } from '../model/summand';
import type { Cooling, Heat, PlottedLine, PlottedThermograph, TemperatureReport } from '../results';
import type { ValuesParams } from './methods';
import type { OpenValues } from './open';
import { partsOf } from './sums';

/** Of a side with more, only so many options have their walls drawn. */
const MAX_OPTIONS_DRAWN = 5;
const MAX_PARTS_DRAWN = 12;

export function heatOf(value: Value, algebra: Algebra): Heat {
  const { temperature, mean } = thermographOf(value);
  const [leftStop, rightStop] = value.stops.map(formatDyadic);
  return {
    temperature: temperature.toFraction(),
    mean: mean.toFraction(),
    leftStop,
    rightStop,
    atomicWeight: isAllSmall(value) ? formatValue(atomicWeight(value, algebra)) : null,
  };
}

/** A little above the hottest of some games, in steps that a slider can take exactly. */
function rangeOf(values: Value[]): { top: Fraction; step: Fraction } {
  const hottest = values
    .map((value) => thermographOf(value).temperature)
    .reduce((max, each) => (each.gt(max) ? each : max), NOUGHT);
  const size = hottest.equals(0) ? 1 : hottest.valueOf();
  // From 16 to 32 steps reach the temperature, and one of them lands on it unless it is a fine fraction.
  const exponent = Math.floor(Math.log2(size)) - 4;
  const step = NOUGHT.add(2).pow(exponent);
  const top = hottest.equals(0) ? step.mul(16) : hottest.mul(4).div(3).div(step).ceil().mul(step);
  return { top, step };
}

function plotted(value: Value, top: Fraction): PlottedThermograph {
  const { walls, temperature, mean } = thermographOf(value);
  const lineOf = (wall: Wall, end = top): PlottedLine => {
    const below = wall.corners.filter(({ tax }) => tax.lt(end));
    return [...below, { tax: end, stop: stopAt(wall, end) }].map(({ tax, stop }) => ({
      tax: tax.valueOf(),
      offset: stop.sub(mean).valueOf(),
      label: showExact(stop, 12),
    }));
  };
  const sides = value.compact ? [] : SIDES;
  return {
    top: top.valueOf(),
    topLabel: showExact(top, 12),
    temperature: temperature.valueOf(),
    temperatureLabel: showExact(temperature, 12),
    walls: walls.map((wall) => lineOf(wall)),
    options: sides.map((side) =>
      oldestFirst(value.options[side])
        .slice(0, MAX_OPTIONS_DRAWN)
        .map((option) => ({ name: showValue(option, 16), wall: lineOf(facingWall(option, side)) })),
    ),
    scaffolds: sides.map((side) => lineOf(scaffoldOf(value, side))),
    hasMoreOptions: value.options.some(({ length }) => length > MAX_OPTIONS_DRAWN),
  };
}

/** Whether a move in a hottest part does as well as any: it wins if any does, stops as well, and no move has a better value. */
function judgeHottest(parts: Summand[], hottest: number[], side: Side, algebra: Algebra): string {
  const name = PARTIZAN_SIDES[side];
  const { moves } = sumMoves(parts, side, algebra);
  const stopAfter = ({ total }: ValuedMove): Dyadic => total.stops[otherSide(side)];
  const ranked = moves.sort(
    (a, b) =>
      (side === 0 ? -1 : 1) * compareDyadics(stopAfter(a), stopAfter(b)) ||
      Number(b.wins) - Number(a.wins) ||
      Number(hottest.includes(b.part)) - Number(hottest.includes(a.part)),
  );
  // A move with a better value stops at least as well, so this only settles ties.
  const inHottest = ranked.filter(({ part }) => hottest.includes(part));
  const hot = bestMove(inHottest, side, algebra);
  const best = bestMove(ranked, side, algebra) ?? ranked[0];
  if (!hot) return `${name} has no move in the hottest part.`;
  const shown = (move: ValuedMove): string => typeset(formatDyadic(stopAfter(move)));
  const isAsGood =
    hot.wins === best.wins &&
    shown(hot) === shown(best) &&
    (hot.total === best.total || !algebra.asGood(side, best.total, hot.total));
  if (isAsGood)
    return `For ${name} the hottest is best: in part ${hot.part + 1}, ${hot.label}, and play stops at ${shown(hot)}.`;
  let gain = 'Play stops at the same number either way, but that leaves a better value.';
  if (shown(best) !== shown(hot))
    gain = `Play then stops at ${shown(best)}. After the best move in the hottest, it stops at ${shown(hot)}.`;
  else if (best.wins !== hot.wins) gain = 'That wins, and no move in the hottest does.';
  return `For ${name} the hottest is not best: in part ${best.part + 1}, ${best.label}. ${gain}`;
}

function compareParts(
  parts: Summand[],
  algebra: Algebra,
): Pick<TemperatureReport, 'parts' | 'advice'> {
  if (parts.length < 2) return { parts: [], advice: [] };
  const values = parts.map((part) => part.value());
  const temperatures = values.map((value) => thermographOf(value).temperature);
  const most = temperatures.reduce((max, each) => (each.gt(max) ? each : max));
  const hottest = most.gt(0) ? [...parts.keys()].filter((i) => temperatures[i].equals(most)) : [];
  const { top } = rangeOf(values);
  const numbers = formatList(hottest.map((part) => String(part + 1)));
  const cold = values.every(isNumber)
    ? 'Every part is a number, so nobody wants to move.'
    : 'No part is hot, so temperature cannot say where to play.';
  return {
    parts: parts.slice(0, MAX_PARTS_DRAWN).map((part, index) => ({
      text: abridge(part.text()),
      heat: heatOf(values[index], algebra),
      thermograph: plotted(values[index], top),
      hottest: hottest.includes(index),
    })),
    advice:
      hottest.length === 0
        ? [cold]
        : [
            `The hottest ${hottest.length > 1 ? 'are parts' : 'is part'} ${numbers}, at ${showExact(most)}.`,
            ...SIDES.map((side) => judgeHottest(parts, hottest, side, algebra)),
            ...(parts.length > MAX_PARTS_DRAWN ? [`The first ${MAX_PARTS_DRAWN} are drawn.`] : []),
          ],
  };
}

export function temperatureReport(
  { algebra, graphs }: OpenValues,
  { expression }: ValuesParams<'temperature'>,
): TemperatureReport {
  const parts = partsOf(expression, algebra, graphs);
  const value = totalOf(parts, algebra, 'moves');
  const { top, step } = rangeOf([value]);
  return {
    text: textOf(parts),
    value: showValue(value, 200),
    heat: heatOf(value, algebra),
    thermograph: plotted(value, top),
    notches: top.div(step).valueOf(),
    ...compareParts(parts, algebra),
  };
}

/** `notch` counts the steps of the slider that `temperatureReport` describes. */
export function coolingReport(
  { algebra, graphs }: OpenValues,
  { expression, notch }: ValuesParams<'cooling'>,
): Cooling {
  const value = totalOf(partsOf(expression, algebra, graphs), algebra);
  const tax = rangeOf([value]).step.mul(notch);
  const result = cooled(value, tax, algebra);
  const { mean } = thermographOf(value);
  return {
    tax: tax.valueOf(),
    taxLabel: showExact(tax),
    value: showValue(result, 200),
    offsets: result.stops.map((stop) => fractionOf(stop).sub(mean).valueOf()),
    stops: result.stops.map((stop) => typeset(formatDyadic(stop))),
  };
}
