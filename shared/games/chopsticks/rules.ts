import { playerLetter } from '../../core/players';
import { copyWith, isLive, sameHands, sortInPlace, type Hands } from './hands';
import type { Options } from './options';

// What can happen to one player. Both the plain game and the fast tables are made from these. The
// tables ask for millions of moves, so each is handed to a visitor, in an array that the next one
// overwrites. A visitor that keeps a `result` must copy it.

export interface Player {
  hands: Hands;
  /** The hands that this player may not transfer back to on their next turn. */
  ban: Hands | null;
}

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

/** Whether the player in a seat may transfer. A's seat is 0. */
export function mayTransfer(rules: Options, seat: number): boolean {
  return rules.transfers && ['both', playerLetter(seat)].includes(rules.mayTransfer);
}

/** Visits every hit of one strength on an opponent's hands, with the count that it leaves on its target. */
export function eachHit(
  rules: Options,
  hands: Hands,
  strength: number,
  visit: (target: number, count: number) => void,
): void {
  for (let target = 0; target < hands.length; target++)
    if (hands[target] > 0 || rules.hitOut)
      visit(target, countAfterHit(rules, hands[target], strength));
}

/** How far apart a transfer may leave its two hands. */
const WIDEST_GAP: Record<Options['shares'], number> = { any: Infinity, equal: 0, near: 1 };

/** Visits every transfer, leaving aside the undo ban and who may transfer. Several may have the same result. */
function eachTransfer(
  rules: Options,
  hands: Hands,
  visit: (result: Hands, hand: number, target: number) => void,
): void {
  const { fingers, revive, reviveOnly, wrap, empty } = rules;
  const widestGap = WIDEST_GAP[rules.shares];
  const after = hands.slice();
  for (let hand = 0; hand < hands.length; hand++) {
    for (let target = 0; target < hands.length; target++) {
      const held = hands[target];
      if (hand === target || (held === 0 ? !revive : reviveOnly)) continue;
      const most = wrap ? hands[hand] : Math.min(hands[hand], fingers - 1 - held);
      for (let amount = 1; amount <= most; amount++) {
        const kept = hands[hand] - amount;
        const received = (held + amount) % fingers;
        if (!empty && (kept === 0 || received === 0)) continue;
        if (Math.abs(kept - received) > widestGap) continue;
        copyWith(hands, hand, kept, after);
        after[target] = received;
        const result = sortInPlace(after);
        if (isLive(result) && !sameHands(result, hands)) visit(result, hand, target);
      }
    }
  }
}

/** Whether a ban on going back to `old` would forbid anything. Only such a ban is recorded. */
export function bansAnything(rules: Options, hands: Hands, old: Hands): boolean {
  let found = false;
  eachTransfer(rules, hands, (result) => {
    found ||= sameHands(result, old);
  });
  return found;
}

export type OwnMoveKind = 'transfer' | 'selfHit' | 'swap' | 'pass';

/** Is told of a turn in which `hand` acts on `target`, and which leaves its player with `result` and `ban`. */
export type OwnMoveVisitor = (
  result: Hands,
  ban: Hands | null,
  kind: OwnMoveKind,
  hand: number,
  target: number,
) => void;

/** Visits every turn that touches only the mover's own hands. */
export function eachOwnMove(
  rules: Options,
  seat: number,
  { hands, ban }: Player,
  visit: OwnMoveVisitor,
): void {
  if (mayTransfer(rules, seat)) {
    eachTransfer(rules, hands, (result, hand, target) => {
      if (sameHands(result, ban)) return;
      const isBanned = rules.banUndo && bansAnything(rules, result, hands);
      visit(result, isBanned ? hands : null, 'transfer', hand, target);
    });
  }
  if (rules.passes) visit(hands, null, 'pass', 0, 0);
  if (!rules.swaps && !rules.selfHits) return;
  const after = hands.slice();
  // Weakest hand first, as for a hit on an opponent.
  const live = [...hands.keys()].filter((hand) => hands[hand] > 0).reverse();
  for (const hand of live) {
    for (const target of live.filter((other) => other !== hand)) {
      if (rules.swaps && hands[hand] !== hands[target]) visit(hands, null, 'swap', hand, target);
      if (!rules.selfHits) continue;
      const count = countAfterHit(rules, hands[target], hands[hand]);
      visit(sortInPlace(copyWith(hands, target, count, after)), null, 'selfHit', hand, target);
    }
  }
}
