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

/** Whether a game merges positions that are alike. The user's rules may have an option of that name, which is their own. */
export function usesSymmetry({ game, rules }: StoredGame): boolean {
  return game !== 'script' && rules.symmetry === true;
}

/** Symmetry changes no position's meaning, so what is written of a game holds with it on or off. */
export function withoutSymmetry(game: StoredGame): StoredGame {
  if (game.game === 'script') return game;
  // A game that is solved without it has no such key.
  const rules = Object.entries(game.rules).filter(([name]) => name !== 'symmetry');
  return { ...game, rules: Object.fromEntries(rules) };
}

export function sameGame(a: StoredGame, b: StoredGame): boolean {
  return sameRules(withoutSymmetry(a), withoutSymmetry(b));
}

/** The notes and bookmarks for a game's page. */
export function notesForPage(game: StoredGame, notes: readonly Note[]): SnapshotRequest['notes'] {
  return notes
    .filter((note) => sameGame(note, game))
    .map(({ position, side, line, text, bookmarked }) => ({
      position,
      side,
      line,
      text: text.trim(),
      bookmarked,
    }))
    .filter(({ text, bookmarked }) => bookmarked || text !== '');
}

/** What the user has written about one game, for its report. */
export function notesOn(game: StoredGame, notes: readonly Note[]): ReportNote[] {
  return notes
    .filter((note) => note.text.trim() !== '' && sameGame(note, game))
    .map(({ named, position, side, text }) => ({
      at: { position, side },
      named: named ?? position,
      text: text.trim(),
    }));
}
