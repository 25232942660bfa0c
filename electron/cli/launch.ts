import { spawn, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { LAUNCHER_VARIABLE, READY_LINE } from '../desktop/channels';
import { APP_FOLDER } from '../locations';
import { serve } from '../server';

const DOWNLOAD_TIMEOUT_MS = 15 * 60_000;

function hasDisplay(): boolean {
  return (
    process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)
  );
}

/** The `electron` package gives its binary's path, and downloads the binary at first use. */
function electronBinary(): string | null {
  // What the download says goes to the terminal, since it can take minutes.
  const script =
    'console.log = console.error; try { process.stdout.write(require("electron")) } catch {}';
  const { stdout } = spawnSync(process.execPath, ['-e', script], {
    cwd: APP_FOLDER,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
    timeout: DOWNLOAD_TIMEOUT_MS,
  });
  const binary = stdout.trim().split('\n').at(-1) ?? '';
  return fs.existsSync(binary) ? binary : null;
}

/** Ubuntu 24.04 and later refuse the usual sandbox to a program with no AppArmor profile. Chromium then tries its helper. */
function sandboxRemedy(binary: string): string {
  const helper = `'${path.join(path.dirname(binary), 'chrome-sandbox').replaceAll("'", "'\\''")}'`;
  return `For the desktop app, install the deb package, or run: sudo chown root:root ${helper} && sudo chmod 4755 ${helper}`;
}

/** Why the desktop app did not start, and what can be done about it. */
interface Obstacle {
  reason: string;
  remedy?: string;
}

function obstacleIn(log: string, ending: string, binary: string): Obstacle {
  if (/sandbox/i.test(log))
    return { reason: 'the system refused its sandbox', remedy: sandboxRemedy(binary) };
  if (/X server|\$DISPLAY|wayland/i.test(log)) return { reason: 'it cannot reach the display' };
  const library = /shared libraries: ([^:]+)/.exec(log);
  return { reason: library ? `the library ${library[1]} is missing` : `it stopped with ${ending}` };
}

/** Runs the desktop app until it ends. Gives the obstacle if its window never opened. */
function runDesktop(files: string[]): Promise<Obstacle | null> {
  if (!hasDisplay()) return Promise.resolve({ reason: 'there is no display' });
  const binary = electronBinary();
  if (binary === null)
    return Promise.resolve({ reason: 'its binary is not installed and could not be downloaded' });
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
      resolve({ reason: error.message });
    });
    child.on('close', (code, signal) => {
      process.off('SIGINT', stop).off('SIGTERM', stop);
      if (ready && code !== 0 && !child.killed) process.exitCode = 1;
      const neverOpened = !ready && !child.killed && code !== 0;
      resolve(neverOpened ? obstacleIn(log, signal ?? `status ${code}`, binary) : null);
    });
  });
}

async function openBrowser(url: string): Promise<void> {
  const { default: open } = await import('open');
  // The address has been printed, so nothing is lost if no browser can be opened.
  const opener = await open(url).catch(() => undefined);
  opener?.on('error', () => undefined);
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
  const obstacle = await runDesktop(study === undefined ? [] : [study]);
  if (obstacle === null) return;
  const fallback = `Electron cannot start (${obstacle.reason}), so Plyscope is served to your browser instead.`;
  console.error(obstacle.remedy === undefined ? fallback : `${fallback} ${obstacle.remedy}`);
  const url = await serveUntilStopped(0, study);
  if (hasDisplay() && process.stdout.isTTY) await openBrowser(url);
}
