import { z } from 'zod';
import { fileNameSchema, idSchema, textSchema, type GameChoice } from '../core/schemas';
import { keptState, type KeptState } from './kept-state';
import { studySchema, type Study } from './schema';

export interface OpenedStudy {
  study: Study;
  name: string;
  /** Null where it cannot be saved in place. */
  handle: string | null;
}

export interface Restored {
  state: KeptState | null;
  handle: string | null;
  /** Whether a file is waiting to be opened. */
  offered: boolean;
  warning: string | null;
}

/** Where a file went: a path, an address to download it from, or nowhere if the user declined. */
export type Saved = { path: string } | { download: string } | null;

const handle = idSchema.nullable();
export const STUDY_METHODS = {
  restore: z.object({ page: idSchema }),
  keep: z.object({ page: idSchema, state: keptState, handle }),
  openStudy: z.object({
    source: z.union([
      z.enum(['dialog', 'offered']),
      z.object({ name: textSchema, base64: z.base64() }),
    ]),
  }),
  saveStudy: z.object({ study: studySchema, name: fileNameSchema, handle }),
};
export interface StudyResults {
  restore: Restored;
  keep: string | null;
  openStudy: OpenedStudy | (({ efg: string } | { choice: GameChoice }) & { name: string }) | null;
  saveStudy: { saved: Saved; name: string; handle: string | null } | null;
}
