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
  if (b === null) return false;
  for (let hand = 0; hand < a.length; hand++) if (a[hand] !== b[hand]) return false;
  return true;
}

/** Writes the hands into `out`, with one of them changed. They may then be out of order. */
export function copyWith(hands: Hands, hand: number, count: number, out: number[]): number[] {
  for (let each = 0; each < hands.length; each++) out[each] = hands[each];
  out[hand] = count;
  return out;
}

/** The hands with one of them changed. */
export function withCount(hands: Hands, hand: number, count: number): Hands {
  const result = hands.slice();
  result[hand] = count;
  return sortInPlace(result);
}

/** How many different sets of hands a player can hold. */
export function handSetCount({ fingers, hands }: Options): number {
  let count = 1;
  for (let k = 1; k <= hands; k++) count = (count * (fingers - 1 + k)) / k;
  return Math.round(count);
}
