import type { StoredGame } from '../../shared/core/schemas';
import type { FrontMatter } from '../../shared/document/article';
import { findGame } from '../../shared/games';
import type { NotedPosition } from '../../shared/graph/drawing/painter';
import type { ReportNote } from '../../shared/graph/report';
import type { Overview } from '../../shared/graph/results';
import type { SnapshotRequest } from '../../shared/graph/snapshot/request';
import type { SavedLine } from '../../shared/study/graph-state';
import { notesForPage, notesOn, sameGame, sameRules } from '../../shared/study/notes';
import { frontMatterFor, reportFiling, workOfSolved } from '../../shared/study/wording';
import { readContents } from '../storage/contents';
import { isFile } from './files';

export interface SavedWork {
  /** The notes as a report lists them, and as a figure places them. */
  notes: ReportNote[];
  noted: NotedPosition[];
  /** Those for an exported page, with the bookmarks. */
  pageNotes: SnapshotRequest['notes'];
  traps: string[];
  frontMatter?: FrontMatter;
  lines: { walked?: SavedLine; played?: SavedLine };
}

export const NO_WORK: SavedWork = { notes: [], noted: [], pageNotes: [], traps: [], lines: {} };

/** What a study holds on the game that was solved from it, whose rules or start the flags may have changed. */
export function workIn(file: string, overview: Overview): SavedWork {
  const contents = isFile(file) ? readContents(file) : null;
  if (!contents || !('study' in contents)) return NO_WORK;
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
  const notes = study.notes.map(inFull);
  const work = workOfSolved({ ...solved, from: overview.from ?? undefined }, study.own);
  return {
    notes: notesOn(solved, notes),
    noted: notes.filter((note) => note.text.trim() !== '' && sameGame(note, solved)),
    pageNotes: notesForPage(solved, notes),
    lines: isAsSaved ? { walked: study.line, played: study.match } : {},
    traps: isAsSaved ? (study.mapTraps ?? []) : [],
    frontMatter: frontMatterFor(study.wording, reportFiling(work)),
  };
}
