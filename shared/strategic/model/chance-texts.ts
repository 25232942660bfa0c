// Probabilities that were typed as decimals are shown and saved as decimals.
import type { Fraction } from '../../core/fraction';
import { meantChances } from './rounded-chances';
import type { InfoSet } from './tree';

const DECIMAL_SCALE = 10n ** 10n;

export function areDecimals(typed: readonly string[]): boolean {
  return typed.some((text) => /[.%]/.test(text)) && !typed.some((text) => text.includes('/'));
}

/** Null unless they were typed so, and would read back as the very same numbers. */
export function decimalChances({ chances, inDecimals }: InfoSet): string[] | null {
  if (!inDecimals || chances.some(({ d }) => DECIMAL_SCALE % d !== 0n)) return null;
  const typed = chances.map((value) => ({ text: value.toString(), value }));
  const readsBack = meantChances(typed).every((meant, move) => meant.equals(chances[move]));
  return readsBack ? typed.map(({ text }) => text) : null;
}

/** By move. `writeFraction` is for those that are not decimals. */
export function chanceTexts(
  set: InfoSet,
  writeFraction = (chance: Fraction): string => chance.toFraction(),
): string[] {
  return decimalChances(set) ?? set.chances.map((chance) => writeFraction(chance));
}
