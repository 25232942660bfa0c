/** A move to a position of type `P`, with what is needed to show it and to play it on a picture. */
export interface Move<P> {
  to: P;
  /** Worded for the player who makes it: "hit 3 with 1". */
  label: string;
  /** In the written notation: "¹3". */
  action: string;
  /** The ways to play it on the picture, each the parts to choose in order. */
  gestures: string[][];
  /** How well it suits one of the game's preferences. Higher is better. */
  merit?: (preference: string) => number;
}
