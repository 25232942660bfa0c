/** A position as plain data, for the view to draw without knowing any rules. */
export type Picture = HandsPicture;

export interface HandsPicture {
  kind: 'hands';
  /** The count at which a hand goes out. */
  fingers: number;
  /** By seat. */
  players: { name: string; hands: readonly number[] }[];
  mover: number;
  over: boolean;
}

/** Names one hand as a part of the picture that a move can be played on. */
export function handPart(player: number, hand: number): string {
  return `${player}.${hand}`;
}
