import '../../shared/core/configure-zod';
import {
  app,
  ipcMain,
  Menu,
  type BrowserWindow,
  type IpcMainEvent,
  type IpcMainInvokeEvent,
} from 'electron';
import type { Command } from '../../shared/protocol/commands';
import { Host } from '../host';
import type { Thread } from '../worker/thread';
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
import { ICON_FILE } from './window';

/**
 * Gives the window its host and its menu. `firstFile` is offered to the page as it starts. Gives a
 * function that opens any later file.
 */
export function connect(
  window: BrowserWindow,
  startThread: () => Thread,
  firstFile: string | undefined,
): (file: string) => void {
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
  const host: Host = new Host(startThread, desktopPlatform(window, setMenu));
  if (firstFile !== undefined) host.studies.offer(firstFile);
  const openFile = (file: string): void => {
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
  return openFile;
}
