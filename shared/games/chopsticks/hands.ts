import type { Options } from './options';

/** One player's hands, highest first. */
export type Hands = readonly number[];

export function sorted(hands: readonly number[]): Hands {
  // By insertion, which for so few is several times quicker than the built-in sort.
  const result = [...hands];
  for (let i = 1; i < result.length; i++) {
    let place = i;
    for (; place > 0 && result[place - 1] < hands[i]; place--) result[place] = result[place - 1];
    result[place] = hands[i];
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
  return sorted(hands.map((old, index) => (index === hand ? count : old)));
}

/** How many different sets of hands a player can hold. */
export function handSetCount({ fingers, hands }: Options): number {
  let count = 1;
  for (let k = 1; k <= hands; k++) count = (count * (fingers - 1 + k)) / k;
  return Math.round(count);
}
