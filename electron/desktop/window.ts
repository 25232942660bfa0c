import path from 'node:path';
import { BrowserWindow, nativeTheme, screen } from 'electron';
import { DARK, LIGHT } from '../../shared/figure/palette';
import { PAGE_FOLDER, PRELOAD_SCRIPT } from '../locations';

export const ICON_FILE = path.join(PAGE_FOLDER, 'icon.png');

/** The one window. Its page can go nowhere, open nothing and reach no network. */
export function createWindow(): BrowserWindow {
  const room = screen.getPrimaryDisplay().workAreaSize;
  const window = new BrowserWindow({
    width: Math.min(1440, room.width),
    height: Math.min(900, room.height),
    minWidth: 900,
    minHeight: 600,
    title: 'Plyscope',
    icon: ICON_FILE,
    backgroundColor: (nativeTheme.shouldUseDarkColors ? DARK : LIGHT).paper,
    webPreferences: {
      preload: PRELOAD_SCRIPT,
      contextIsolation: true,
      sandbox: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  const { webContents } = window;
  webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
  webContents.on('will-navigate', (event) => {
    event.preventDefault();
  });
  webContents.session.setPermissionRequestHandler((_contents, permission, grant) => {
    grant(permission === 'clipboard-sanitized-write');
  });
  // Chromium would otherwise fetch dictionaries, even with the spell checker off.
  webContents.session.setSpellCheckerLanguages([]);
  webContents.session.webRequest.onBeforeRequest(({ url }, respond) => {
    respond({ cancel: !/^(file|data|blob|devtools):/.test(url) });
  });
  void window.loadFile(path.join(PAGE_FOLDER, 'index.html'));
  return window;
}
