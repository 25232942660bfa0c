import fs from 'node:fs';
import { z } from 'zod';
import { canonical } from '../../shared/core/canonical';
import { usualExportChoices } from '../../shared/study/export-choices';
import {
  mergeLearnt,
  nothingLearnt,
  storedStateSchema,
  type KeptState,
} from '../../shared/study/kept-state';
import { isSameStudy } from '../../shared/study/schema';
import { versioned } from '../../shared/study/versions';
import { hasWorkBeyond } from '../../shared/study/work';
import { systemCode } from './files';
import { profilePath, writeInProfile } from './folder';
import { rescue } from './rescue';

const MAX_RECENT = 10;
const STATE_FILE = 'state.json';
const PROFILE_VERSION = 2;

const stateFileSchema = versioned(
  z.object({
    version: z.literal(PROFILE_VERSION),
    /** The page whose study this is. */
    page: z.string(),
    /** The study's own file. */
    file: z.string().nullable(),
    /** Where the study that this one displaced was put, for the next window to tell of. */
    rescued: z.string().nullable(),
    state: storedStateSchema,
  }),
  { 1: z.looseObject({}).transform((old) => ({ ...old, version: 2, rescued: null })) },
);
type StateFile = z.infer<typeof stateFileSchema>;

interface Reading {
  kept: StateFile | null;
  warning: string | null;
}

function readJson(name: string): unknown {
  return JSON.parse(fs.readFileSync(profilePath(name), 'utf8'));
}

/** A state that cannot be read is moved aside, so that it is not overwritten. */
function readState(): Reading {
  try {
    return { kept: stateFileSchema.parse(readJson(STATE_FILE)), warning: null };
  } catch (error) {
    if (systemCode(error) !== undefined) return { kept: null, warning: null };
    const aside = profilePath(`state-unreadable-${Date.now()}.json`);
    fs.renameSync(profilePath(STATE_FILE), aside);
    return {
      kept: null,
      warning: `The last state could not be read, and has been kept as ${aside}.`,
    };
  }
}

function isSameDocument(a: KeptState, b: KeptState): boolean {
  return a.name === b.name && isSameStudy(a.study, b.study) && isSameStudy(a.saved, b.saved);
}

/** What Plyscope remembers between runs: the last state, and the recent files. */
export class Profile {
  /** By page: the state that it was given, or that it last handed in. */
  private readonly lastSeen = new Map<string, KeptState>();

  /** The pages that are open, and whose study has not been rescued as it stands. */
  private readonly watched = new Set<string>();

  restore(page: string): Reading {
    const reading = readState();
    if (reading.kept) this.see(page, reading.kept.state);
    return reading;
  }

  /**
   * Stores what a page has changed, and leaves the rest as other windows have stored it. If that
   * displaces another window's unsaved study, this gives the path that it was rescued to.
   */
  keep(page: string, state: KeptState, file: string | null): string | null {
    const before = this.lastSeen.get(page);
    const { kept } = readState();
    const next: StateFile = {
      version: PROFILE_VERSION,
      page,
      file,
      rescued: null,
      state: { ...state },
    };
    let rescued: string | null = null;

    // A page that began on an empty profile began with a new study.
    const untouched = before
      ? isSameDocument(before, state)
      : state.name === null && isSameStudy(state.study, state.saved);

    if (kept) {
      if (untouched) {
        next.page = kept.page;
        next.file = kept.file;
        next.rescued = kept.rescued;
        next.state = { ...kept.state };
      } else {
        rescued = this.rescueDisplaced(kept, page, state);
        next.rescued = rescued;
      }
      const themeChanged = state.theme !== (before?.theme ?? 'system');
      next.state.theme = themeChanged ? state.theme : kept.state.theme;
      const exportsChanged =
        canonical(state.exports ?? usualExportChoices()) !==
        canonical(before?.exports ?? usualExportChoices());
      next.state.exports = exportsChanged ? state.exports : kept.state.exports;
      next.state.learnt = mergeLearnt(
        kept.state.learnt,
        before?.learnt ?? nothingLearnt(),
        state.learnt,
      );
    }

    if (canonical(next) !== canonical(kept)) writeInProfile(STATE_FILE, JSON.stringify(next));
    this.see(page, state);
    return rescued;
  }

  /** A page is going away. Any unsaved work that it showed, and that the stored study lacks, is rescued. */
  leave(page: string): void {
    this.watched.delete(page);
    const { kept } = readState();
    const rescued = kept && this.rescueShown(page, kept.state);
    if (rescued) writeInProfile(STATE_FILE, JSON.stringify({ ...kept, rescued }));
  }

  private see(page: string, state: KeptState): void {
    this.lastSeen.set(page, state);
    this.watched.add(page);
  }

  /** Rescues the work of other windows before this page's state is stored. Gives the last path, if any. */
  private rescueDisplaced(kept: StateFile, page: string, state: KeptState): string | null {
    let rescued: string | null = null;
    // After New or Open, the study that this page has dropped may live on only in another window.
    if (isSameStudy(state.study, state.saved)) {
      const others = [...this.watched].filter((other) => other !== page);
      for (const other of others) rescued = this.rescueShown(other, state) ?? rescued;
    }
    if (!this.wouldLose(kept, page, state)) return rescued;
    this.watched.delete(kept.page);
    return rescue(kept.state.study);
  }

  /** Rescues the study that a page shows, if it has work that is neither saved nor in `stored`. */
  private rescueShown(page: string, stored: KeptState): string | null {
    const shown = this.lastSeen.get(page);
    if (!shown || !hasWorkBeyond(shown.study, [shown.saved, stored.study])) return null;
    this.watched.delete(page);
    return rescue(shown.study);
  }

  /** Whether the stored study has unsaved work that this page has neither seen nor got. */
  private wouldLose(kept: StateFile, page: string, state: KeptState): boolean {
    const { study, saved } = kept.state;
    if (kept.page === page || isSameStudy(study, saved) || isSameStudy(study, state.study))
      return false;
    return !isSameStudy(study, this.lastSeen.get(page)?.study ?? null);
  }

  recentFiles(): string[] {
    try {
      return z.array(z.string()).parse(readJson('recent.json'));
    } catch {
      return [];
    }
  }

  addRecent(file: string): void {
    const files = [...new Set([file, ...this.recentFiles()])].slice(0, MAX_RECENT);
    try {
      writeInProfile('recent.json', JSON.stringify(files));
    } catch {
      // The file itself was opened or saved, and `keep` reports a profile that cannot be written.
    }
  }
}
