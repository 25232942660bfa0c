import { spawn, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { LAUNCHER_VARIABLE, READY_LINE } from '../desktop/channels';
import { APP_FOLDER } from '../locations';
import { serve } from '../server';

const DOWNLOAD_TIMEOUT_MS = 300_000;

function hasDisplay(): boolean {
  return (
    process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)
  );
}

/** The `electron` package gives its binary's path, and downloads the binary at first use. */
function electronBinary(): string | null {
  const { status, stdout } = spawnSync(process.execPath, ['-p', 'require("electron")'], {
    cwd: APP_FOLDER,
    encoding: 'utf8',
    timeout: DOWNLOAD_TIMEOUT_MS,
  });
  const binary = stdout.trim().split('\n').at(-1) ?? '';
  return status === 0 && fs.existsSync(binary) ? binary : null;
}

function reasonIn(log: string, ending: string): string {
  if (/sandbox/i.test(log)) return 'the system refused its sandbox';
  if (/X server|\$DISPLAY|wayland/i.test(log)) return 'it cannot reach the display';
  const library = /shared libraries: ([^:]+)/.exec(log);
  return library ? `the library ${library[1]} is missing` : `it stopped with ${ending}`;
}

/** Runs the desktop app until it ends. Gives the reason if its window never opened. */
function runDesktop(files: string[]): Promise<string | null> {
  if (!hasDisplay()) return Promise.resolve('there is no display');
  const binary = electronBinary();
  if (binary === null)
    return Promise.resolve('its binary is not installed and could not be downloaded');
  // Chromium will not run as root with its sandbox on.
  const flags = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const env = { ...process.env, [LAUNCHER_VARIABLE]: '1', ELECTRON_RUN_AS_NODE: undefined };
  const child = spawn(binary, [...flags, APP_FOLDER, ...files], {
    env,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  let log = '';
  let ready = false;
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk: Buffer) => {
      if (!ready) log += chunk.toString();
      ready ||= log.includes(READY_LINE);
    });
  }
  const stop = (): void => void child.kill();
  process.once('SIGINT', stop).once('SIGTERM', stop);
  return new Promise((resolve) => {
    child.on('error', (error) => {
      resolve(error.message);
    });
    child.on('close', (code, signal) => {
      process.off('SIGINT', stop).off('SIGTERM', stop);
      if (ready && code !== 0 && !child.killed) process.exitCode = 1;
      const neverOpened = !ready && !child.killed && code !== 0;
      resolve(neverOpened ? reasonIn(log, signal ?? `status ${code}`) : null);
    });
  });
}

function openBrowser(url: string): void {
  const openers: Partial<Record<NodeJS.Platform, string>> = { darwin: 'open', win32: 'explorer' };
  const opener = spawn(openers[process.platform] ?? 'xdg-open', [url], {
    stdio: 'ignore',
    detached: true,
  });
  // The address has been printed, so nothing is lost if there is no opener.
  opener.on('error', () => undefined).unref();
}

export async function serveUntilStopped(port: number, study?: string): Promise<string> {
  const server = await serve(port, study);
  const stop = (): void => void server.close();
  process.once('SIGINT', stop).once('SIGTERM', stop);
  console.log(`Plyscope is at ${server.url}`);
  if (process.stdout.isTTY) console.log('Press Ctrl+C to stop.');
  return server.url;
}

export async function launch(study?: string): Promise<void> {
  const reason = await runDesktop(study === undefined ? [] : [study]);
  if (reason === null) return;
  console.error(
    `Electron cannot start (${reason}), so Plyscope is served to your browser instead.`,
  );
  const url = await serveUntilStopped(0, study);
  if (hasDisplay() && process.stdout.isTTY) openBrowser(url);
}
