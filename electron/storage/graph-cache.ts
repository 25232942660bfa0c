import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import zlib from 'node:zlib';
import { badInput } from '../../shared/core/errors';
import { LIMITS } from '../../shared/core/limits';
import type { Study } from '../../shared/study/schema';
import { fileError, writeAtomically } from './files';
import { profileFolder } from './profile';

// A graph's file can be far too large to pass to and from the page. So a copy is kept in the profile,
// the page knows it by its digest, and it goes into a study only as that is saved.

/** Beyond this, those that have gone unused longest are dropped. */
const MAX_BYTES = 4 * LIMITS.graphBytes;

function folder(): string {
  return path.join(profileFolder(), 'graphs');
}

function prune(): void {
  const files = fs.readdirSync(folder()).map((name) => path.join(folder(), name));
  const dated = files.map((file) => ({ file, stats: fs.statSync(file) }));
  let bytes = 0;
  for (const { file, stats } of dated.sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs))
    if ((bytes += stats.size) > MAX_BYTES) fs.rmSync(file, { force: true });
}

/** Keeps a copy of a graph's file, and gives its digest. */
export function cacheGraph(bytes: Uint8Array): string {
  const digest = createHash('sha256').update(bytes).digest('hex');
  try {
    fs.mkdirSync(folder(), { recursive: true });
    writeAtomically(path.join(folder(), digest), bytes);
    prune();
  } catch (error) {
    throw fileError(error, 'keep a copy in', folder());
  }
  return digest;
}

/** Null if the copy has gone. */
export function cachedGraph(digest: string): Buffer | null {
  const file = path.join(folder(), digest);
  if (!/^[\da-f]{64}$/.test(digest) || !fs.existsSync(file)) return null;
  fs.utimesSync(file, new Date(), new Date());
  return fs.readFileSync(file);
}

/** The study with every graph that it uses inside it. */
export function withGraphs(study: Study): Study {
  const { source } = study.trees;
  const rules = [study, study.sums.own, 'game' in source ? source : null, ...study.notes].map(
    (each) => each?.rules,
  );
  const graphs: Record<string, string> = {};
  for (const digest of new Set([...rules, study.view.compareWith].map((each) => each?.digest))) {
    const bytes = typeof digest === 'string' && cachedGraph(digest);
    if (bytes) graphs[digest] = zlib.gzipSync(bytes).toString('base64');
  }
  return { ...study, graphs: Object.keys(graphs).length > 0 ? graphs : undefined };
}

export function unpacked(packed: string, name: string): Buffer {
  try {
    return zlib.gunzipSync(Buffer.from(packed, 'base64'), { maxOutputLength: LIMITS.graphBytes });
  } catch {
    throw badInput(`${name} cannot be opened: a graph inside it is damaged, or too large.`);
  }
}

/** The study as the page takes it, with the graphs that it brought put on the shelf. */
export function withoutGraphs({ graphs = {}, ...study }: Study, name: string): Study {
  for (const packed of Object.values(graphs)) cacheGraph(unpacked(packed, name));
  return study;
}
