import fs from 'node:fs';
import path from 'node:path';
import { PlyscopeError } from '../../shared/core/errors';
import { draftOf, removeAbandonedDrafts, removeDraft } from './drafts';

const BATCH = 1 << 16;
const LOCK_CODES = ['EPERM', 'EACCES', 'EBUSY'];
const LOCK_WAITS_MS = [10, 20, 50, 100, 200, 400, 600, 600];

export type Content = string | Iterable<string> | Uint8Array;

const REASONS: Record<string, string> = {
  EACCES: 'permission was denied',
  EPERM: 'permission was denied',
  EBUSY: 'another program is using it',
  EISDIR: 'it is a folder',
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'part of its path is not a folder',
  ENOSPC: 'the disk is full',
  EROFS: 'the disk is read-only',
  ENAMETOOLONG: 'its name is too long',
};

export function systemCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error && 'syscall' in error
    ? String(error.code)
    : undefined;
}

/** Rewords a system error for the user. Any other error is returned as it is. */
export function fileError(error: unknown, verb: string, file: string): unknown {
  const code = systemCode(error);
  if (code === undefined) return error;
  const kind = code in REASONS && code !== 'ENOSPC' ? 'bad-input' : 'file';
  return new PlyscopeError(kind, `Cannot ${verb} ${file}: ${REASONS[code] ?? code}.`);
}

/** Whether two paths lead to one ordinary file, by whatever spelling or link. */
export function isSameFile(first: string, second: string): boolean {
  try {
    const [a, b] = [first, second].map((file) => fs.statSync(file, { bigint: true }));
    if (!a.isFile()) return false;
    // Some network drives number every file 0.
    if (a.ino === 0n) return fs.realpathSync.native(first) === fs.realpathSync.native(second);
    return a.dev === b.dev && a.ino === b.ino;
  } catch (error) {
    if (systemCode(error) === undefined) throw error;
    return false;
  }
}

/** The content in pieces that are each worth one write. There is always at least one. */
function* batchesOf(content: Content): Generator<string | Uint8Array> {
  if (typeof content === 'string' || content instanceof Uint8Array) {
    yield content;
    return;
  }
  let batch = '';
  for (const piece of content) {
    batch += piece;
    if (batch.length < BATCH) continue;
    yield batch;
    batch = '';
  }
  yield batch;
}

/** A pipe or a device must be written to, not replaced. */
function writeInPlace(file: string, content: Content): void {
  const descriptor = fs.openSync(file, 'w');
  try {
    for (const batch of batchesOf(content)) fs.writeFileSync(descriptor, batch);
  } finally {
    fs.closeSync(descriptor);
  }
}

/** The draft is made only when there is something to put in it, which may take a long time. */
function* writeDraft(draft: string, content: Content): Generator<void> {
  let descriptor: number | undefined;
  try {
    for (const batch of batchesOf(content)) {
      yield;
      descriptor ??= fs.openSync(draft, 'w');
      fs.writeFileSync(descriptor, batch);
    }
    if (descriptor !== undefined) fs.fsyncSync(descriptor);
    yield;
  } finally {
    if (descriptor !== undefined) fs.closeSync(descriptor);
  }
}

/** On Windows, a virus scanner or an indexer may hold a file for a moment. */
function renamePastLocks(from: string, to: string): void {
  for (const wait of LOCK_WAITS_MS) {
    try {
      fs.renameSync(from, to);
      return;
    } catch (error) {
      if (!LOCK_CODES.includes(systemCode(error) ?? '')) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, wait);
    }
  }
  fs.renameSync(from, to);
}

/** A file to write. */
export interface Writing {
  file: string;
  content: Content;
}

/** A whole draft, and the file that it is to replace. */
interface Replacement {
  file: string;
  target: string;
  draft: string;
  /** Where the old file waits, until it is known that every other has been replaced too. */
  aside?: string;
}

/** Null for a pipe or a device. */
function planReplacement(file: string): Replacement | null {
  const existing = fs.statSync(file, { throwIfNoEntry: false });
  if (existing && !existing.isFile() && !existing.isDirectory()) return null;
  const target = existing ? fs.realpathSync(file) : file;
  // This fails for a folder, and for a file that is read-only.
  if (existing) fs.closeSync(fs.openSync(target, 'r+'));
  return { file, target, draft: draftOf(target) };
}

/** Puts every draft in its file's place or, if one cannot be, puts every old file back. */
function replaceAll(replacements: Replacement[]): void {
  const begun: Replacement[] = [];
  for (const replacement of replacements) {
    const { file, target, draft } = replacement;
    try {
      const old = fs.statSync(target, { throwIfNoEntry: false });
      if (old) fs.chmodSync(draft, old.mode);
      // The last needs no way back, and so is never missing, even for a moment.
      if (old && replacement !== replacements.at(-1)) {
        const aside = draftOf(`${target}.old`);
        renamePastLocks(target, aside);
        replacement.aside = aside;
        begun.push(replacement);
      }
      renamePastLocks(draft, target);
      if (!old) begun.push(replacement);
    } catch (error) {
      for (const { aside, target: replaced } of begun) {
        if (aside === undefined) fs.rmSync(replaced);
        else renamePastLocks(aside, replaced);
      }
      throw fileError(error, 'write', file);
    }
  }
  for (const { aside } of replacements) if (aside !== undefined) removeDraft(aside);
}

/**
 * Writes all of the files or none, with a pause before each draft is made and between its writes.
 * Giving up at a pause, with `return`, removes the drafts.
 */
export function* writeInSteps(writings: readonly Writing[]): Generator<void, void> {
  const replacements: Replacement[] = [];
  try {
    for (const { file, content } of writings) {
      try {
        const replacement = planReplacement(file);
        if (!replacement) {
          writeInPlace(file, content);
          continue;
        }
        if (replacements.length === 0) removeAbandonedDrafts(path.dirname(replacement.target));
        replacements.push(replacement);
        yield* writeDraft(replacement.draft, content);
      } catch (error) {
        throw fileError(error, 'write', file);
      }
    }
    replaceAll(replacements);
  } finally {
    for (const { draft } of replacements) removeDraft(draft);
  }
}

/** Replaces the file only once the new one is whole, so a failure leaves things as they were. */
export function writeAtomically(file: string, content: Content): void {
  const steps = writeInSteps([{ file, content }]);
  while (!steps.next().done);
}
