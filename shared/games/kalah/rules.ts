import { otherSide, type Side } from '../../core/players';

export interface KalahRules {
  /** On each side. */
  holes: number;
  emptyCapture: boolean;
}

/** The seeds in each pit, in the order of sowing: A's holes, A's store, B's holes and B's store. */
export type Pits = number[];

export interface KalahPosition {
  pits: Pits;
  mover: Side;
}

export function pitCount(holes: number): number {
  return 2 * (holes + 1);
}

export function firstHole(holes: number, side: Side): number {
  return side * (holes + 1);
}

export function storeOf(holes: number, side: Side): number {
  return firstHole(holes, side) + holes;
}

export function holesOf(holes: number, pits: Pits, side: Side): number[] {
  return pits.slice(firstHole(holes, side), storeOf(holes, side));
}

export function seedsInHoles(holes: number, pits: Pits, side: Side): number {
  let seeds = 0;
  for (let pit = firstHole(holes, side); pit < storeOf(holes, side); pit++) seeds += pits[pit];
  return seeds;
}

/** By how many seeds a side's store is ahead of the other's. */
export function leadOf(holes: number, pits: Pits, side: Side): number {
  return pits[storeOf(holes, side)] - pits[storeOf(holes, otherSide(side))];
}

/** Once either side's holes are empty, each side stores what is left in its own. */
export function storeIfOver(holes: number, pits: Pits): void {
  const left = [seedsInHoles(holes, pits, 0), seedsInHoles(holes, pits, 1)];
  if (left[0] > 0 && left[1] > 0) return;
  for (const side of [0, 1] as const) {
    pits.fill(0, firstHole(holes, side), storeOf(holes, side));
    pits[storeOf(holes, side)] += left[side];
  }
}

/** What came of the last seed of a sowing. */
export type Landing = 'store' | 'capture' | 'plain';

/** Sows one of the mover's holes, counted from 0, and changes `pits` to what that leaves. */
export function sow(rules: KalahRules, pits: Pits, mover: Side, hole: number): Landing {
  const { holes, emptyCapture } = rules;
  const store = storeOf(holes, mover);
  const skipped = storeOf(holes, otherSide(mover));
  let pit = firstHole(holes, mover) + hole;
  let inHand = pits[pit];
  pits[pit] = 0;
  while (inHand > 0) {
    pit = (pit + 1) % pits.length;
    if (pit === skipped) continue;
    pits[pit]++;
    inHand--;
  }

  const opposite = 2 * holes - pit;
  const isOwnHole = pit >= firstHole(holes, mover) && pit < store;
  const captures = isOwnHole && pits[pit] === 1 && (emptyCapture || pits[opposite] > 0);
  if (captures) {
    pits[store] += 1 + pits[opposite];
    pits[pit] = 0;
    pits[opposite] = 0;
  }
  storeIfOver(holes, pits);
  if (captures) return 'capture';
  return pit === store ? 'store' : 'plain';
}

export function moverAfter(mover: Side, landing: Landing): Side {
  return landing === 'store' ? mover : otherSide(mover);
}
