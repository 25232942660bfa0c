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

/** The count on a hand after it is hit. */
export function countAfterHit(rules: Options, count: number, strength: number): number {
  const sum = count + strength;
  if (rules.overflow === 'rollover') return sum % rules.fingers;
  return sum < rules.fingers ? sum : 0;
}

export function withCount(hands: Hands, hand: number, count: number): Hands {
  return sorted(hands.map((old, index) => (index === hand ? count : old)));
}

export interface Transfer {
  giver: number;
  receiver: number;
  result: Hands;
}

/** Every legal transfer, leaving aside the undo ban. Several may have the same result. */
export function transfersOf(rules: Options, hands: Hands): Transfer[] {
  const transfers: Transfer[] = [];
  if (!rules.transfers) return transfers;
  hands.forEach((given, giver) => {
    hands.forEach((held, receiver) => {
      if (giver === receiver || (held === 0 && !rules.revive)) return;
      for (let amount = 1; amount <= given; amount++) {
        if (held + amount >= rules.fingers && !rules.wrap) break;
        const after = [...hands];
        after[giver] = given - amount;
        after[receiver] = (held + amount) % rules.fingers;
        if (!rules.empty && (after[giver] === 0 || after[receiver] === 0)) continue;
        const result = sorted(after);
        if (isLive(result) && !sameHands(result, hands))
          transfers.push({ giver, receiver, result });
      }
    });
  });
  return transfers;
}

/** How many different sets of hands a player can hold. */
export function handSetCount({ fingers, hands }: Options): number {
  let count = 1;
  for (let k = 1; k <= hands; k++) count = (count * (fingers - 1 + k)) / k;
  return Math.round(count);
}
