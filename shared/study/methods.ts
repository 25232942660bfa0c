import { z } from 'zod';
import type { BoardGameData } from '../board/schema';
import { fileNameSchema, idSchema, readSchema, textSchema, type GameChoice } from '../core/schemas';
import { keptStateSchema, type KeptState } from './kept-state';
import { studySchema, type StudyData } from './schema';

// The calls by which the page opens, saves and keeps studies. It never names a path.

/** Stands for a file that the user has pointed at. */
const handle = idSchema.nullable();

export const STUDY_METHODS = {
  restore: z.object({ page: idSchema }),
  keep: z.object({ page: idSchema, state: keptStateSchema, handle }),
  /** The page is going away, perhaps for good. */
  leave: z.object({ page: idSchema }),
  /** From a dialog, the file that the system has offered, one that the page has read, or a rescued study. */
  openStudy: z.object({
    source: z.union([
      z.enum(['dialog', 'offered']),
      z.object({ name: textSchema, base64: z.base64() }),
      z.object({ rescued: fileNameSchema }),
    ]),
  }),
  /** Reads a table that `openStudy` has given as a graph, if it is a matrix of payoffs. */
  readMatrix: z.object({
    name: textSchema,
    digest: textSchema,
    /** Whether it was opened where matrices are. */
    expectsMatrix: z.boolean(),
    /** Whether a search is on screen, so that a nested list is a tree. */
    isSearched: z.boolean().optional(),
    read: readSchema,
  }),
  saveStudy: z.object({
    study: studySchema,
    name: fileNameSchema,
    handle,
    /** Whether to save it even if a graph that it uses is no longer at hand. */
    withoutLostGraphs: z.boolean().optional(),
  }),
  rescuedStudies: z.object({}),
  deleteRescued: z.object({ name: fileNameSchema }),
};

export interface OpenedStudy {
  study: StudyData;
  name: string;
  /** Null where it cannot be saved in place. */
  handle: string | null;
}

/** Rules or a graph. */
export interface OpenedGame {
  choice: GameChoice;
  name: string;
}

/** A file that joins the study that is there. */
export type OpenedWork =
  OpenedGame | { efg: string; name: string } | { board: BoardGameData; name: string };

export interface Restored {
  state: KeptState | null;
  handle: string | null;
  /** Whether a file is waiting to be opened. */
  offered: boolean;
  warning: string | null;
  /** The path of the unsaved study that this state displaced, if it displaced one. */
  rescued: string | null;
}

/** The unsaved study of one window, put aside when another window's took its place. */
export interface RescuedStudy {
  name: string;
  /** In milliseconds since 1970. */
  time: number;
  /** What is in it, by which to tell it from another. */
  about: string;
}

/** Where a file went: a path, an address to download it from, or nowhere if the user declined. */
export type Saved = { path: string } | { download: string } | null;

export interface StudyResults {
  restore: Restored;
  /** The path where another window's unsaved study was put, if this one displaced it. */
  keep: string | null;
  leave: null;
  /** A Gambit file, rules, a board game or a graph is opened into the study that is there. */
  openStudy: OpenedStudy | OpenedWork | null;
  /** The matrix as a Gambit file, or null if the table is none. */
  readMatrix: { efg: string | null };
  saveStudy: { saved: Saved; name: string; handle: string | null } | null;
  rescuedStudies: RescuedStudy[];
  deleteRescued: null;
}

export type StudyMethod = keyof typeof STUDY_METHODS;
export type StudyParams<M extends StudyMethod> = z.infer<(typeof STUDY_METHODS)[M]>;
export type StudyRequest = {
  [M in StudyMethod]: { method: M; params: StudyParams<M> };
}[StudyMethod];
