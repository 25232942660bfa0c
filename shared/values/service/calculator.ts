import { badInput, quote, tooLarge } from '../../core/errors';
import { SIDES } from '../../core/players';
import { abridge, formatCount } from '../../core/text';
import type { Explanation } from '../../document/blocks';
import { MAX_EDGES } from '../../figure/pictures/hackenbush-graph';
import type { Algebra } from '../algebra/algebra';
import { neighboursOf, signsOf } from '../algebra/birthdays';
import { compareDyadics, type Dyadic } from '../algebra/dyadic';
import { formatValue, oldestFirst, showValue } from '../algebra/print';
import { birthday, isNumber, type OutcomeClass, type Value } from '../algebra/value';
import { sumMoves } from '../model/moves';
import { textOf, totalOf, type Summand } from '../model/summand';
import type { Calculation, Evaluation } from '../results';
import { simplicity } from '../views/number-words';
import { CLASS_WORDS } from '../views/sum-words';
import type { OwnGraphs } from './own-part';
import { partsOf, pieceExplanations, sideReport, valueReport } from './sums';
import { heatOf } from './temperature';

const MAX_OPTIONS_SHOWN = 12;

const RELATION_TO_ZERO: Record<OutcomeClass, string> = {
  L: 'greater than',
  R: 'less than',
  P: 'equal to',
  N: 'confused with',
};

function formatOptions(options: (readonly Value[])[], complete = true): string {
  const formatSide = (values: readonly Value[]): string => {
    const shown = oldestFirst(values)
      .slice(0, MAX_OPTIONS_SHOWN)
      .map((value) => abridge(showValue(value), 80));
    if (values.length > MAX_OPTIONS_SHOWN || !complete) shown.push('…');
    return shown.join(', ');
  };
  return `{${options.map(formatSide).join(' | ')}}`;
}

/** The best of each side's options, if they are all numbers. */
function bestNumbers(options: Value[][]): (Dyadic | null)[] | null {
  if (!options.flat().every(isNumber)) return null;
  const [left, right] = options.map((side) =>
    side.map(({ stops }) => stops[0]).sort(compareDyadics),
  );
  return [left.at(-1) ?? null, right.at(0) ?? null];
}

/** A sum's options by value, its canonical form, and for a number the simplicity rule. */
export function formExplanations(
  parts: readonly Summand[],
  algebra: Algebra,
): { form: string; explanations: Explanation[] } {
  const value = totalOf(parts, algebra, 'moves');
  const sides = SIDES.map((side) => sumMoves(parts, side, algebra));
  const options = sides.map(({ moves }) => [...new Set(moves.map(({ total }) => total))]);
  const areAllListed = sides.every(({ complete }) => complete);
  const form = formatOptions(options, areAllListed);
  const canonical = formatOptions(
    SIDES.map((side) => algebra.optionsOf(value, side, MAX_OPTIONS_SHOWN + 1)),
  );
  const named = value.compact ? `, which is written ${abridge(showValue(value), 80)}` : '';
  const outcome = algebra.outcome(value);

  const explanations: Explanation[] = [
    {
      title: 'The position as { | }',
      blocks: [
        `With the values of Left’s options before the bar and Right’s after it, the position is ${form}.`,
        form === canonical
          ? `That is already its canonical form${named}.`
          : `Dropping the options that another betters, and bypassing those that the opponent can reverse, leaves the canonical form ${canonical}${named}.`,
        `It is ${RELATION_TO_ZERO[outcome]} 0. ${CLASS_WORDS[outcome]}.`,
      ],
    },
  ];
  const [number] = value.stops;
  const best = bestNumbers(options);
  if (isNumber(value))
    explanations.push(simplicity(number, best ?? neighboursOf(number), best ? null : canonical));
  return { form, explanations };
}

export function evaluate(expression: string, algebra: Algebra, graphs: OwnGraphs): Evaluation {
  const value = totalOf(partsOf(expression, algebra, graphs), algebra, 'text');
  return {
    value: formatValue(value),
    outcome: algebra.outcome(value),
    birthday: String(birthday(value)),
    ...heatOf(value, algebra),
  };
}

export function calculate(
  expression: string,
  algebra: Algebra,
  graphs: OwnGraphs = {},
): Calculation {
  const parts = partsOf(expression, algebra, graphs);
  const value = totalOf(parts, algebra, 'moves');
  const { form, explanations } = formExplanations(parts, algebra);
  return {
    text: textOf(parts),
    parts: parts.length,
    value: valueReport(value, algebra),
    birthday: String(birthday(value)),
    form,
    best: SIDES.map((side) => sideReport(parts, side, algebra).best),
    explanations: [
      ...explanations,
      ...(parts.length === 1 ? pieceExplanations(parts[0], algebra) : []),
    ],
  };
}

/** The Hackenbush stalk that is worth a number. */
export function stalkFor(expression: string, algebra: Algebra): string {
  const value = totalOf(partsOf(expression, algebra), algebra);
  if (!isNumber(value))
    throw badInput(
      `${quote(expression)} is not a number, so no blue and orange stalk is worth it.`,
    );
  if (birthday(value) > MAX_EDGES)
    throw tooLarge(`That stalk would have more than ${formatCount(MAX_EDGES)} edges.`);
  return signsOf(value.stops[0]);
}
