import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { _electron, expect } from '@playwright/test';
import { ROOT } from './files';
import { serving } from './process';
import { THRIFTY_SWITCHES } from './switches';

/** Text comes off the clipboard of Windows with that system's line ends. */
const withPlainLineEnds = (text) => text.replaceAll('\r\n', '\n');

/** Each runtime starts the app with its profile in `folder`, and hides how files are saved. */
export async function startElectron(folder, args = [], env = {}, app = ROOT) {
  const electron = await _electron.launch({
    args: [app, ...THRIFTY_SWITCHES, ...args],
    env: { ...process.env, ...env, PLYSCOPE_HOME: path.join(folder, 'home') },
  });
  return driveElectron(electron);
}

export async function driveElectron(electron) {
  const page = await electron.firstWindow();
  // In a packaged app, Playwright does not find Electron's modules by itself.
  const modules = await electron.evaluateHandle(() => process.mainModule.require('electron'));
  const heedDisplayPointer = (isHeeded) =>
    modules.evaluate(
      ({ BrowserWindow }, isHeeded) =>
        BrowserWindow.getAllWindows()[0].setIgnoreMouseEvents(!isHeeded),
      isHeeded,
    );
  // When another test's window closes, the display's own pointer enters this one and would end a drag.
  await heedDisplayPointer(false);
  const answerSaveDialog = (filePath) =>
    modules.evaluate(({ dialog }, filePath) => {
      dialog.showSaveDialog = async () => ({ canceled: !filePath, filePath });
    }, filePath);
  return {
    page,
    electron,
    answerSaveDialog,
    heedDisplayPointer,
    // The size is emulated, since macOS and Windows hold a real window to the screen, and Wayland may not resize it.
    resize: (width, height) => page.setViewportSize({ width, height }),
    async zoom(factor) {
      const width = await page.evaluate(() => innerWidth);
      await modules.evaluate(
        ({ BrowserWindow }, factor) =>
          BrowserWindow.getAllWindows()[0].webContents.setZoomFactor(factor),
        factor,
      );
      await page.waitForFunction((zoomed) => innerWidth === zoomed, Math.round(width / factor));
    },
    async saving(file, action) {
      // The notice of an earlier save may still be showing, so the file itself is watched too.
      const writtenAt = () => fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs;
      const before = writtenAt();
      await answerSaveDialog(file);
      await action();
      await expect.poll(writtenAt, { intervals: [25] }).not.toBe(before);
      await page.getByText(`Saved ${file}`).first().waitFor();
    },
    async opening(file, action) {
      await modules.evaluate(({ dialog }, file) => {
        dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [file] });
      }, file);
      await action();
    },
    /** Sets the text if given one. Gives the text, or the size of an image. */
    async clipboard(text, type = 'text/plain') {
      if (text !== undefined)
        await modules.evaluate(({ clipboard }, text) => clipboard.writeText(text), text);
      // Electron 25 and 45 have no call in common that reads an image, so the page is pasted into.
      const pasting = await page.evaluateHandle(
        (type) => ({
          result: new Promise((resolve) => {
            addEventListener(
              'paste',
              (event) => {
                event.preventDefault();
                event.stopPropagation();
                const [image] = event.clipboardData.files;
                resolve(image ? `image of ${image.size} bytes` : event.clipboardData.getData(type));
              },
              { capture: true, once: true },
            );
          }),
        }),
        type,
      );
      await modules.evaluate(({ BrowserWindow }) =>
        BrowserWindow.getAllWindows()[0].webContents.paste(),
      );
      return withPlainLineEnds(await pasting.evaluate(({ result }) => result));
    },
    async stop(crash) {
      if (!crash) return electron.close();
      // On Windows, Playwright's process is only the shell that started the app.
      const pid = await electron.evaluate(() => process.pid);
      const exited = once(electron.process(), 'exit');
      process.kill(pid, 'SIGKILL');
      await exited;
    },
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
    zoom(factor) {
      const { width, height } = page.viewportSize();
      return page.setViewportSize({ width: width / factor, height: height / factor });
    },
    async saving(file, action) {
      const [download] = await Promise.all([page.waitForEvent('download'), action()]);
      await download.saveAs(file);
    },
    async opening(file, action) {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), action()]);
      await chooser.setFiles(file);
    },
    clipboard: (text, type) =>
      page
        .evaluate(
          async ([text, type]) => {
            if (text !== undefined) await navigator.clipboard.writeText(text);
            const [item] = await navigator.clipboard.read();
            if (type) return (await item.getType(type)).text();
            if (!item?.types.includes('image/png')) return navigator.clipboard.readText();
            return `image of ${(await item.getType('image/png')).size} bytes`;
          },
          [text, type],
        )
        .then(withPlainLineEnds),
    async stop(crash) {
      if (crash) await server.stop('SIGKILL');
      // This call returns at once, and the page sends its last view only as it goes.
      await page.close({ runBeforeUnload: true });
      await expect.poll(() => page.isClosed(), { intervals: [25] }).toBe(true);
      await context.close();
      await server.stop();
    },
  };
}
