import os from 'node:os';
import path from 'node:path';
import type { Helpers } from '../sandbox/expander';
import { freeBytes, reservableBytes } from './memory';

/** The leading thread builds the graph alone, and could not keep up with more. */
const MAX_HELPERS = 4;
/** A sandbox that is full, with its thread. */
const HELPER_BYTES = 350 * 2 ** 20;

/** The threads that may help to run a user's rules, where there are to be `threads` in all. */
export function rulesHelpers(threads = os.availableParallelism()): Helpers | undefined {
  // Each sandbox reserves gibibytes of addresses, which a cap on those may not allow.
  if (reservableBytes() < Infinity) return undefined;
  const count = Math.min(threads - 1, MAX_HELPERS, Math.floor(freeBytes() / HELPER_BYTES) - 1);
  // Everything under electron/ is bundled into one folder.
  return count > 0 ? { file: path.join(__dirname, 'rules-helper.cjs'), count } : undefined;
}
