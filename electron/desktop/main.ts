import { app, ipcMain, Menu } from 'electron';
import { Host } from '../host';
import { WORKER_SCRIPT } from '../locations';
import { CALL_CHANNEL, COMMAND_CHANNEL, LAUNCHER_VARIABLE, READY_LINE } from './channels';
import { desktopPlatform } from './dialogs';
import { menuTemplate } from './menu';
import { createWindow, ICON_FILE } from './window';

function start(): void {
  const window = createWindow();
  const { webContents } = window;
  const host = new Host(WORKER_SCRIPT, desktopPlatform(window));

  ipcMain.handle(CALL_CHANNEL, (event, method: unknown, params: unknown) => {
    if (event.senderFrame !== webContents.mainFrame) throw new Error('Unknown sender.');
    return host.call(method, params);
  });
  const menu = menuTemplate((command) => webContents.send(COMMAND_CHANNEL, command));
  Menu.setApplicationMenu(Menu.buildFromTemplate(menu));
  app.setAboutPanelOptions({
    applicationName: 'Plyscope',
    applicationVersion: app.getVersion(),
    copyright: 'Free software under the MIT licence',
    iconPath: ICON_FILE,
  });

  webContents.on('did-start-loading', () => void host.closeSessions());
  webContents.once('did-finish-load', () => {
    if (process.env[LAUNCHER_VARIABLE]) console.log(READY_LINE);
  });
  app.on('window-all-closed', () => {
    void host.dispose().then(() => {
      app.quit();
    });
  });
  app.on('will-quit', () => void host.dispose());
}

void app.whenReady().then(start);
