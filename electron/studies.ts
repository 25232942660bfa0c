import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { formatStudy, parseStudy, type Study } from '../shared/formats/study';
import { LIMITS, oversizedStudy, oversizedTree } from '../shared/formats/study-defaults';
import { badInput, tooLarge } from '../shared/model/errors';
import type { Params, Result } from '../shared/protocol';
import { fileError, writeAtomically } from './files';
import type { Platform } from './platform';
import { Profile } from './profile';
import { decodeText } from './text';

function readText(file: string): string {
  const name = path.basename(file);
  try {
    const stats = fs.statSync(file);
    if (!stats.isFile()) throw badInput(`${file} is not a file.`);
    if (stats.size > LIMITS.fileBytes)
      throw tooLarge(isTreeFile('', name) ? oversizedTree(name) : oversizedStudy(name));
    return decodeText(fs.readFileSync(file));
  } catch (error) {
    throw fileError(error, 'read', file);
  }
}

function isTreeFile(text: string, name: string): boolean {
  return /^\s*EFG\b/i.test(text) || /\.efg$/i.test(name);
}

function checkedTree(efg: string, name: string): string {
  if (efg.length > LIMITS.treeBytes) throw tooLarge(oversizedTree(name));
  return efg;
}

export function readTreeText(file: string): string {
  return checkedTree(readText(file), path.basename(file));
}

type Contents = ({ study: Study } | { efg: string }) & { name: string };

/** A study, or the text of a Gambit file, which is left for a worker to read. */
function contentsOf(text: string, name: string): Contents {
  return isTreeFile(text, name)
    ? { efg: checkedTree(text, name), name }
    : { study: parseStudy(text, name), name };
}

export function readContents(file: string): Contents {
  return contentsOf(readText(file), path.basename(file));
}

/** Study files and the last state. The page knows a file only by a handle. */
export class Studies {
  readonly profile = new Profile();
  private readonly files = new Map<string, string>();
  private offered: string | null = null;

  constructor(private readonly platform: Platform) {}

  /** Holds a file that the user has pointed at outside the page, until the page asks for it. */
  offer(file: string): void {
    this.offered = file;
  }

  restore({ page }: Params<'restore'>): Result<'restore'> {
    const { kept, warning } = this.profile.restore(page);
    const handle = kept?.file ? this.handleFor(kept.file) : null;
    return { state: kept?.state ?? null, handle, offered: this.offered !== null, warning };
  }

  keep({ page, state, handle }: Params<'keep'>): Result<'keep'> {
    return this.profile.keep(page, state, this.files.get(handle ?? '') ?? null);
  }

  async open({ source }: Params<'openStudy'>): Promise<Result<'openStudy'>> {
    if (typeof source === 'object') {
      const { name, base64 } = source;
      return { ...contentsOf(decodeText(Buffer.from(base64, 'base64')), name), handle: null };
    }
    const file = source === 'dialog' ? await this.platform.local?.chooseStudy() : this.offered;
    if (source === 'offered') this.offered = null;
    if (!file) return null;
    return { ...readContents(file), handle: this.used(file) };
  }

  async save({ study, name, handle }: Params<'saveStudy'>): Promise<Result<'saveStudy'>> {
    const text = formatStudy(study);
    if (Buffer.byteLength(text) > LIMITS.fileBytes) throw tooLarge(oversizedStudy(name));
    const known = this.files.get(handle ?? '');
    const destination = known
      ? { file: known, saved: { path: known } }
      : await this.platform.destination(name);
    if (!destination) return null;
    const { file, saved } = destination;
    writeAtomically(file, [text]);
    return {
      saved,
      name: this.platform.local ? path.basename(file) : name,
      handle: this.used(file),
    };
  }

  private used(file: string): string | null {
    const { local } = this.platform;
    if (local) this.profile.addRecent(file);
    local?.recentChanged();
    return this.handleFor(file);
  }

  private handleFor(file: string): string | null {
    if (!this.platform.local) return null;
    const handle = randomUUID();
    this.files.set(handle, file);
    return handle;
  }
}
