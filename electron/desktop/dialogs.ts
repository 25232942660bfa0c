import path from 'node:path';
import { app, dialog, type BrowserWindow } from 'electron';
import type { Platform } from '../host';

/** Files go where the user points in a native dialog, which starts where the last one ended. */
export function desktopPlatform(window: BrowserWindow): Platform {
  let folder = app.getPath('documents');
  return {
    async destination(name) {
      const extension = path.extname(name).slice(1);
      const { canceled, filePath } = await dialog.showSaveDialog(window, {
        defaultPath: path.join(folder, name),
        filters: [{ name: `${extension.toUpperCase()} file`, extensions: [extension] }],
        properties: ['createDirectory', 'showOverwriteConfirmation'],
      });
      if (canceled || !filePath) return null;
      folder = path.dirname(filePath);
      return { file: filePath, saved: { path: filePath } };
    },
  };
}
