import { quote, unlessRefused, withinLimits } from '../../../core/errors';
import type { Answers } from '../../../core/reading';
import { abridge } from '../../../core/text';
import type { Algebra } from '../../algebra/algebra';
import { showValue, typeset } from '../../algebra/print';
import { firstDoubt, type Doubt } from './doubt';
import { totalOf, type Summand } from '../summand';
import { namesAGame } from '../parts';

// Asks which of its meanings an expression has.

/** A preview gives a value only for an expression this small, so that the question comes at once. */
const MAX_PREVIEWED = { length: 200, parts: 8 };
const SHOWN = 60;

/** Gives an expression's parts, without regard to any doubt in it. */
type Parse = (expression: string) => Summand[];

function quickValue(expression: string, parts: Summand[], algebra: Algebra): string | undefined {
  if (expression.length > MAX_PREVIEWED.length || parts.length > MAX_PREVIEWED.parts) return;
  if (firstDoubt(expression)) return;
  return withinLimits(() => {
    if (parts.some((part) => namesAGame(part.text()))) return undefined;
    return showValue(totalOf(parts, algebra), SHOWN);
  }).result;
}

function previewOf(expression: string, parse: Parse, algebra: Algebra): string {
  const shown = abridge(expression.trim(), SHOWN);
  const parts = unlessRefused(() => parse(expression));
  if (!parts) return `${shown}, which Plyscope cannot value`;
  const value = quickValue(expression, parts, algebra);
  return value === undefined || value === typeset(shown) ? shown : `${shown} = ${value}`;
}

function questionAbout({ typed, count, meanings }: Doubt): string {
  const [first, second] = meanings.map(({ place }) => quote(place));
  const others = count > 1 ? ' The answer holds at every place like it.' : '';
  return `${quote(typed)} may be ${first} or ${second}.${others} Which do you mean?`;
}

/** The expression written so as to have one meaning. A doubt that has no answer is thrown as a question. */
export function settle(typed: string, answers: Answers, parse: Parse, algebra: Algebra): string {
  const doubt = firstDoubt(typed);
  if (!doubt) return typed;
  const { meanings } = doubt;
  // A fault that no answer would mend is reported in place of the question.
  if (!meanings.some(({ expression }) => unlessRefused(() => parse(expression)))) parse(typed);
  const offers = meanings.map(({ name, label, expression }) => ({
    name,
    label,
    expression,
    preview: () => ({ words: previewOf(expression, parse, algebra) }),
  }));
  const chosen = answers.choose(questionAbout(doubt), offers);
  const [{ expression }] = meanings.filter(({ name }) => name === chosen);
  return settle(expression, answers, parse, algebra);
}
