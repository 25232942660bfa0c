import fs from 'node:fs';
import path from 'node:path';
import { PlyscopeError } from '../../shared/core/errors';

const BATCH = 1 << 16;

const REASONS: Record<string, string> = {
  EACCES: 'permission was denied',
  EPERM: 'permission was denied',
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

/** Where this process writes a file until it is whole. */
export function draftOf(file: string): string {
  return path.join(path.dirname(file), `.${path.basename(file).slice(0, 60)}.${process.pid}.part`);
}

function writeAll(descriptor: number, content: Iterable<string> | Uint8Array): void {
  if (content instanceof Uint8Array) {
    fs.writeFileSync(descriptor, content);
    return;
  }
  let batch = '';
  for (const piece of content) {
    batch += piece;
    if (batch.length < BATCH) continue;
    fs.writeFileSync(descriptor, batch);
    batch = '';
  }
  fs.writeFileSync(descriptor, batch);
}

function writeTo(file: string, content: Iterable<string> | Uint8Array, flush: boolean): void {
  const descriptor = fs.openSync(file, 'w');
  try {
    writeAll(descriptor, content);
    if (flush) fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

/** Replaces the file only once the new one is whole, so a failure leaves things as they were. */
export function writeAtomically(file: string, content: Iterable<string> | Uint8Array): void {
  let draft: string | undefined;
  try {
    const existing = fs.statSync(file, { throwIfNoEntry: false });
    if (existing && !existing.isFile()) {
      // A pipe or a device must be written to, not replaced.
      writeTo(file, content, false);
      return;
    }
    const target = existing ? fs.realpathSync(file) : file;
    if (existing) fs.accessSync(target, fs.constants.W_OK);
    draft = draftOf(target);
    writeTo(draft, content, true);
    if (existing) fs.chmodSync(draft, existing.mode);
    fs.renameSync(draft, target);
  } catch (error) {
    if (draft !== undefined) fs.rmSync(draft, { force: true });
    throw fileError(error, 'write', file);
  }
}
