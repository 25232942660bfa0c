import { doubtfulPlaces, READINGS, type DoubtfulPlace } from './doubtful-places';
import { Scanner } from './scanner';

/** One meaning of a doubtful notation. */
export interface Meaning {
  name: string;
  label: string;
  /** The first doubtful place, and the whole expression, written so as to have only this meaning. */
  place: string;
  expression: string;
}

/** One kind of notation with two meanings, wherever an expression has it. */
export interface Doubt {
  /** Its first place as it was typed, and how many places there are. */
  typed: string;
  count: number;
  meanings: Meaning[];
}

/** A place that lies in or around an earlier one is left until that has been rewritten. */
function apart(places: DoubtfulPlace[]): DoubtfulPlace[] {
  let reached = 0;
  return places.filter(({ rewrites }) => {
    const changes = Object.values(rewrites).flat();
    if (changes.some(({ from }) => from < reached)) return false;
    reached = Math.max(...changes.map(({ to }) => to));
    return true;
  });
}

function placesOfFirstKind(scanner: Scanner): DoubtfulPlace[] {
  const places = doubtfulPlaces(scanner);
  return apart(places.filter(({ kind }) => kind === places[0].kind));
}

/** Null if the expression has only one meaning. */
export function firstDoubt(expression: string): Doubt | null {
  const scanner = new Scanner(expression);
  const places = placesOfFirstKind(scanner);
  if (places.length === 0) return null;
  const [{ kind, from, to, rewrites }] = places;
  const meanings = Object.entries<string>(READINGS[kind]).map(([name, label]) => ({
    name,
    label,
    place: scanner.rewritten(rewrites[name], from, to),
    expression: scanner.rewritten(places.flatMap((place) => place.rewrites[name])),
  }));
  return { typed: scanner.typedBetween(from, to), count: places.length, meanings };
}

/** The expression with every doubt settled as studies of formats 1 and 2 had it. */
export function withStoredMeaning(expression: string): string {
  let settled = expression;
  for (;;) {
    const scanner = new Scanner(settled);
    const places = placesOfFirstKind(scanner);
    if (places.length === 0) return settled;
    settled = scanner.rewritten(places.flatMap(({ rewrites, stored }) => rewrites[stored]));
  }
}
