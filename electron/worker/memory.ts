import os from 'node:os';

/** Electron refuses typed arrays past 7 GiB in all, and a failed allocation can end the app. */
const MAX_BYTES = 6 * 2 ** 30;

/** What one solve may use. */
export function availableBytes(): number {
  // macOS counts its file cache as used, so its free memory says little.
  const free = process.platform === 'darwin' ? os.totalmem() / 2 : os.freemem();
  return Math.min(MAX_BYTES, 0.8 * Math.min(free, process.constrainedMemory() || Infinity));
}
