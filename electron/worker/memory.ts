import os from 'node:os';

/** Electron refuses typed arrays past 7 GiB in all, and a failed allocation can end the app. */
const MAX_BYTES = 6 * 2 ** 30;

/** What one solve may use where nothing else is open, and Electron's limit does not apply. */
export function freeBytes(taken = 0): number {
  // macOS counts its file cache as used, so its free memory says little.
  const free = process.platform === 'darwin' ? os.totalmem() / 2 : os.freemem() + taken;
  return 0.8 * Math.min(free, process.constrainedMemory() || Infinity);
}

/** What all the solves in this process may use together, of which `claimed` is spoken for already. */
export function availableBytes(claimed = 0): number {
  // What the open games have taken is no longer free, but it is still part of the whole.
  const taken = Math.min(claimed, process.memoryUsage.rss());
  return Math.min(MAX_BYTES, freeBytes(taken));
}
