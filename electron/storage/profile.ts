import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { z } from 'zod';
import { formatStudy } from '../../shared/study/schema';
import { STUDY_EXTENSION } from '../../shared/study/defaults';
import { keptState, type KeptState } from '../../shared/study/kept-state';
import { fileError, systemCode, writeAtomically } from './files';

const MAX_RECENT = 10;

const stateFile = z.object({
  version: z.literal(1),
  /** The page that wrote it. */
  page: z.string(),
  file: z.string().nullable(),
  state: keptState,
});
type StateFile = z.infer<typeof stateFile>;

export function profileFolder(): string {
  const { PLYSCOPE_HOME, APPDATA, XDG_CONFIG_HOME } = process.env;
  if (PLYSCOPE_HOME) return path.resolve(PLYSCOPE_HOME);
  const home = os.homedir();
  const base =
    process.platform === 'darwin'
      ? path.join(home, 'Library', 'Application Support')
      : (process.platform === 'win32' ? APPDATA : XDG_CONFIG_HOME) || path.join(home, '.config');
  return path.join(base, 'Plyscope');
}

function unsavedNotes({ study, saved }: KeptState): string | null {
  const notes = JSON.stringify(study.notes);
  return study.notes.length > 0 && notes !== JSON.stringify(saved?.notes) ? notes : null;
}

/** What Plyscope remembers between runs: the last state, and the recent files. */
export class Profile {
  private readonly folder = profileFolder();
  /** By page: the unsaved notes that it was given, and so may replace. */
  private readonly handedOver = new Map<string, string | null>();

  /** A state that cannot be read is moved aside and not overwritten. */
  restore(page: string): { kept: StateFile | null; warning: string | null } {
    const result = this.readState();
    this.handedOver.set(page, result.kept && unsavedNotes(result.kept.state));
    return result;
  }

  /**
   * Two windows share one state. If this would overwrite another's unsaved notes, they are first
   * saved as a study, whose path is returned.
   */
  keep(page: string, state: KeptState, file: string | null): string | null {
    const { kept } = this.readState();
    const theirs = kept && kept.page !== page ? unsavedNotes(kept.state) : null;
    let rescued: string | null = null;
    if (
      kept &&
      theirs !== null &&
      theirs !== this.handedOver.get(page) &&
      theirs !== unsavedNotes(state)
    ) {
      rescued = this.write(
        `unsaved-${kept.page.replace(/\W/g, '').slice(0, 8)}.${STUDY_EXTENSION}`,
        formatStudy(kept.state.study),
      );
    }
    this.write('state.json', JSON.stringify({ version: 1, page, file, state } satisfies StateFile));
    return rescued;
  }

  recentFiles(): string[] {
    try {
      return z.array(z.string()).parse(this.read('recent.json'));
    } catch {
      return [];
    }
  }

  addRecent(file: string): void {
    const files = [...new Set([file, ...this.recentFiles()])].slice(0, MAX_RECENT);
    try {
      this.write('recent.json', JSON.stringify(files));
    } catch {
      // The file itself was opened or saved, and `keep` reports a profile that cannot be written.
    }
  }

  private readState(): { kept: StateFile | null; warning: string | null } {
    try {
      return { kept: stateFile.parse(this.read('state.json')), warning: null };
    } catch (error) {
      if (systemCode(error) !== undefined) return { kept: null, warning: null };
      const aside = path.join(this.folder, `state-unreadable-${Date.now()}.json`);
      fs.renameSync(path.join(this.folder, 'state.json'), aside);
      return {
        kept: null,
        warning: `The last state could not be read, and has been kept as ${aside}.`,
      };
    }
  }

  private read(name: string): unknown {
    return JSON.parse(fs.readFileSync(path.join(this.folder, name), 'utf8'));
  }

  private write(name: string, text: string): string {
    try {
      fs.mkdirSync(this.folder, { recursive: true });
    } catch (error) {
      throw fileError(error, 'create', this.folder);
    }
    const file = path.join(this.folder, name);
    writeAtomically(file, [text]);
    return file;
  }
}
