import fs from 'node:fs';
import { App, expect, test } from '../support/app';
import { serving } from '../support/process';
import { startBrowser } from '../support/runtimes';

const RULES = 'export const start = 6;\nexport const moves = (n) => (n > 0 ? [n - 1] : []);\n';

test('a caption, a game of Hackenbush and a hand of poker come back after a restart', async ({
  app,
}) => {
  await app.button('Payoffs').click();
  await app.tab('Play');
  await app.button('Start a game').click();
  const hand = await app.field('The game').textContent();

  await app.button('Sums').click();
  await app.tab('Hackenbush');
  await app.field('As text').fill('LRL');
  await app.field('Tools').getByRole('button', { name: 'Play' }).click();
  await app.button('Blue edge 3').press('Enter');
  await expect(app.page.getByText('Right to cut.')).toBeVisible();
  await app.openExport();
  await app.field('Text of the caption').fill('Left has cut once.');
  await app.page.keyboard.press('Escape');
  await expect
    .poll(() => fs.readFileSync(app.file('home/state.json'), 'utf8'))
    .toContain('Left has cut once.');

  await app.restart();
  await expect(app.page.getByText('Right to cut.')).toBeVisible();
  await app.openExport({}, 'SVG');
  await expect(app.field('Text of the caption')).toHaveValue('Left has cut once.');
  expect(fs.readFileSync(await app.saveExport('cut.svg'), 'utf8')).toContain('Left has cut once.');
  await app.button('Payoffs').click();
  await expect(app.field('The game')).toHaveText(hand);
});

test('a note on a position that is gone is edited and removed in the list', async ({ app }) => {
  const game = { game: 'script', rules: { source: RULES } };
  const notes = [
    { ...game, position: 'the old end', text: 'Lost' },
    { ...game, position: '4', text: 'An even heap loses.', bookmarked: true },
  ];
  const study = { format: 'plyscope-study', version: 3, ...game, notes };
  await app.drop('notes.plyscope', JSON.stringify(study));
  await expect(app.page).toHaveTitle(/notes/);
  await app.tab('Notes');
  await app.button('Edit the note on the old end').click();
  await app.page.keyboard.press('End');
  await app.page.keyboard.type(' and found');
  await app.button('Remove the note on the old end').click();
  await expect(app.notes).toHaveCount(1);
  await app.button('Put it back').click();
  await expect(app.notes).toHaveText([/Lost and found/, /even heap/]);
});

test.describe('in a browser', () => {
  test.skip(({ chromium }) => !chromium, 'The desktop app has no server and no Back.');

  test('the page that Back wakes goes on solving and keeping', async ({ app: first, playwright }, {
    project,
  }) => {
    const browser = await playwright.chromium.launch({
      ...project.use.launchOptions,
      ignoreDefaultArgs: ['--disable-back-forward-cache'],
    });
    const app = new App(first.folder, () => startBrowser(first.folder, browser));
    try {
      await app.start();
      const { page } = app;
      await app.drawn();
      await page.evaluate(() =>
        addEventListener('pageshow', ({ persisted }) => (document.body.dataset.woken = persisted)),
      );
      await page.goto('data:text/html,Elsewhere');
      await page.goBack({ waitUntil: 'commit' });
      await expect(page.locator('body')).toHaveAttribute('data-woken', 'true');

      await app.playFirstMove();
      await app.tab('Notes');
      await app.field('Note').fill('Written after Back');
      await expect(() =>
        expect(fs.readFileSync(app.file('home/state.json'), 'utf8')).toContain('after Back'),
      ).toPass();
    } finally {
      await app.runtime.stop();
      await browser.close();
    }
  });

  test('the study can be saved when the server has stopped', async ({ app }) => {
    const server = await serving(['serve'], { PLYSCOPE_HOME: app.file('home') });
    await app.page.goto(server.url);
    await app.drawn();
    await app.drop('walk.csv', 'from,to\na,b\n');
    await app.expectNodes(2);
    await app.tab('Notes');
    await server.stop();
    await app.field('Note').fill('Written with no server');
    await expect(app.alert.first()).toContainText('so save it');
    await app.save('first.plyscope', () => app.button('Save the study').click());
    await app.field('Note').fill('And more');
    const file = await app.save('last.plyscope', () => app.page.keyboard.press('ControlOrMeta+S'));

    await app.restart(false, file);
    await app.button('Discard them').click();
    await app.tab('Notes');
    await expect(app.field('Note')).toHaveValue('And more');
    await app.expectNodes(2);
  });
});
