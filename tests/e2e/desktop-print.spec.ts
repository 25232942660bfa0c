import fs from 'node:fs';
import { expect, test } from '../support/app';
import { readPdf, withoutPoppler } from '../support/printing';

/** The system's dialog cannot be driven, so this takes its place: it keeps its options, and prints to a file. */
function standInForDialog(app, failure = '') {
  return app.runtime.electron.evaluate(({ BrowserWindow }, failure) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    globalThis.printed = new Promise((resolve) => {
      webContents.print = async (options, done) => {
        const pdf = await webContents.printToPDF({ preferCSSPageSize: true });
        resolve({ options, base64: pdf.toString('base64') });
        done(failure === '', failure);
      };
    });
  }, failure);
}

async function print(app, picks = {}) {
  await app.page.keyboard.press('ControlOrMeta+P');
  for (const [name, label] of Object.entries(picks)) await app.field(name).selectOption({ label });
  await app.button('Print…').click();
  return app.runtime.electron.evaluate(() => globalThis.printed);
}

test('a figure is printed alone, on its paper and the right way up', async ({ app }) => {
  await app.tab('Map');
  await app.drawn();
  for (const [paper, wayUp, pageSize, landscape, width] of [
    ['An A4 page', 'Upright', 'A4', false, 595],
    ['A Letter page', 'On its side', 'Letter', true, 792],
  ]) {
    await standInForDialog(app);
    const { options, base64 } = await print(app, { Paper: paper, 'Way up': wayUp });
    expect(options).toMatchObject({ pageSize, landscape });
    await expect(app.page.getByRole('dialog')).toBeHidden();
    if (withoutPoppler) continue;
    fs.writeFileSync(app.file('printed.pdf'), base64, 'base64');
    const pages = readPdf(app.file('printed.pdf'));
    expect(pages[0].width).toBeCloseTo(width, -1);
    expect(pages[0].text).toContain('The drawn core');
    expect(pages[0].text).not.toContain('Pick traps');
    if (!landscape) expect(pages).toHaveLength(1);
  }
});

test('a print that fails is reported, and one that is cancelled is not', async ({ app }) => {
  await app.preset('Base');
  await app.drawn();
  await standInForDialog(app, 'Print job canceled');
  await print(app);
  await expect(app.page.getByRole('dialog')).toBeHidden();
  await expect(app.alert).toHaveCount(0);

  await standInForDialog(app, 'Invalid printer settings');
  await print(app);
  await expect(app.alert).toContainText('It could not be printed (Invalid printer settings)');
});
