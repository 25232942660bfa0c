import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { PlyscopeError, tooLarge, unlessRefused } from '../../shared/core/errors';
import { describeOversize, LIMITS } from '../../shared/core/limits';
import { Answers } from '../../shared/core/reading';
import { formatList } from '../../shared/core/text';
import { formatStudy } from '../../shared/study/file';
import type {
  Restored,
  StudyMethod,
  StudyParams,
  StudyRequest,
  StudyResults,
} from '../../shared/study/methods';
import { contentsOf, readContents, type Contents } from './contents';
import { isSameFile, writeAtomically } from './files';
import { cachedGraph, cacheGraph, embedGraphs, extractGraphs } from './graph-cache';
import type { Platform } from './platform';
import { Profile } from './profile';
import { listRescued, rescuedPath } from './rescue';
import { searchTreeIn } from './search-file';
import { withMatrixRead } from './table-file';

function forThePage(contents: Contents, handle: string | null): StudyResults['openStudy'] {
  const { name } = contents;
  if ('study' in contents) return { study: extractGraphs(contents.study, name), name, handle };
  if ('source' in contents)
    return { choice: { game: 'script', rules: { source: contents.source } }, name };
  if ('efg' in contents) return contents;
  if ('board' in contents) return { board: contents.board, name };
  return { choice: { game: 'graph', rules: { name, digest: cacheGraph(contents.graph) } }, name };
}

function readMatrix(params: StudyParams<'readMatrix'>): StudyResults['readMatrix'] {
  const { name, digest, expectsMatrix, isSearched, read } = params;
  const graph = cachedGraph(digest);
  if (!graph) return { efg: null };
  const answers = new Answers(read);
  const searched = isSearched ? searchTreeIn(graph, name, answers) : null;
  const contents = searched ?? withMatrixRead({ name, graph }, expectsMatrix, answers);
  return { efg: 'efg' in contents ? contents.efg : null };
}

/** A study's own file may still hold graphs whose copies have left the profile. */
function recoverGraphsFrom(file: string): void {
  // Whatever needs a graph that is still lost says so.
  unlessRefused(() => {
    const contents = readContents(file);
    if ('study' in contents) extractGraphs(contents.study, contents.name);
  });
}

function lostGraphsError(names: string[]): PlyscopeError {
  const [subject, files] = names.length === 1 ? ['graph', 'its file'] : ['graphs', 'their files'];
  return new PlyscopeError(
    'lost-graph',
    `The study has not been saved, because Plyscope no longer has a copy of the ${subject} ${formatList(names)}. Open ${files} again, and then save.`,
  );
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

  /** Whether this file has been opened, or saved as a study, since Plyscope was started. */
  isInUse(file: string): boolean {
    return [...new Set(this.files.values())].some((used) => isSameFile(used, file));
  }

  async call({ method, params }: StudyRequest): Promise<StudyResults[StudyMethod]> {
    switch (method) {
      case 'restore':
        return this.restore(params);
      case 'keep':
        return this.profile.keep(params.page, params.state, this.fileOf(params.handle));
      case 'leave':
        this.profile.leave(params.page);
        return null;
      case 'openStudy':
        return this.open(params);
      case 'readMatrix':
        return readMatrix(params);
      case 'saveStudy':
        return this.save(params);
      case 'rescuedStudies':
        return listRescued();
      case 'deleteRescued':
        fs.rmSync(rescuedPath(params.name), { force: true });
        return null;
    }
  }

  private restore({ page }: StudyParams<'restore'>): Restored {
    const { kept, warning } = this.profile.restore(page);
    const offered = this.offered !== null;
    if (!kept) return { state: null, handle: null, offered, warning, rescued: null };

    const { state, file } = kept;
    const { digest } = state.study.rules;
    if (file && typeof digest === 'string' && !cachedGraph(digest)) recoverGraphsFrom(file);
    const rescued = kept.rescued !== null && fs.existsSync(kept.rescued) ? kept.rescued : null;
    return { state, handle: file ? this.handleFor(file) : null, offered, warning, rescued };
  }

  private async open({ source }: StudyParams<'openStudy'>): Promise<StudyResults['openStudy']> {
    if (typeof source === 'object') {
      const contents =
        'rescued' in source
          ? readContents(rescuedPath(source.rescued))
          : contentsOf(Buffer.from(source.base64, 'base64'), source.name);
      return forThePage(contents, null);
    }
    const file = source === 'dialog' ? await this.platform.local?.chooseStudy() : this.offered;
    if (source === 'offered') this.offered = null;
    if (!file) return null;
    return forThePage(readContents(file), this.markUsed(file));
  }

  private async save(params: StudyParams<'saveStudy'>): Promise<StudyResults['saveStudy']> {
    const { study, name, handle, withoutLostGraphs = false } = params;
    const ownFile = this.fileOf(handle);
    let embedded = embedGraphs(study);
    if (embedded.lost.length > 0 && ownFile) {
      recoverGraphsFrom(ownFile);
      embedded = embedGraphs(study);
    }
    if (embedded.lost.length > 0 && !withoutLostGraphs) throw lostGraphsError(embedded.lost);

    const text = formatStudy(embedded.study);
    if (Buffer.byteLength(text) > LIMITS.fileBytes) {
      const limit = describeOversize(name, 'a study', LIMITS.fileBytes);
      throw tooLarge(
        `${limit} Remove a large tree or graph from “Your own” in the library of games.`,
      );
    }
    const destination = ownFile
      ? { file: ownFile, saved: { path: ownFile } }
      : await this.platform.destination(name);
    if (!destination) return null;
    const { file, saved } = destination;
    writeAtomically(file, text);
    return {
      saved,
      name: this.platform.local ? path.basename(file) : name,
      handle: this.markUsed(file),
    };
  }

  /** Lists a file as recent, and gives a handle for it. */
  private markUsed(file: string): string | null {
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

  private fileOf(handle: string | null): string | null {
    return this.files.get(handle ?? '') ?? null;
  }
}
