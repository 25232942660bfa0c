// How a game is arrived at, and what it takes over of the user's place in the last one.
import type { Overview } from '../../../../shared/graph/results';
import type { SavedPlace } from '../../../../shared/study/graph-state';
import { hasCode, isRefusal } from '../../../core/connection.svelte';
import type { Session } from '../../../core/session.svelte';
import type { Explorer } from './explorer.svelte';
import {
  carryLines,
  differInSymmetry,
  isSameStart,
  relocateLines,
  restorePlace,
  startingPlace,
  type RestoredPlace,
} from './place';

export interface LoadOptions {
  /** Whether to ask before a long solve. */
  askFirst?: boolean;
  /** Whether the line and the game in progress stay, if the new game allows them. */
  keepPlace?: boolean;
  /** A place to go back to, in a game that was left. */
  place?: SavedPlace;
  /** Whether it comes from the editor of rules, or from the builder. */
  fromEditor?: boolean;
  /** Whether it is the study's own game, and a saved line that it does not allow is an error. */
  restoring?: boolean;
}

/** Where the user is to stand in a game that has been solved. `left` has the game and the place that they come from. */
export async function placeIn(
  session: Session,
  overview: Overview,
  options: LoadOptions,
  left: { explorer: Explorer | null; place: SavedPlace },
): Promise<RestoredPlace> {
  const { start } = overview;
  if (options.place) return restorePlace(session, start, options.place);
  if (options.restoring) return restorePlace(session, start, left.place);
  const { explorer } = left;
  const sameStart = !explorer || isSameStart(start, explorer.overview.start);
  const isSameGame = explorer && sameStart && differInSymmetry(explorer.overview, overview);
  if (!isSameGame && (!options.keepPlace || !sameStart)) return startingPlace(start);
  try {
    if (isSameGame) return await restorePlace(session, start, await carryLines(explorer, session));
    const walked = explorer && {
      line: explorer.walk.place.line,
      match: explorer.match.record?.positions ?? [],
    };
    const saved =
      walked && options.fromEditor ? await relocateLines(session, left.place, walked) : left.place;
    const place = await restorePlace(session, start, saved);
    // After an edit to the rules, the picked trap may be none.
    return options.fromEditor
      ? { ...startingPlace(start), line: place.line, match: place.match }
      : place;
  } catch (error) {
    // The game that is left may have lost its worker, which alone knows how its line was played.
    const isLost = isSameGame && hasCode(error, 'worker-died', 'closed');
    if (isLost || isRefusal(error)) return startingPlace(start);
    throw error;
  }
}
