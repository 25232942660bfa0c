import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { BIN } from './files';

export function plyscope(...args) {
  return spawnSync(process.execPath, [BIN, ...args], { encoding: 'utf8', maxBuffer: 2 ** 28 });
}

/** Starts the command, and waits for the address that it serves at. */
export async function serving(args = ['serve'], env = {}, bin = BIN) {
  const child = spawn(process.execPath, [bin, ...args], { env: { ...process.env, ...env } });
  const exited = once(child, 'close');
  let log = '';
  const url = await new Promise((resolve, reject) => {
    child.stderr.on('data', (chunk) => (log += chunk));
    child.stdout.on('data', (chunk) => resolve(/http\S+/.exec(chunk)[0]));
    exited.then(() => reject(new Error(`It ended without serving: ${log}`)));
  });
  return {
    url,
    /** Gives what it wrote to standard error. */
    async stop(signal = 'SIGTERM') {
      child.kill(signal);
      await exited;
      return log;
    },
  };
}
