import fs from 'node:fs';
import { expect, test } from '../support/app';
import { FIXTURE } from '../support/files';

const open = (app, file) => app.runtime.opening(file, () => app.button('Open…').click());

async function writeNote(app, text) {
  await app.tab('Notes');
  await app.field('Note').fill(text);
}

async function expectFixture(app) {
  await expect(app.chosen).toContainText('A(1,1) B(3,2)');
  await expect(app.page.getByText('Move 6 of 7')).toBeVisible();
  await expect(app.field('Arrangement')).toHaveValue('down');
  await expect.poll(async () => (await app.drawn()).nodes[0]?.text ?? '').toBe('A 1,1 · B 3,2');
  await app.tab('Notes');
  await expect(app.field('Note')).toHaveValue(/don’t hit the 3. <b>Même pas<\/b>/);
  await expect(app.page).toHaveTitle('version-1.plyscope – Plyscope');
}

test('a study is saved, replaced by a new one, and opened again', async ({ app }) => {
  await app.preset('Base');
  await app.click('31|21');
  await expect(app.chosen).toContainText('B(3,1) A(2,1)');
  await app.button('Bookmark').click();
  await writeNote(app, 'Here <i>B</i> must choose.');
  const stars = async () => (await app.drawn()).boxes.filter(({ text }) => text === '★');
  await expect.poll(stars).toHaveLength(1);

  await app.button('New Study').click();
  await app.page.getByRole('dialog').getByRole('button', { name: 'Cancel' }).click();
  await expect(app.notes).toHaveCount(1);
  await app.button('New Study').click();
  const file = await app.save('essay.plyscope', () => app.button('Save them').click());
  await expect(app.verdict).toContainText('A draw');
  await expect(app.notes).toHaveCount(0);

  await open(app, file);
  await expect(app.chosen).toContainText('B(3,1) A(2,1)');
  await expect(app.notes).toHaveText([/Here <i>B<\/i> must choose/]);
  await app.tab('Rules');
  await app.preset('Cutoff');
  await app.tab('Notes');
  await app.notes.click();
  await expect(app.verdict).toContainText('wins in 8');
  await expect(app.field('Bookmarked').first()).toBeChecked();
});

test('a version 1 study opens from the command line and by dropping it', async ({ app }) => {
  await app.restart(false, FIXTURE);
  await expectFixture(app);
  await app.button('New Study').click();
  await expect(app.line).toHaveCount(1);

  const session = await app.page.context().newCDPSession(app.page);
  const drag = { x: 700, y: 20, data: { items: [], files: [FIXTURE], dragOperationsMask: 1 } };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', { type, ...drag });
  await expectFixture(app);
});

test('the last state comes back after a crash, unsaved notes included', async ({ app }) => {
  await app.preset('Suicide');
  await app.button('Dark theme').click();
  await app.tab('Table');
  await app.playFirstMove();
  await writeNote(app, 'not saved');
  const state = app.file('home/state.json');
  await expect
    .poll(() => (fs.existsSync(state) ? fs.readFileSync(state, 'utf8') : ''))
    .toContain('not saved');
  await app.restart(true);
  await expect(app.verdict).toContainText('wins in 26');
  await expect(app.line).toHaveCount(2);
  await expect(app.page.getByRole('tab', { name: 'Table' })).toHaveAttribute(
    'aria-selected',
    'true',
  );
  await expect(app.page.locator('html')).toHaveCSS('color-scheme', 'dark');
  await app.tab('Notes');
  await expect(app.field('Note')).toHaveValue('not saved');
  await expect(app.page).toHaveTitle(/^• /);
});

test('a damaged or newer file is refused, and nothing changes', async ({ app }) => {
  const source = fs.readFileSync(FIXTURE, 'utf8');
  const files = [
    [source.slice(0, 500), 'it is cut short'],
    [source.replace('"version": 1', '"version": 9'), 'a newer Plyscope'],
    [source.replace('"(2,1) (1,1)",', ''), 'No move leads from (1,1) (1,1) to (1,1) (3,0)'],
  ];
  for (const [content, message] of files) {
    fs.writeFileSync(app.file('bad.plyscope'), content);
    await open(app, app.file('bad.plyscope'));
    await expect(app.alert).toContainText(message);
    await expect(app.line).toHaveCount(1);
    expect(fs.readFileSync(app.file('bad.plyscope'), 'utf8')).toBe(content);
  }
});
