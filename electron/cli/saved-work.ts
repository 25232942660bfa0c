import type { StoredGame } from '../../shared/core/schemas';
import { findGame } from '../../shared/games';
import type { ReportNote } from '../../shared/graph/report';
import type { Overview } from '../../shared/graph/results';
import { notesOn, sameRules } from '../../shared/study/notes';
import { readContents } from '../storage/contents';
import { isFile } from './files';

/** What a study holds on the game that was solved from it, whose rules or start the flags may have changed. */
export function workIn(file: string, overview: Overview): { notes: ReportNote[]; traps: string[] } {
  const contents = isFile(file) ? readContents(file) : null;
  if (!contents || !('study' in contents)) return { notes: [], traps: [] };
  const { study } = contents;
  // It may have been saved before one of the options existed.
  const fields = overview.options ?? findGame(overview.game).listing.options;
  const defaults = Object.fromEntries(fields.map((field) => [field.name, field.default]));
  const inFull = <G extends StoredGame>(game: G): G => ({
    ...game,
    rules: { ...defaults, ...game.rules },
  });
  const solved = { game: overview.game, rules: overview.rules };
  const isAsSaved = sameRules(inFull(study), solved) && (study.from ?? null) === overview.from;
  return {
    notes: notesOn(solved, study.notes.map(inFull)),
    traps: isAsSaved ? (study.mapTraps ?? []) : [],
  };
}
