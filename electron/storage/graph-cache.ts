// A graph's file can be far too large to pass to and from the page. So a copy is kept in the profile,
// the page knows it by its digest, and it goes into a study only as that is saved.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import zlib from 'node:zlib';
import { badInput, type PlyscopeError } from '../../shared/core/errors';
import { LIMITS } from '../../shared/core/limits';
import { gamesIn, type StudyData } from '../../shared/study/schema';
import { fileError } from './files';
import { profilePath, writeInProfile } from './folder';

const FOLDER = 'graphs';

/** Beyond this, those that have gone unused longest are dropped. */
const MAX_BYTES = 4 * LIMITS.graphBytes;

function digestOf(bytes: Uint8Array): string {
  return createHash('sha256').update(bytes).digest('hex');
}

function prune(): void {
  const folder = profilePath(FOLDER);
  const files = fs.readdirSync(folder).map((name) => path.join(folder, name));
  const copies = files.map((file) => ({ file, stats: fs.statSync(file) }));
  copies.sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs);
  let bytes = 0;
  for (const { file, stats } of copies) {
    bytes += stats.size;
    if (bytes > MAX_BYTES) fs.rmSync(file, { force: true });
  }
}

/** Keeps a copy of a graph's file, and gives its digest. */
export function cacheGraph(bytes: Uint8Array): string {
  const digest = digestOf(bytes);
  writeInProfile(path.join(FOLDER, digest), bytes);
  try {
    prune();
  } catch (error) {
    throw fileError(error, 'keep a copy in', profilePath(FOLDER));
  }
  return digest;
}

/** Null if the copy has gone, or is no longer the file that it was made from. */
export function cachedGraph(digest: string): Buffer | null {
  const file = profilePath(path.join(FOLDER, digest));
  if (!/^[\da-f]{64}$/.test(digest) || !fs.existsSync(file)) return null;
  const bytes = fs.readFileSync(file);
  if (digestOf(bytes) !== digest) return null;
  fs.utimesSync(file, new Date(), new Date());
  return bytes;
}

/** The study with every graph that it uses inside it, and the names of any that are no longer at hand. */
export function embedGraphs(study: StudyData): { study: StudyData; lost: string[] } {
  const names = new Map<string, string>();
  for (const { rules } of gamesIn(study)) {
    if (typeof rules.digest === 'string' && rules.digest !== '')
      names.set(rules.digest, String(rules.name));
  }
  const graphs: Record<string, string> = {};
  const lost: string[] = [];
  for (const [digest, name] of names) {
    const bytes = cachedGraph(digest);
    if (bytes) graphs[digest] = zlib.gzipSync(bytes).toString('base64');
    else lost.push(name);
  }
  return { study: { ...study, graphs: names.size > lost.length ? graphs : undefined }, lost };
}

function damagedGraph(studyName: string): PlyscopeError {
  return badInput(`${studyName} cannot be opened: a graph inside it is damaged, or too large.`);
}

function decompress(packed: string, studyName: string): Buffer {
  try {
    return zlib.gunzipSync(Buffer.from(packed, 'base64'), { maxOutputLength: LIMITS.graphBytes });
  } catch {
    throw damagedGraph(studyName);
  }
}

/** The file of a study's open game, if that is a graph and is inside it. */
export function embeddedGraph({ rules, graphs }: StudyData, studyName: string): Buffer | undefined {
  const packed = graphs?.[String(rules.digest)];
  if (packed === undefined) return undefined;
  const bytes = decompress(packed, studyName);
  if (digestOf(bytes) !== rules.digest) throw damagedGraph(studyName);
  return bytes;
}

/** The study as the page takes it, with the graphs that it brought moved to the cache. */
export function extractGraphs({ graphs = {}, ...study }: StudyData, studyName: string): StudyData {
  for (const packed of Object.values(graphs)) cacheGraph(decompress(packed, studyName));
  return study;
}
