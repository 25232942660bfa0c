// A third has no decimal, so programs and people write 0.3333. This finds the fractions that were meant.
import { Fraction, ONE, total } from '../../core/fraction';

/** A probability, and how it was written. */
export interface TypedChance {
  text: string;
  value: Fraction;
}

/** One place is too few to tell a rounded third from three tenths. */
const FEWEST_PLACES = 2;
/** Floating point is printed to as many as 20 places, of which 15 are right. */
const FLOAT_PLACES = { printed: 20, right: 15 };
const LARGEST_DENOMINATOR = 100_000;
/** Decimals that add up to 1 as they stand are changed only on the evidence of so many more places. */
const SPARE_PLACES = 4;

function placesOf({ text }: TypedChance): number {
  const match: (string | undefined)[] | null = /\.(\d*)(?:e([+-]?\d+))?$/i.exec(text.trim());
  if (!match) return 0;
  const [, decimals = '', exponent = '0'] = match;
  const places = decimals.length - Number(exponent);
  return places > FLOAT_PLACES.printed ? places : Math.min(places, FLOAT_PLACES.right);
}

/** The simple fraction that a decimal was rounded or cut from, or else the decimal itself. */
function unrounded(chance: TypedChance, sparePlaces: number): Fraction {
  const places = placesOf(chance);
  const lastPlace = new Fraction(1n, 10n ** BigInt(places));
  const largest = Math.min(10 ** ((places - sparePlaces) / 2), LARGEST_DENOMINATOR);
  const near = chance.value.simplify(10 ** -Math.min(places, FLOAT_PLACES.right));
  // A tiny probability is meant to be tiny, and is no rounding of 0.
  const isSimple = near.d > 1n && near.d <= largest;
  return isSimple && near.sub(chance.value).abs().lt(lastPlace) ? near : chance.value;
}

/**
 * The probabilities, none of them negative, as they were meant. Decimals that are simple fractions
 * rounded, and then add up to 1, are those fractions. Any others are as they were typed.
 */
export function meantChances(chances: TypedChance[]): Fraction[] {
  const typed = chances.map(({ value }) => value);
  const sparePlaces = total(typed).equals(ONE) ? SPARE_PLACES : 0;
  const lengths = [...new Set(chances.map(placesOf))]
    .filter((places) => places >= FEWEST_PLACES + sparePlaces)
    .sort((a, b) => b - a);
  // A short decimal among long ones is likely to be exact, so the longest are tried first.
  for (const shortest of lengths) {
    const meant = chances.map((chance) =>
      placesOf(chance) >= shortest ? unrounded(chance, sparePlaces) : chance.value,
    );
    if (total(meant).equals(ONE)) return meant;
  }
  return typed;
}
