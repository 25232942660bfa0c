import { limitPassed, type Allowance } from '../solver/budget';
import type { GameDefinition } from '../model/definition';
import { canonical } from '../../core/canonical';
import { unlessRefused } from '../../core/errors';
import { Cache } from '../../core/memoize';
import type { OptionField, Rules } from '../../core/options';
import { formatList } from '../../core/text';

const NUMBER_LIST = /^[\d\s,]+$/;

function numbersIn({ type, name }: OptionField, rules: Rules): number[] {
  const text = String(rules[name]);
  const sized = type === 'integer' || (type === 'text' && NUMBER_LIST.test(text));
  return sized ? (text.match(/\d+/g) ?? []).map(Number) : [];
}

/** The rules with no number in these options above `most`. */
function capRules(rules: Rules, fields: OptionField[], most: number): Rules {
  const changes = fields.map((field): [string, number | string] => {
    const numbers = numbersIn(field, rules).map((each) => Math.min(each, most));
    const { name } = field;
    return [name, field.type === 'integer' ? Math.max(field.least, numbers[0]) : String(numbers)];
  });
  return { ...rules, ...Object.fromEntries(changes) };
}

/**
 * A change that makes a game fit, such as “fingers 47”; null if none is found. It lowers one option,
 * or all together, and takes whichever leaves the most positions.
 */
export function smallerRules(
  game: GameDefinition,
  rules: Rules,
  from: string | undefined,
  allowance: Allowance,
): string | null {
  // A board game's estimate is slow, so none is made twice.
  const known = new Cache<string, number>();

  /** 0 where the rules do not fit, or make no game. */
  function positionsIfFitting(tried: Rules): number {
    const key = canonical(tried);
    if (key === canonical(rules)) return 0;
    return known.get(key, () => {
      const estimate = unlessRefused(() => game.ruleSet(tried).estimate(from));
      return estimate && limitPassed(estimate, allowance) === null ? estimate.positions : 0;
    });
  }

  const sized = game.listing.options.filter((field) => numbersIn(field, rules).length > 0);
  let best = { rules, positions: 0 };
  for (const fields of [...sized.map((field) => [field]), sized]) {
    let low = 1;
    let high = Math.max(1, ...fields.flatMap((field) => numbersIn(field, rules)));
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if (positionsIfFitting(capRules(rules, fields, middle)) > 0) low = middle;
      else high = middle - 1;
    }
    const tried = capRules(rules, fields, low);
    const positions = positionsIfFitting(tried);
    if (positions > best.positions) best = { rules: tried, positions };
  }
  const changed = sized.filter(({ name }) => best.rules[name] !== rules[name]);
  const changes = changed.map(({ name, label }) => `${label.toLowerCase()} ${best.rules[name]}`);
  return formatList(changes) || null;
}
