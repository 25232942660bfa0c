import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { formatStudy } from '../../shared/study/file';
import { newStudyData } from '../../shared/study/schema';
import { expect, test } from '../support/app';
import { temporaryFolder } from '../support/files';
import { openGamePage } from '../support/game-page';
import { plyscope } from '../support/process';

const AXE = fs.readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
const MARKUP = '</script></title><img src=x onerror="document.title=1"><!-- & 筷子 שלום';

test('the window offers a depth or symmetry for a large game, and saves its page', async ({
  app,
}) => {
  const preview = app.page.getByRole('region', { name: 'Preview' });
  await app.game('In a row');
  await app.type('Columns', '4');
  await expect(app.verdict).toContainText('A, wins in 7');
  await app.playFirstMove();
  await app.page.keyboard.press('ControlOrMeta+D');
  await app.within('More to publish', () => app.button(/^Page to play/).click());
  await expect(preview).toContainText('more than the 50,000 positions');
  await expect(app.button('Save…')).toBeDisabled();
  await app.field('Title').fill('For class 9B');
  await app.field('Author').fill('Ada');
  await app.field('Opening words').fill('Try it.');

  await app.button('Solve it with symmetry').click();
  await expect(preview).toContainText('28,275 positions: a file of');
  await expect(preview).toContainText('It has 1 of your notes and bookmarks.');

  await app.page.getByRole('radio', { name: 'To a depth' }).check();
  await app.type('Moves deep', '1');
  // A board of 3 by 4 has four kinds of cell.
  await expect(preview).toContainText(/^5 positions/);
  await app.page.getByRole('radio', { name: /^At the chosen/ }).check();
  await expect(preview).toContainText(/^12 positions/);
  const text = fs.readFileSync(await app.saveExport('row.html'), 'utf8');
  expect(text).toContain('<title>For class 9B</title>');
  expect(text).toContain('<meta name="author" content="Ada">');
  expect(text).toContain('<p>Try it.</p>');
});

