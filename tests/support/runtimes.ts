import path from 'node:path';
import { _electron } from '@playwright/test';
import { ROOT } from './files';
import { serving } from './process';

/** Each runtime starts the app with its profile in `folder`, and hides how files are saved. */
export async function startElectron(folder, args = []) {
  const electron = await _electron.launch({
    args: [ROOT, ...args, `--user-data-dir=${path.join(folder, 'chromium')}`],
    env: { ...process.env, PLYSCOPE_HOME: path.join(folder, 'home') },
  });
  const page = await electron.firstWindow();
  const answerSaveDialog = (filePath) =>
    electron.evaluate(({ dialog }, filePath) => {
      dialog.showSaveDialog = async () => ({ canceled: !filePath, filePath });
    }, filePath);
  return {
    page,
    electron,
    answerSaveDialog,
    async resize(width, height) {
      await electron.evaluate(
        ({ BrowserWindow }, size) => BrowserWindow.getAllWindows()[0].setContentSize(...size),
        [width, height],
      );
      await page.waitForFunction(
        (size) => innerWidth === size[0] && innerHeight === size[1],
        [width, height],
      );
    },
    async saving(file, action) {
      await answerSaveDialog(file);
      await action();
      await page.getByText(`Saved ${file}`).waitFor();
    },
    stop: () => electron.close(),
  };
}

export async function startBrowser(folder, browser, args = []) {
  const server = await serving(['serve', ...args], { PLYSCOPE_HOME: path.join(folder, 'home') });
  const context = await browser.newContext({ permissions: ['clipboard-read', 'clipboard-write'] });
  const page = await context.newPage();
  await page.goto(server.url);
  return {
    page,
    resize: (width, height) => page.setViewportSize({ width, height }),
    async saving(file, action) {
      const [download] = await Promise.all([page.waitForEvent('download'), action()]);
      await download.saveAs(file);
    },
    async stop() {
      await context.close();
      await server.stop();
    },
  };
}
