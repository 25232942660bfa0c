import fs from 'node:fs';
import { expect, test } from '../support/app';

test('the menu drives the window', async ({ app }) => {
  const choose = (id) =>
    app.runtime.electron.evaluate(({ Menu }, id) => {
      const item = Menu.getApplicationMenu().getMenuItemById(id);
      item.click();
      return item.accelerator;
    }, id);
  expect(await choose('tree')).toBe('CmdOrCtrl+2');
  await app.expectNodes(8);
  await choose('find');
  await expect(app.field('Find a position')).toBeFocused();
  await choose('glossary');
  await expect(app.page.getByRole('dialog')).toContainText('Win region');
  await choose('zoom200');
  await expect.poll(() => app.page.evaluate(() => innerWidth)).toBe(720);
});

test('the page cannot reach Node, or leave', async ({ app }) => {
  const { page, runtime } = app;
  const globals = ['require', 'process', 'module', 'Buffer', 'global', 'electron', '__dirname'];
  expect(await page.evaluate((names) => names.filter((name) => name in window), globals)).toEqual(
    [],
  );
  expect(await page.evaluate(() => Object.keys(window.plyscope).sort())).toEqual([
    'call',
    'offerFile',
    'onCommand',
    'print',
  ]);
  expect(await page.evaluate(() => window.open('about:blank'))).toBeNull();
  if (process.platform !== 'linux') return;
  const renderer = await runtime.electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.getOSProcessId(),
  );
  expect(fs.readFileSync(`/proc/${renderer}/cmdline`, 'utf8')).toContain('--enable-sandbox');
});

test('a failed export is reported, and leaves no file', async ({ app }) => {
  await app.drawn();
  const before = fs.readdirSync(app.folder);
  await app.runtime.answerSaveDialog(app.file('missing/figure.png'));
  await app.button('Export').click();
  await app.button('Save…').click();
  await expect(app.alert).toContainText('there is no such file or folder');
  expect(fs.readdirSync(app.folder)).toEqual(before);
});

test('a dead worker is reported, and the next solve works', async ({ app }) => {
  const { electron } = app.runtime;
  await electron.evaluate(() => {
    // A thread may have been started earlier, so each is noted as it is given a task.
    const { prototype } = process.mainModule.require('node:worker_threads').Worker;
    const { postMessage } = prototype;
    globalThis.workers = [];
    prototype.postMessage = function (message) {
      globalThis.workers.push(this);
      postMessage.call(this, message);
    };
  });
  await app.preset('Base');
  await app.expectNodes(92);
  await electron.evaluate(() =>
    Promise.all(globalThis.workers.map((worker) => worker.terminate())),
  );
  await app.items('Moves').first().click();
  await expect(app.alert).toContainText('The solver stopped unexpectedly');
  await app.button('Solve again').click();
  await expect(app.alert).toHaveCount(0);
  await expect(app.chosen).toContainText('B(2,1) A(1,1)');
  await expect(app.line).toHaveCount(2);
  await app.click('21|21');
  await expect(app.chosen).toContainText('A(2,1) B(2,1)');
});

test('Save writes in place, Save As elsewhere, and both are recent files', async ({ app }) => {
  const [first, second] = ['first.plyscope', 'second.plyscope'].map(app.file);
  await app.save('first.plyscope', () => app.button('Save').click());
  await app.runtime.answerSaveDialog('');
  await app.preset('Base');
  await app.button('Save').click();
  await expect.poll(() => JSON.parse(fs.readFileSync(first, 'utf8')).rules.transfers).toBe(false);
  await app.preset('Cutoff');
  await app.save('second.plyscope', () => app.page.keyboard.press('ControlOrMeta+Shift+S'));

  await app.restart();
  await expect(app.page).toHaveTitle('second.plyscope – Plyscope');
  const recent = await app.runtime.electron.evaluate(({ Menu }) => {
    const { items } = Menu.getApplicationMenu().getMenuItemById('recent').submenu;
    items[1].click();
    return items.map(({ label }) => label);
  });
  expect(recent).toEqual([second, first]);
  await expect(app.verdict).toContainText('wins in 8');
});
