import { canonical } from '../core/canonical';
import type { StoredGame } from '../core/schemas';
import { withRead } from '../graph/model/move-graph';
import type { ReportNote } from '../graph/report';
import type { SnapshotRequest } from '../graph/snapshot/request';
import type { Note } from './graph-state';

/** A note stays with its game when the file is read in another way. */
export function sameRules(a: StoredGame, b: StoredGame): boolean {
  return a.game === b.game && canonical(withRead(a).rules) === canonical(withRead(b).rules);
}

/** The notes and bookmarks for a game's page. Symmetry changes no position's meaning, so it may be on or off. */
export function notesForPage(game: StoredGame, notes: readonly Note[]): SnapshotRequest['notes'] {
  const plain = (of: StoredGame): StoredGame =>
    of.game === 'script' ? of : { ...of, rules: { ...of.rules, symmetry: false } };
  return notes
    .filter((note) => sameRules(plain(note), plain(game)))
    .map(({ position, side, text, bookmarked }) => ({
      position,
      side,
      text: text.trim(),
      bookmarked,
    }))
    .filter(({ text, bookmarked }) => bookmarked || text !== '');
}

/** What the user has written about one game, for its report. */
export function notesOn(game: StoredGame, notes: readonly Note[]): ReportNote[] {
  return notes
    .filter((note) => note.text.trim() !== '' && sameRules(note, game))
    .map(({ named, position, text }) => ({ position: named ?? position, text: text.trim() }));
}
