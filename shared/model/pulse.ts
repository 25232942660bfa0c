export interface Progress {
  phase: string;
  done: number;
  /** Null while the end is unknown. */
  total: number | null;
}

/** Long work calls this now and then. It shows progress, and throws to cancel the work. */
export type Pulse = (phase: string, done: number, total: number | null) => void;

/** A loop over positions pulses when `index & PULSE_MASK` is 0. */
export const PULSE_MASK = 0x1fff;

export const unwatched: Pulse = () => undefined;
