import type { Saved } from '../../shared/study/methods';

export interface Destination {
  file: string;
  /** What to tell the page, once the file is written. */
  saved: Saved;
}

/** What differs between the desktop and the browser. The page never names a path. */
export interface Platform {
  /** Null if the user declines. */
  destination(suggestedName: string): Promise<Destination | null>;
  /** Only on the desktop, where files are opened from a dialog and saved in place. */
  local?: {
    chooseStudy(): Promise<string | null>;
    recentChanged(): void;
  };
}
