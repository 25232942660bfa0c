import { canonical } from '../core/canonical';
import type { StoredGame } from '../core/schemas';
import { withRead } from '../graph/model/move-graph';
import type { ReportNote } from '../graph/report';
import type { Note } from './graph-state';

/** A note stays with its game when the file is read in another way. */
export function sameRules(a: StoredGame, b: StoredGame): boolean {
  return a.game === b.game && canonical(withRead(a).rules) === canonical(withRead(b).rules);
}

/** What the user has written about one game, for its report. */
export function notesOn(game: StoredGame, notes: readonly Note[]): ReportNote[] {
  return notes
    .filter((note) => note.text.trim() !== '' && sameRules(note, game))
    .map(({ named, position, text }) => ({ position: named ?? position, text: text.trim() }));
}
