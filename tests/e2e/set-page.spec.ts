import fs from 'node:fs';
import { listTree } from '../../shared/lessons/set/search';
import { formatStudy } from '../../shared/study/file';
import { newStudyData } from '../../shared/study/schema';
import { expect, test } from '../support/app';
import { EVERY_KIND, setOf } from '../support/exercise-sets';
import { temporaryFolder } from '../support/files';
import { openOffline } from '../support/phone';
import { dataIn, exportSets } from '../support/set-page';

const HOSTILE = '</script><img src="x.png" onerror="document.title=1"> & {{a}} <!--';
const searched = { tree: listTree('Week 3', '[[4,11,7],[2,9,6],[13,5,1]]') };
const SEARCHES = [
  [searched, { kind: 'search', asks: 'values' }, 'A = 4; B = 4; C = 2; D = 1'],
  [searched, { kind: 'search', asks: 'cuts' }, 'Leaves 5 and 6 from the left'],
  [searched, { kind: 'search', asks: 'window', node: 5 }, 'On arriving, α = 4 and β = +∞'],
];

let folder;
test.beforeEach(() => void (folder = temporaryFolder()));
test.afterEach(() => fs.rmSync(folder, { recursive: true }));

test('the window writes the page that the command line does', async ({ app }) => {
  const set = setOf([EVERY_KIND[1], EVERY_KIND[8], EVERY_KIND[14], SEARCHES[1]], {
    versions: 2,
    opensFirst: false,
  });
  await app.drop('week.plyscope', formatStudy(newStudyData({ sets: [set] })));
  await expect(app.page).toHaveTitle(/week/);
  await app.button('Exercises').click();
  await app.button('Web page…').click();
  await expect(app.field('Preview')).toContainText(/4 questions in 2 versions.*answers are in/);
  expect(dataIn(await app.saveExport('week.html'))).toEqual(dataIn(exportSets(folder, [set]).file));
  await app.button('Web page…').click();
  await app.field('What').selectOption({ label: 'The web page, with only version B' });
  expect(dataIn(await app.saveExport('b.html')).title).toBe('Week 1, version B');
});

