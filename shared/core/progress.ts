export interface ProgressUpdate {
  phase: string;
  done: number;
  /** Null while the end is unknown. */
  total: number | null;
}

/** Long work calls this now and then. It shows progress, and throws to cancel the work. */
export type Progress = (phase: string, done: number, total: number | null) => void;

/** A loop over positions reports when `index & PROGRESS_MASK` is 0. */
export const PROGRESS_MASK = 0x1fff;

export const noProgress: Progress = () => undefined;
