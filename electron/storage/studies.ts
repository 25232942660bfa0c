import { randomUUID } from 'node:crypto';
import path from 'node:path';
import { tooLarge } from '../../shared/core/errors';
import { describeOversize, LIMITS } from '../../shared/core/limits';
import type { Params, Request, Result, StudyMethod } from '../../shared/protocol';
import { formatStudy } from '../../shared/study/schema';
import { contentsOf, readContents, type Contents } from './contents';
import { writeAtomically } from './files';
import { cacheGraph, withGraphs, withoutGraphs } from './graph-cache';
import type { Platform } from './platform';
import { Profile } from './profile';

function forThePage(contents: Contents, handle: string | null): Result<'openStudy'> {
  const { name } = contents;
  if ('study' in contents) return { study: withoutGraphs(contents.study, name), name, handle };
  if ('source' in contents)
    return { choice: { game: 'script', rules: { source: contents.source } }, name };
  if ('efg' in contents) return contents;
  return { choice: { game: 'graph', rules: { name, digest: cacheGraph(contents.graph) } }, name };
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

  call(request: Request<StudyMethod>): unknown {
    switch (request.method) {
      case 'restore':
        return this.restore(request.params);
      case 'keep':
        return this.keep(request.params);
      case 'openStudy':
        return this.open(request.params);
      case 'saveStudy':
        return this.save(request.params);
    }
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
      return forThePage(contentsOf(Buffer.from(base64, 'base64'), name), null);
    }
    const file = source === 'dialog' ? await this.platform.local?.chooseStudy() : this.offered;
    if (source === 'offered') this.offered = null;
    if (!file) return null;
    return forThePage(readContents(file), this.used(file));
  }

  async save({ study, name, handle }: Params<'saveStudy'>): Promise<Result<'saveStudy'>> {
    const text = formatStudy(withGraphs(study));
    if (Buffer.byteLength(text) > LIMITS.fileBytes)
      throw tooLarge(describeOversize(name, 'a study', LIMITS.fileBytes));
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
