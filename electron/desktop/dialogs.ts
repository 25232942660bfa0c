import os from 'node:os';
import path from 'node:path';
import { app, dialog, type BrowserWindow, type FileFilter } from 'electron';
import { OPENED_EXTENSIONS, STUDY_EXTENSION } from '../../shared/study/file';
import type { Platform } from '../storage/platform';

function filterFor(extension: string): FileFilter {
  const name = extension === STUDY_EXTENSION ? 'Plyscope study' : `${extension.toUpperCase()} file`;
  return { name, extensions: [extension] };
}

/** Electron throws if the system has no Documents folder. */
function firstFolder(): string {
  try {
    return app.getPath('documents');
  } catch {
    return os.homedir();
  }
}

/** Files are where the user points in a native dialog, which starts where the last one ended. */
export function desktopPlatform(window: BrowserWindow, recentChanged: () => void): Platform {
  let folder = firstFolder();
  return {
    async destination(name) {
      const { canceled, filePath } = await dialog.showSaveDialog(window, {
        defaultPath: path.join(folder, name),
        filters: [filterFor(path.extname(name).slice(1))],
        properties: ['createDirectory', 'showOverwriteConfirmation'],
      });
      if (canceled || !filePath) return null;
      folder = path.dirname(filePath);
      return { file: filePath, saved: { path: filePath } };
    },
    local: {
      recentChanged,
      async chooseStudy() {
        const { canceled, filePaths } = await dialog.showOpenDialog(window, {
          defaultPath: folder,
          filters: [
            { name: 'Studies, rules, graphs and trees', extensions: OPENED_EXTENSIONS },
            { name: 'Any file', extensions: ['*'] },
          ],
          properties: ['openFile'],
        });
        if (canceled || filePaths.length === 0) return null;
        folder = path.dirname(filePaths[0]);
        return filePaths[0];
      },
    },
  };
}
