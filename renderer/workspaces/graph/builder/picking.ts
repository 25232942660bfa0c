/** A question's request for sites, which the user answers by clicking them on the sketch. */
export interface Picking {
  /** A sentence that says what to click. */
  prompt: string;
  /** The names of the sites or regions that are chosen so far. */
  chosen: readonly string[];
  onchoose: (chosen: string[]) => void;
}
