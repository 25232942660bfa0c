import { fileURLToPath } from 'node:url';

/** File managers may name a file by its `file://` address. Any other argument is returned as it is. */
export function pathOfArgument(argument: string): string {
  if (!/^file:\/\//i.test(argument)) return argument;
  try {
    return fileURLToPath(argument);
  } catch {
    // It names no file on this machine, which whoever opens it will say.
    return argument;
  }
}
