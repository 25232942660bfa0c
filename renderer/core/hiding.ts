// When the answers are hidden, and what may still be seen. Both are decided here alone.
import type { ViewListing } from '../../shared/core/view-listing';

/** Each reason to hide the answers, with what stands in for the verdict, a panel and the legend. */
export const HIDINGS = {
  exercise: {
    headline: 'An exercise, so who wins is hidden.',
    panel: 'This would give away the answer. It comes back when the exercise is done.',
    legend: 'The colours come back when the exercise is done.',
  },
  drill: {
    headline: 'A drill, so the answers are hidden.',
    panel: 'This would give away the answer. It comes back when you leave the drill.',
    legend: 'The colours come back when you leave the drill.',
  },
  hintsOff: {
    headline: 'A game in progress, with hints off.',
    panel: 'This would show who is winning, and you are playing with hints off.',
    legend: 'Hints are off, so nothing is highlighted until the game ends.',
  },
};
export type Hiding = keyof typeof HIDINGS;

/** What the user is doing in a game, as far as it bears on hiding. */
export interface Doing {
  readonly isDrilled: boolean;
  readonly playsWithoutHints: boolean;
}

export function whyHidden(isExercise: boolean, doing?: Doing | null): Hiding | null {
  if (isExercise) return 'exercise';
  if (doing?.isDrilled) return 'drill';
  return doing?.playsWithoutHints ? 'hintsOff' : null;
}

/** Whether a view or a panel must not be shown. That is so of any whose listing does not say otherwise. */
export function hides(
  hiding: Hiding | null,
  { neutral, hosts }: Partial<ViewListing> = {},
): boolean {
  return hiding !== null && !neutral && !hosts?.includes(hiding);
}
