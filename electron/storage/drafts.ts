import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';

// A file is written under another name, as a draft, until it is whole.

/** It captures the id of the process that wrote it. */
const DRAFT_NAME = /^\..*\.plyscope-(\d+)\.part$/s;

const LONGEST_NAME = 50;

function resolveLinks(file: string): string {
  try {
    return fs.realpathSync(file);
  } catch {
    // It is yet to be made.
    return file;
  }
}

/** Where this process drafts a file. For a link, that is beside the file that it leads to. */
export function draftOf(file: string): string {
  const target = resolveLinks(file);
  const whole = path.basename(target);
  // A long name is cut, and its digest then tells its draft from those of the next pages.
  const digest = createHash('sha256').update(whole).digest('hex').slice(0, 8);
  const name = whole.length > LONGEST_NAME ? whole.slice(0, LONGEST_NAME) + digest : whole;
  return path.join(path.dirname(target), `.${name}.plyscope-${process.pid}.part`);
}

/** It never throws, since that would hide the fault that left the draft. */
export function removeDraft(draft: string): void {
  try {
    fs.unlinkSync(draft);
  } catch {
    // It has become the file, or was never made, or is left for a later write to remove.
  }
}

function isRunning(pid: number): boolean {
  try {
    // Signal 0 is never sent: it only asks whether the process exists.
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH';
  }
}

function namesIn(folder: string): string[] {
  try {
    return fs.readdirSync(folder);
  } catch {
    // A folder may allow writing and not listing. Any other fault is reported by the write itself.
    return [];
  }
}

/** A process that is killed outright cannot remove its draft, so the next to write there does. */
export function removeAbandonedDrafts(folder: string): void {
  for (const name of namesIn(folder)) {
    const pid = DRAFT_NAME.exec(name)?.[1];
    if (pid !== undefined && !isRunning(Number(pid))) removeDraft(path.join(folder, name));
  }
}
