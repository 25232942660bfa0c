// In the package every file lies in an archive, so each part that loads a file of its own is driven here.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { _electron, expect, test } from '@playwright/test';
import { unzipSync } from 'fflate';
import { App } from '../support/app';
import { ROOT, temporaryFolder } from '../support/files';
import { readPdf, withoutPoppler } from '../support/printing';
import { driveElectron } from '../support/runtimes';
import { readDocx } from '../support/word';

test.skip(process.platform !== 'linux', 'The package’s layout is known for Linux only.');
test.describe.configure({ mode: 'serial' });

let folder, executablePath, env, app;

test.beforeAll(async () => {
  test.setTimeout(240_000);
  folder = temporaryFolder();
  // Playwright drives the app through the inspector, so that one fuse is left on.
  const inspected = '-c.electronFuses.enableNodeCliInspectArguments=true';
  const options = ['--linux', 'dir', inspected, `-c.directories.output=${folder}`];
  execFileSync('npm', ['run', 'package', '--', ...options], { cwd: ROOT });
  const built = fs.readdirSync(folder).find((name) => name.endsWith('unpacked'));
  executablePath = path.join(folder, built, 'plyscope');
  env = { ...process.env, PLYSCOPE_HOME: path.join(folder, 'home') };
  // With its fuse off, this variable cannot turn the app into Node.
  const launch = () =>
    _electron.launch({ executablePath, env: { ...env, ELECTRON_RUN_AS_NODE: '1' } });
  app = new App(folder, () => launch().then(driveElectron));
  await app.start();
});

test.afterEach(async () => {
  await expect(app.alert).toHaveCount(0);
  expect(app.errors).toEqual([]);
});

test.afterAll(async () => {
  await app?.runtime?.stop(true);
  // Its helper processes may write for a moment longer.
  await expect(() => fs.rmSync(folder, { recursive: true, force: true })).toPass();
});

test('the packaged app solves in a worker, and shows that in its own font', async () => {
  await expect(app.verdict).toHaveText('A draw: with best play the game never ends.');
  await app.preset('Base');
  await expect(app.verdict).toHaveText('The second player, B, wins in 8 moves with best play.');
  const loaded = await app.page.evaluate(() =>
    [...document.fonts].filter(({ status }) => status === 'loaded').map(({ family }) => family),
  );
  expect(loaded).toContain('Inter');
});

test('it writes PDF, with the fonts of each script', async () => {
  await app.openExport({}, 'PDF');
  await app.field('Text of the title').fill('Base ⊕ Жук 筷子 筷子 じゃん שלום سلام');
  const file = await app.saveExport('figure.pdf');
  expect(fs.readFileSync(file, 'latin1')).toMatch(/^%PDF-.*\/FontFile/s);
  if (!withoutPoppler) expect(readPdf(file)[0].text).toMatch(/Base ⊕ Жук 筷子 筷子 じゃん .*ש/);
});

test('it writes PNG, and several pages as a zip', async () => {
  await app.openExport({ What: 'The whole tree' }, 'PNG');
  await app.field('Place').selectOption('An A4 page');
  await app.field('Resolution').selectOption('96');
  const pages = Object.values(unzipSync(fs.readFileSync(await app.saveExport('tree.zip'))));
  expect(pages.length).toBeGreaterThan(1);
  expect(Buffer.from(pages[0]).toString('latin1', 1, 4)).toBe('PNG');
});

test('it writes a page to play, with its player', async () => {
  await app.openExport({ What: 'A page to play' });
  const text = fs.readFileSync(await app.saveExport('page.html'), 'utf8');
  expect(text).toContain('<title>Chopsticks, base</title>');
  expect(text).toContain('Take back');
});

test('it writes a report for Word, with its figures', async () => {
  await app.openExport({ What: 'A report of the game' }, 'Word');
  await app.page.getByRole('checkbox', { name: 'The whole tree or network' }).uncheck();
  const { body, pictures } = readDocx(await app.saveExport('report.docx'));
  expect(body).toContain('The second player, B, wins in 8 moves');
  expect([pictures('.svg').length, pictures('.png').length]).toEqual([4, 4]);
});

test('it proves a cheat sheet least, with HiGHS', async () => {
  await app.tab('Strategy');
  await app.tab('Cheat sheet');
  await expect(app.field('Cheat sheet')).toContainText(/these 6 positions.*proved least/s);
  await app.tab('Network');
});

test('it loads the editor of conditions', async () => {
  await app.tab('Ask');
  await app.items('Examples').first().click();
  await expect(app.field('Routes there')).toBeVisible();
  await expect(app.page.locator('.cm-editor').first()).toBeVisible();
});

test('it solves a large game, with helping threads wherever there is a second core', async () => {
  await app.tab('Rules');
  await app.allRules();
  await app.type('Fingers', '70');
  await expect(app.page.getByText(/Showing \d+ of \d,\d{3},\d{3} positions/)).toBeVisible();
});

test('a second launch hands over its file of rules, which run in the sandbox', async () => {
  execFileSync(executablePath, ['--no-sandbox', path.join(ROOT, 'tests/fixtures/nim.js')], {
    env,
    stdio: 'ignore',
    timeout: 60_000,
  });
  await expect(app.page.getByText('Solved: 48 positions')).toBeVisible();
  await expect(app.field('Rules in JavaScript')).toContainText('export');
});
