import path from 'node:path';
import { app, Menu } from 'electron';
import { WORKER_SCRIPT } from '../locations';
import { pathOfArgument } from '../storage/arguments';
import { profileFolder } from '../storage/folder';
import { SolverThread } from '../worker/thread';
import { createWindow } from './window';

/** Run from source, Electron's first argument that is no flag is the app's own folder. */
function fileArgument(): string | undefined {
  const file = process.argv
    .slice(1)
    .filter((each) => !each.startsWith('-'))
    .slice(process.defaultApp ? 1 : 0)
    .map(pathOfArgument)
    .at(-1);
  return file === undefined || path.resolve(file) === app.getAppPath()
    ? undefined
    : path.resolve(file);
}

let firstFile = fileArgument();
let openFile = (file: string): void => {
  firstFile = file;
};

/** The first worker, the host and Chromium's own processes each take a while to load, so they load side by side. */
async function start(): Promise<void> {
  const started = [new SolverThread(WORKER_SCRIPT)];
  const startThread = (): SolverThread => started.pop() ?? new SolverThread(WORKER_SCRIPT);
  // The page's files pass through this thread, so loading the host any later would hold them up.
  const { connect } = await import('./connect');
  await app.whenReady();
  openFile = connect(createWindow(), startThread, firstFile);
}

app.setPath('userData', path.join(profileFolder(), 'chromium'));
// Electron would otherwise build a menu of its own, only for ours to replace it.
Menu.setApplicationMenu(null);
app.on('open-file', (event, file) => {
  event.preventDefault();
  openFile(file);
});
if (app.requestSingleInstanceLock({ file: firstFile ?? '' })) void start();
else app.quit();
