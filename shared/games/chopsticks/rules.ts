import { isLive, sameHands, sortInPlace, withCount, type Hands } from './hands';
import type { Options } from './options';

// What can happen to one player's hands. Both the plain game and the fast tables are made from these.

/** The count on a hand after it is hit. */
export function countAfterHit(rules: Options, count: number, strength: number): number {
  const sum = count + strength;
  if (rules.overflow === 'rollover') return sum % rules.fingers;
  return sum < rules.fingers ? sum : 0;
}

/** Whether a player with these hands is out of the game. */
export function isOut(rules: Options, hands: Hands): boolean {
  const isLastFinger = hands[0] === 1 && (hands.at(1) ?? 0) === 0;
  return !isLive(hands) || (rules.suddenDeath && isLastFinger);
}

export interface Hit {
  target: number;
  result: Hands;
}

/** Every hit of one strength on an opponent's hands. */
export function hitsOn(rules: Options, hands: Hands, strength: number): Hit[] {
  const hits: Hit[] = [];
  hands.forEach((count, target) => {
    if (count === 0 && !rules.hitOut) return;
    hits.push({ target, result: withCount(hands, target, countAfterHit(rules, count, strength)) });
  });
  return hits;
}

/** A turn that touches only the mover's own hands. `hand` acts on `target`. */
export type OwnMove = { result: Hands } & (
  { kind: 'transfer' | 'selfHit' | 'swap'; hand: number; target: number } | { kind: 'pass' }
);

/** How far apart a transfer may leave its two hands. */
const WIDEST_GAP: Record<Options['shares'], number> = { any: Infinity, equal: 0, near: 1 };

/** Every legal transfer, leaving aside the undo ban and who may transfer. Several may have the same result. */
export function transfersOf(rules: Options, hands: Hands): OwnMove[] {
  const transfers: OwnMove[] = [];
  if (!rules.transfers) return transfers;
  hands.forEach((given, hand) => {
    hands.forEach((held, target) => {
      if (hand === target || (held === 0 ? !rules.revive : rules.reviveOnly)) return;
      for (let amount = 1; amount <= given; amount++) {
        if (held + amount >= rules.fingers && !rules.wrap) break;
        const after = hands.slice();
        after[hand] = given - amount;
        after[target] = (held + amount) % rules.fingers;
        if (!rules.empty && (after[hand] === 0 || after[target] === 0)) continue;
        if (Math.abs(after[hand] - after[target]) > WIDEST_GAP[rules.shares]) continue;
        const result = sortInPlace(after);
        if (isLive(result) && !sameHands(result, hands))
          transfers.push({ kind: 'transfer', hand, target, result });
      }
    });
  });
  return transfers;
}

export function ownMovesOf(rules: Options, hands: Hands): OwnMove[] {
  const moves = transfersOf(rules, hands);
  if (rules.passes) moves.push({ kind: 'pass', result: hands });
  if (!rules.swaps && !rules.selfHits) return moves;
  // Weakest hand first, as for a hit on an opponent.
  const live = [...hands.keys()].filter((hand) => hands[hand] > 0).reverse();
  for (const hand of live) {
    for (const target of live.filter((other) => other !== hand)) {
      if (rules.swaps && hands[hand] !== hands[target])
        moves.push({ kind: 'swap', hand, target, result: hands });
      if (!rules.selfHits) continue;
      const result = withCount(hands, target, countAfterHit(rules, hands[target], hands[hand]));
      moves.push({ kind: 'selfHit', hand, target, result });
    }
  }
  return moves;
}
