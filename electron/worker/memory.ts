import fs from 'node:fs';
import os from 'node:os';

/** Electron refuses typed arrays past 7 GiB in all, and a failed allocation can end the app. */
const MAX_BYTES = 6 * 2 ** 30;

/** The caps of `ulimit -v` and `ulimit -d`: what Linux calls each, and the size that counts against it. */
const CAPS = [
  { limit: /^Max address space +(\d+)/m, used: /^VmSize:\s+(\d+) kB/m },
  { limit: /^Max data size +(\d+)/m, used: /^VmData:\s+(\d+) kB/m },
];

/** How much more this process may reserve, whether or not it then uses it. Only Linux holds a process to such caps. */
export function reservableBytes(): number {
  if (!fs.existsSync('/proc/self/limits')) return Infinity;
  const limits = fs.readFileSync('/proc/self/limits', 'utf8');
  const status = fs.readFileSync('/proc/self/status', 'utf8');
  const rooms = CAPS.map(({ limit, used }) => {
    const limitBytes = Number(limit.exec(limits)?.[1] ?? Infinity);
    const usedBytes = 1024 * Number(used.exec(status)?.[1] ?? 0);
    return Math.max(0, limitBytes - usedBytes);
  });
  return Math.min(...rooms);
}

/** What one solve may use where nothing else is open, and Electron's limit does not apply. */
export function freeBytes(taken = 0): number {
  // macOS counts its file cache as used, so its free memory says little.
  const free = process.platform === 'darwin' ? os.totalmem() / 2 : os.freemem() + taken;
  return 0.8 * Math.min(free, process.constrainedMemory() || Infinity, reservableBytes() + taken);
}

/** What all the solves in this process may use together, of which `claimed` is spoken for already. */
export function availableBytes(claimed = 0): number {
  // What the open games have taken is no longer free, but it is still part of the whole.
  const taken = Math.min(claimed, process.memoryUsage.rss());
  return Math.min(MAX_BYTES, freeBytes(taken));
}