test.describe('in a phone’s browser, offline', () => {
  test.skip(({ chromium }) => !chromium, 'It needs Chromium.');
  let folder, reader;

  test.beforeAll(() => (folder = temporaryFolder()));
  test.afterAll(() => folder && fs.rmSync(folder, { recursive: true }));
  test.afterEach(async () => {
    if (!reader) return;
    expect(reader.faults).toEqual([]);
    expect(await reader.page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await reader.close();
  });

  async function exported(browser, ...args) {
    const file = path.join(folder, 'page.html');
    const run = plyscope('export', ...args, '--format', 'html', '--output', file);
    expect(run.status, run.stderr).toBe(0);
    reader = await openGamePage(browser, file);
    return { ...reader, bytes: fs.statSync(file).size };
  }

  test('a whole game is lost to perfect play, and won from the other side', async ({
    chromium,
  }) => {
    const game = await exported(chromium, 'chopsticks', '--preset', 'base');
    const { page, board, moves, played, button } = game;
    await expect(board).toContainText('Your move, as A.');
    for (let made = 2; made <= 8; made += 2) {
      await moves.first().tap();
      await expect(played).toHaveCount(made);
    }
    await expect(board).toContainText('Game over: B wins.');
    await button('Take back').tap();
    await expect(played).toHaveCount(6);

    await button('Restart').tap();
    await button('B').tap();
    for (let made = 1; made < 8; made += 2) {
      await expect(played).toHaveCount(made);
      await expect(moves.first()).toContainText(`wins`);
      await moves.first().tap();
    }
    await expect(board).toContainText('Game over: B wins.');

    await page.evaluate(AXE);
    for (const colorScheme of ['light', 'dark']) {
      await page.emulateMedia({ colorScheme });
      await expect(page.locator('html')).toHaveCSS('color-scheme', colorScheme);
      const { violations } = await page.evaluate(() => window.axe.run());
      expect(violations.map(({ id, nodes }) => [id, nodes[0].html])).toEqual([]);
    }
  });

  test('the expanded game is small, unfolds, and can hide its outcomes', async ({ chromium }) => {
    const game = await exported(chromium, 'chopsticks', '--preset', 'expanded');
    const { page, tree, played, moves, bytes } = game;
    expect(bytes).toBeLessThan(400_000);
    await tree.getByRole('button', { name: /^A: Hit 1 with 1/ }).tap();
    await tree.getByRole('button', { name: 'Put on the board: B: Transfer to (3,0)' }).tap();
    await expect(played).toHaveCount(2);
    await expect(moves.last()).toContainText('loses in 1');
    await page.getByLabel('Hints').uncheck();
    for (const part of [tree, game.board, ...(await moves.all())])
      await expect(part).not.toContainText(/wins|loses|draw|best/i);
  });

  test('a board with symmetry is played by touch and by keys, to the page’s edge', async ({
    chromium,
  }) => {
    const game = await exported(chromium, 'in-a-row', '--symmetry', '--depth', '3');
    const { page, board, played } = game;
    const cell = await board.getByRole('button', { name: /mark row 3, column 3/i }).boundingBox();
    await page.touchscreen.tap(cell.x + cell.width / 2, cell.y + cell.height / 2);
    // Only the centre draws against a corner.
    await expect(played).toHaveText([/row 3, column 3/, /row 2, column 2/]);
    await expect(board.getByRole('button', { name: /row 3, column 3/i })).toHaveCount(0);
    await board.locator('svg').first().focus();
    await page.keyboard.press('Enter');
    await expect(played).toHaveCount(3);
    await expect(page.getByText(/The game goes on, but this page/)).toContainText('within 3 moves');
  });

  test('a note on the page’s own turn stays in sight, and leaves the reader’s side alone', async ({
    chromium,
  }) => {
    const game = { game: 'in-a-row', rules: {} };
    const notes = [{ ...game, position: 'B .../.X./...', text: 'The centre.' }];
    const study = path.join(folder, 'centre.plyscope');
    fs.writeFileSync(study, formatStudy(newStudyData({ ...game, notes })));
    const { page, board, played, button, notes: listed } = await exported(chromium, study);
    const cell = await board.getByRole('button', { name: /row 2, column 2/i }).boundingBox();
    await page.touchscreen.tap(cell.x + cell.width / 2, cell.y + cell.height / 2);
    await expect(played).toHaveCount(2);
    await expect(page.getByRole('note')).toBeInViewport({ ratio: 1 });
    await listed.tap();
    await expect(played).toHaveCount(1);
    await expect(button('A')).toHaveAttribute('aria-pressed', 'true');
    await button('Play on').tap();
    await expect(played).toHaveCount(2);
  });

  test('a study’s notes lead to their positions, and all its text stays text', async ({
    chromium,
  }) => {
    const source = `export const start = 3;
      export const moves = (n) => (n > 0 ? [n - 1] : []);
      export const label = (n) => n + ${JSON.stringify(MARKUP)};`;
    const game = { game: 'script', rules: { source } };
    const notes = [{ ...game, position: `1${MARKUP}`, text: MARKUP, bookmarked: true }];
    const study = path.join(folder, 'noted.plyscope');
    fs.writeFileSync(study, formatStudy(newStudyData({ ...game, notes })));
    const opened = await exported(
      chromium,
      study,
      '--title',
      MARKUP,
      '--author',
      MARKUP,
      '--opening-words',
      MARKUP,
    );
    const { page, moves, played } = opened;
    await expect(moves).toContainText(`2${MARKUP}`);
    await opened.notes.tap();
    await expect(played).toHaveCount(2);
    await expect(page.getByRole('note')).toHaveText(MARKUP);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(MARKUP);
    await expect(page.locator('header').getByText(MARKUP, { exact: true })).toHaveCount(3);
    await expect(page).toHaveTitle(MARKUP);
    await expect(page.locator('img')).toHaveCount(0);
  });
});
