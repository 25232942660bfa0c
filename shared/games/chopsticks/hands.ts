import type { Options } from './options';

/** One player's hands, highest first. */
export type Hands = readonly number[];

export function sorted(hands: readonly number[]): Hands {
  return sortInPlace(hands.slice());
}

/** By insertion, which for so few is several times quicker than the built-in sort. */
export function sortInPlace(result: number[]): Hands {
  for (let i = 1; i < result.length; i++) {
    const count = result[i];
    let place = i;
    for (; place > 0 && result[place - 1] < count; place--) result[place] = result[place - 1];
    result[place] = count;
  }
  return result;
}

export function isLive(hands: Hands): boolean {
  return hands[0] > 0;
}

export function sameHands(a: Hands, b: Hands | null): boolean {
  return b !== null && a.every((count, hand) => count === b[hand]);
}

export function withCount(hands: Hands, hand: number, count: number): Hands {
  const changed = hands.slice();
  changed[hand] = count;
  return sortInPlace(changed);
}

/** How many different sets of hands a player can hold. */
export function handSetCount({ fingers, hands }: Options): number {
  let count = 1;
  for (let k = 1; k <= hands; k++) count = (count * (fingers - 1 + k)) / k;
  return Math.round(count);
}
