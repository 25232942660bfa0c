import type { SolvedPosition } from '../../../../shared/graph/drawing/drawing';
import type { Marks } from '../../../../shared/graph/drawing/painter';
import type { SavedPlace } from '../../../../shared/study/graph-state';

/** Something that asks the user for moves, as a drill does. The answers are hidden meanwhile. */
export interface Questioner {
  /** Whether the chosen position is the one being asked. */
  readonly posed: boolean;
  answer(to: SolvedPosition): void;
}

/**
 * What a view keeps for as long as a game is open, whether or not the view is shown. It is the class
 * that `state.svelte.ts` in the view's folder exports by default. Each explorer makes one, where
 * effects can be made, and `stateOf` finds it.
 */
export interface ViewState {
  /** Its own keys, as a study saves them. */
  readonly savedPlace?: Partial<SavedPlace>;
  /** What it marks on every drawing. */
  readonly marks?: Partial<Marks>;
  readonly questioner?: Questioner | null;
  close?(): void;
}
