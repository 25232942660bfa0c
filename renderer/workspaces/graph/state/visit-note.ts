import { PARTIZAN_SIDES, playerLetter } from '../../../../shared/core/players';
import type { GameChoice, StoredGame } from '../../../../shared/core/schemas';
import { withRead } from '../../../../shared/graph/model/move-graph';
import type { Note } from '../../../../shared/study/graph-state';
import { sameRules } from '../../../../shared/study/notes';
import { workOfGame } from '../../../../shared/study/own-work';
import { isRefusal } from '../../../core/connection.svelte';
import type { Environment } from '../../../core/environment';
import type { OwnWorks } from '../../../core/own-works.svelte';
import type { Explorer } from './explorer.svelte';
import { findPosition } from './navigation';
import type { Notebook } from './notebook.svelte';

/** What a visit needs of the workspace. */
interface VisitContext {
  readonly environment: Environment;
  readonly own: OwnWorks;
  readonly notebook: Notebook;
  readonly game: StoredGame;
  readonly explorer: Explorer | null;
  readonly refusal: object | null;
  open(choice: GameChoice): Promise<Explorer | null>;
}

/** Goes to a note's position. Gives the reason if the game has no way there. */
async function reach(explorer: Explorer, { position, side, line }: Note): Promise<string | null> {
  try {
    const found = await findPosition(explorer, position, side, line);
    return 'line' in found ? null : found.reason;
  } catch (error) {
    if (isRefusal(error)) return error.message;
    throw error;
  }
}

/** The position of a note on the user's rules, in words that no label changes. */
function asStart({ key, side = 0, position, named }: Note): string | undefined {
  if (key === undefined) return undefined;
  const isPartizan = position === named && position.startsWith(`${PARTIZAN_SIDES[side]} `);
  return `${isPartizan ? PARTIZAN_SIDES[side] : playerLetter(side)}: ${key}`;
}

/**
 * Goes to a note's position: in the open game, or else in the game that it was written in. Edited
 * rules may no longer lead there, and are then solved from the position itself.
 */
export async function visitNote(games: VisitContext, note: Note): Promise<void> {
  const { explorer: current, notebook } = games;
  if (current && sameRules(note, games.game) && (await reach(current, note)) === null) return;

  const index = notebook.notes.indexOf(note);
  const ownStart = asStart(note);
  let reason: string | null = null;
  for (const from of ownStart === undefined ? [note.from] : [note.from, ownStart]) {
    const game = { game: note.game, rules: note.rules, from };
    const work = workOfGame(game, games.own.all);
    const explorer = await games.open(
      work && work.kind !== 'board' ? withRead(game, work.read) : game,
    );
    if (!explorer && games.refusal === null) return;
    // Solving the game may have given the position a new name.
    const renamed = notebook.notes[index] ?? note;
    reason = explorer && (await reach(explorer, renamed));
    if (explorer && reason === null) return;
  }
  if (reason !== null) games.environment.notices.fail(reason);
}