test.describe('on a phone with no network', () => {
  test.beforeEach(({ chromium }) => test.skip(!chromium, 'It is a page for a browser.'));
  test.afterEach(async ({ chromium }) => {
    for (const context of chromium ? chromium.contexts() : []) await context.close();
  });

  async function opened(chromium, set, hash) {
    const phone = await openOffline(chromium, exportSets(folder, [set]).file, { hash });
    const button = (name) => phone.page.getByRole('button', { name, exact: true });
    return { ...phone, button, exercise: phone.page.getByRole('region', { name: 'Exercise' }) };
  }

  test('every kind of question is drawn, fits, and knows its answer', async ({ chromium }) => {
    const rows = [...EVERY_KIND, ...SEARCHES];
    const { page, button, exercise, faults } = await opened(chromium, setOf(rows));
    const width = () => page.evaluate(() => document.documentElement.scrollWidth);
    for (const [, , answer] of rows) {
      await expect(exercise.locator('figure svg, table').first()).toBeVisible();
      expect(await width()).toBe(360);
      await button('Show the answer').tap();
      await expect(exercise).toContainText(`The answer. ${answer}`);
      expect(await width()).toBe(360);
      await button(/^(Next|Finish)$/).tap();
    }
    await expect(page.getByRole('heading', { name: '0 of 20 right.' })).toBeVisible();
    expect(faults).toEqual([]);
  });

  test('a student does a set, over reloads, and shows the summary', async ({ chromium }) => {
    const rows = [EVERY_KIND[1], EVERY_KIND[8], SEARCHES[0], SEARCHES[1], EVERY_KIND[14]];
    const set = setOf(rows, { title: HOSTILE, instructions: HOSTILE });
    set.questions[0].wording = HOSTILE;
    const { page, button, exercise, faults } = await opened(chromium, set);
    await expect(page).toHaveTitle(HOSTILE);
    await expect(page.getByRole('heading')).toHaveText([HOSTILE, HOSTILE]);

    await button(/^Transfer to \(2,0\)/).tap();
    await expect(exercise).toContainText('Not quite.');
    await exercise.locator('[data-part]').first().tap();
    await exercise.locator('[data-part]').last().tap();
    await expect(exercise).toContainText('Right. “Hit 2 with 1”');
    await button('Next').tap();

    await page.getByLabel('Your answer').fill('3+-1');
    await button('Check').tap();
    await expect(page.getByLabel('Readings').getByRole('button')).toHaveCount(2);
    await page.getByLabel('Your answer').fill('{5/2|3}');
    await page.reload();
    await button('Check').tap();
    await expect(exercise).toContainText('Right.');
    await button('Next').tap();

    for (const [node, value] of Object.entries({ A: '4', B: '4', C: '9', D: '1' }))
      await page.getByLabel(`The value of ${node}`).fill(value);
    await button('Check').tap();
    await button('Show step 11').tap();
    await expect(exercise).toContainText('The search after step 11');
    await page.reload();
    await expect(page.locator('[aria-invalid=true]')).toHaveAccessibleName('The value of C');
    await page.getByLabel('The value of C').fill('2');
    await page.keyboard.press('Enter');
    await expect(exercise).toContainText('Right.');
    await button('Next').tap();

    for (const leaf of [4, 5]) await exercise.locator('[aria-pressed]').nth(leaf).tap();
    await button('Check').tap();
    await button('Summary').tap();
    await page.getByLabel('Your name').fill('Ann <b>');
    await page.reload();
    await expect(page.getByLabel('Your name')).toHaveValue('Ann <b>');
    await expect(page.getByRole('heading', { level: 2 })).toHaveText(
      '4 of 5 right, 2 at the first try.',
    );
    await expect(page.getByRole('listitem')).toContainText([
      'Right in 2 tries: Transfer to (2,0); then Hit 2 with 1',
      'Right first time: {5/2|3}',
      'Right in 2 tries: 4, 4, 9, 1; then 4, 4, 2, 1',
      'Right first time: Leaves 5, 6 from the left',
      'Not tried',
    ]);
    await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await button('Copy as text').tap();
    await expect(page.getByRole('status')).toContainText('Copied.');
    expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
      /Ann <b>\s+4 of 5 right.*\s+1\. Right in 2 tries/,
    );
    await button('Start again…').tap();
    await button('Clear them').tap();
    await expect(button('Question 1: Not tried')).toHaveAttribute('aria-current', 'step');
    await expect(button('Show the answer')).toBeVisible();
    expect(faults).toEqual([]);
  });

  test('versions keep their own work, in two tabs and with storage spoilt or refused', async ({
    chromium,
  }) => {
    const subjects = ['nim(3)', 'nim(4)'].map((sum) => ({ sum, side: 0, games: {} }));
    const questions = [{ id: 'q', exercise: { kind: 'value' }, subjects }];
    const set = setOf([], { versions: 2, questions });
    const { context, page, button, exercise, faults } = await opened(chromium, set, '#b');
    async function answer(tab, text) {
      await tab.getByLabel('Your answer').fill(text);
      await tab.keyboard.press('Enter');
    }
    const other = await context.newPage();
    await other.goto(page.url().replace('#b', '#A'));
    await answer(other, '4');
    await answer(page, '4');
    await expect(exercise).toContainText('Right.');
    await button('Change').tap();
    await button('Version A').tap();
    await expect(button('Question 1: Not right yet, after 1 try')).toBeVisible();

    await page.evaluate(() => localStorage.setItem(localStorage.key(0), '{"tries":7,"place":"x"}'));
    await page.addInitScript(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    });
    await page.reload();
    await expect(page.getByRole('alert')).toContainText('will not keep your answers');
    await button('Version A').tap();
    await answer(page, '3');
    await expect(button('Question 1: Right first time')).toBeVisible();
    expect(faults).toEqual([]);
  });
});
