export type Outcome = 'win' | 'loss' | 'draw';

/** Every game is solved as a contest of two sides. A side may hold several players. */
export type Side = 0 | 1;

export const SIDES = [0, 1] as const;

export const PARTIZAN_SIDES = ['Left', 'Right'] as const;

export function otherSide(side: Side): Side {
  return side === 0 ? 1 : 0;
}

export function opposite(outcome: Outcome): Outcome {
  if (outcome === 'draw') return 'draw';
  return outcome === 'win' ? 'loss' : 'win';
}

export function playerLetter(player: number): string {
  return String.fromCharCode(65 + player);
}

export type SideNames = readonly [string, string];
