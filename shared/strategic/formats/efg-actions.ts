// An efg file may list an information set's actions again at each of its nodes.

/** An action with no name agrees with any, so long as no name has changed its place. */
function areInSameOrder(known: string[], again: string[]): boolean {
  const names = new Set(known);
  return again.every(
    (name, place) =>
      name === '' || name === known[place] || (known[place] === '' && !names.has(name)),
  );
}

/** Actions that share a name keep their order. */
function placesByName(known: string[], again: string[]): number[] | null {
  const free = new Map<string, number[]>(known.map((name) => [name, []]));
  for (const [place, name] of [...known.entries()].reverse()) free.get(name)?.push(place);
  const places = again.map((name) => free.get(name)?.pop() ?? -1);
  return places.includes(-1) ? null : places;
}

/** For each action that is listed again, its place in the first list. Null if the names are others. */
export function matchActions(known: string[], again: string[]): number[] | null {
  if (areInSameOrder(known, again)) return [...known.keys()];
  const inLowerCase = (names: string[]): string[] => names.map((name) => name.toLowerCase());
  return placesByName(known, again) ?? placesByName(inLowerCase(known), inLowerCase(again));
}

/** The items, each moved to its place. */
export function inPlaces<T>(items: T[], places: number[]): T[] {
  const moved = [...items];
  for (const [index, item] of items.entries()) moved[places[index]] = item;
  return moved;
}
