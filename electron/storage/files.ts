import fs from 'node:fs';
import path from 'node:path';
import { PlyscopeError } from '../../shared/core/errors';
import { draftOf, removeAbandonedDrafts, removeDraft } from './drafts';

const BATCH = 1 << 16;
const LOCK_CODES = ['EPERM', 'EACCES', 'EBUSY'];
const LOCK_WAITS_MS = [10, 20, 50, 100, 200, 400, 600, 600];

export type Content = Iterable<string> | Uint8Array;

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
  if (content instanceof Uint8Array) {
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

/**
 * `writeAtomically`, with a pause before the draft is made and between its writes. Giving up at a
 * pause, with `return`, removes the draft.
 */
export function* writeInSteps(file: string, content: Content): Generator<void, void> {
  let draft: string | undefined;
  try {
    const existing = fs.statSync(file, { throwIfNoEntry: false });
    if (existing && !existing.isFile()) {
      writeInPlace(file, content);
      return;
    }
    const target = existing ? fs.realpathSync(file) : file;
    if (existing) fs.accessSync(target, fs.constants.W_OK);
    removeAbandonedDrafts(path.dirname(target));
    draft = draftOf(target);
    yield* writeDraft(draft, content);
    if (existing) fs.chmodSync(draft, existing.mode);
    renamePastLocks(draft, target);
  } catch (error) {
    throw fileError(error, 'write', file);
  } finally {
    if (draft !== undefined) removeDraft(draft);
  }
}

/** Replaces the file only once the new one is whole, so a failure leaves things as they were. */
export function writeAtomically(file: string, content: Content): void {
  const steps = writeInSteps(file, content);
  while (!steps.next().done);
}
