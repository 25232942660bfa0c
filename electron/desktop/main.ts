import path from 'node:path';
import { app, ipcMain, Menu, type IpcMainEvent, type IpcMainInvokeEvent } from 'electron';
import type { Command } from '../../shared/protocol/commands';
import { Host } from '../host';
import { WORKER_SCRIPT } from '../locations';
import { pathOfArgument } from '../storage/arguments';
import { profileFolder } from '../storage/folder';
import { SolverThread } from '../worker/thread';
import {
  CALL_CHANNEL,
  COMMAND_CHANNEL,
  DROP_CHANNEL,
  LAUNCHER_VARIABLE,
  PRINT_CHANNEL,
  READY_LINE,
} from './channels';
import { desktopPlatform } from './dialogs';
import { menuTemplate } from './menu';
import { printWindow } from './printing';
import { createWindow, ICON_FILE } from './window';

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

function start(): void {
  const window = createWindow();
  const { webContents } = window;
  const send = (command: Command): void => {
    // A click in a native menu is no gesture to the page, and without one it may not write to the clipboard.
    const deliver = (): void => webContents.send(COMMAND_CHANNEL, command);
    webContents.executeJavaScript('undefined', true).then(deliver, () => undefined);
  };
  const setMenu = (): void => {
    const template = menuTemplate(webContents, send, host.studies.profile.recentFiles(), openFile);
    Menu.setApplicationMenu(Menu.buildFromTemplate(template));
  };
  const host: Host = new Host(
    () => new SolverThread(WORKER_SCRIPT),
    desktopPlatform(window, setMenu),
  );
  if (firstFile !== undefined) host.studies.offer(firstFile);
  openFile = (file) => {
    host.studies.offer(file);
    send('openOffered');
  };
  setMenu();

  const fromPage = (event: IpcMainEvent | IpcMainInvokeEvent): boolean =>
    event.senderFrame === webContents.mainFrame;
  ipcMain.handle(CALL_CHANNEL, async (event, method: unknown, params: unknown) => {
    if (!fromPage(event)) throw new Error('Unknown sender.');
    return JSON.stringify(await host.call(method, params));
  });
  ipcMain.handle(PRINT_CHANNEL, (event, size: unknown) => {
    if (!fromPage(event)) throw new Error('Unknown sender.');
    return printWindow(webContents, size);
  });
  ipcMain.on(DROP_CHANNEL, (event, file: unknown) => {
    if (fromPage(event) && typeof file === 'string') openFile(file);
  });
  app.setAboutPanelOptions({
    applicationName: 'Plyscope',
    applicationVersion: app.getVersion(),
    copyright: 'Free software under the MIT licence',
    iconPath: ICON_FILE,
  });

  webContents.on('did-start-loading', () => void host.closeSessions());
  webContents.once('did-finish-load', () => {
    // Only now is the zoom that was kept from the last run known.
    setMenu();
    if (process.env[LAUNCHER_VARIABLE]) console.log(READY_LINE);
  });
  app.on('second-instance', (_event, _argv, _folder, data) => {
    if (window.isMinimized()) window.restore();
    window.focus();
    const { file } = data as { file?: string };
    if (file) openFile(file);
  });
  app.on('window-all-closed', () => void host.dispose().then(() => app.quit()));
  app.on('will-quit', () => void host.dispose());
}

app.setPath('userData', path.join(profileFolder(), 'chromium'));
app.on('open-file', (event, file) => {
  event.preventDefault();
  openFile(file);
});
if (app.requestSingleInstanceLock({ file: firstFile ?? '' })) void app.whenReady().then(start);
else app.quit();
