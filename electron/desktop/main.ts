import path from 'node:path';
import { app, ipcMain, Menu, type IpcMainEvent, type IpcMainInvokeEvent } from 'electron';
import type { Command } from '../../shared/protocol/commands';
import { Host } from '../host';
import { WORKER_SCRIPT } from '../locations';
import { profileFolder } from '../storage/profile';
import {
  CALL_CHANNEL,
  COMMAND_CHANNEL,
  DROP_CHANNEL,
  LAUNCHER_VARIABLE,
  READY_LINE,
} from './channels';
import { desktopPlatform } from './dialogs';
import { menuTemplate } from './menu';
import { createWindow, ICON_FILE } from './window';

/** Run from source, Electron's first argument that is no flag is the app's own folder. */
function fileArgument(): string | undefined {
  const file = process.argv
    .slice(1)
    .filter((each) => !each.startsWith('-'))
    .slice(process.defaultApp ? 1 : 0)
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
  const send = (command: Command): void => webContents.send(COMMAND_CHANNEL, command);
  const setMenu = (): void => {
    const template = menuTemplate(webContents, send, host.studies.profile.recentFiles(), openFile);
    Menu.setApplicationMenu(Menu.buildFromTemplate(template));
  };
  const host: Host = new Host(WORKER_SCRIPT, desktopPlatform(window, setMenu));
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
