import fs from 'node:fs';
import { expect, test } from '../support/app';

const editorOf = (app) => app.field('Rules in JavaScript');

test('rules are solved as they are typed, marked at a fault, and kept', async ({ app }) => {
  await app.game('Your own rules');
  await expect(app.verdict).toHaveText('The first player, A, wins in 11 moves with best play.');
  await editorOf(app).press('ControlOrMeta+a');
  await app.page.keyboard.insertText(
    'export const start = 8;\nexport const moves = (n) => [n - 1, n - 3].filter((m) => m >= 0);\n',
  );
  await app.expectNodes(9);
  await app.tab('Explain');
  await expect(app.page.getByRole('region', { name: 'The mex of the options' })).toBeVisible();
  await app.tab('Network');
  await app.button('Add to the sum').click();
  await expect(app.page.getByText(/own\(8\)\s*=\s*0/)).toBeVisible();
  await app.button(/Part 4: move to 7/).click();
  await expect(app.field('Expression')).toHaveValue(/own\(7\)$/);
  await app.button('Games').click();

  await app.playFirstMove();
  await app.button('Bookmark').click();
  await editorOf(app).press('ControlOrMeta+End');
  await app.page.keyboard.insertText('/* same */');
  await expect(app.page.getByText('Solved: 9 positions')).toBeVisible();
  await expect(app.line).toHaveCount(2);
  await expect(app.button('Bookmark')).toHaveAttribute('aria-pressed', 'true');
  await app.tab('Notes');
  await app.tab('Rules');
  await editorOf(app).press('ControlOrMeta+z');
  await expect(editorOf(app)).not.toContainText('same');
  await app.page.keyboard.type('oops');
  await expect(app.alert).toContainText(/At line 3.*'oops' is not defined/);
  await expect(app.page.locator('.cm-lintRange-error')).toHaveText('oops');
  await app.expectNodes(9);

  const study = await app.save('own.plyscope', () => app.button('Save').click());
  await app.button('New Study').click();
  await expect(editorOf(app)).toHaveCount(0);
  await app.runtime.opening(study, () => app.button('Open…').click());
  await expect(editorOf(app)).toContainText('oops');
  await app.expectNodes(9);

  await app.field('Start from').selectOption({ label: 'Chopsticks house rule' });
  await expect(app.chosen.getByRole('heading')).toHaveText('A: (1,1) (1,1)');
  await app.tab('Compare');
  await app.field('Compared with').selectOption({ label: 'Expanded' });
  await expect(app.page.getByText(/The outcome changes at \d+ of \d{3} positions/)).toBeVisible();
  await app.field('Start from').selectOption({ label: 'Your rules' });
  await expect(editorOf(app)).toContainText('oops');
  const file = await app.save('rules.js', () => app.button('Save as .js').click());
  expect(fs.readFileSync(file, 'utf8')).toMatch(/start = 8;.*\noops$/s);
});

test('a graph is dropped, started elsewhere, and saved inside its study', async ({ app }) => {
  await app.drop('bad.csv', 'from,to\na\n');
  await expect(app.alert).toContainText('bad.csv, line 2: this row has one position');
  await app.drop('loop.js', 'export const start = 1;\nexport const moves = () => { for (;;); };');
  await expect(app.page.getByText(/position 1: moves ran for more than 3 seconds/)).toBeVisible();
  await app.drop('walk.tsv', 'Source\tTarget\tLabel\n<b>top\tmid\tdown\nmid\tend\tout\n');
  await expect(app.verdict).toHaveText('The second player, B, wins in 2 moves with best play.');
  await expect(app.chosen.getByRole('heading')).toHaveText('A: <b>top');
  await app.playFirstMove();
  await app.button('Solve from here').click();
  await app.expectNodes(2);

  const study = await app.save('walk.plyscope', () => app.button('Save').click());
  await app.stopAndForget();
  await app.start(study);
  await expect(app.page.locator('main header')).toContainText(/walk.tsv.*Solved from B: mid/s);
});

test('a file with two meanings is asked about, and keeps its answers', async ({ app }) => {
  const question = app.page.getByRole('dialog', { name: 'Which do you mean?' });
  const warnings = app.page.getByRole('list', { name: 'Warnings' }).getByRole('listitem');
  const text = 'from,to,result\nb,a,win\nc,b,\nd,a,win\n';
  await app.drop('parted.csv', text);
  await expect(question).toContainText('Where does play start?');
  await app.page.keyboard.press('Escape');
  await expect(app.page.locator('main header')).toContainText('Chopsticks');

  await app.drop('parted.csv', text);
  await app.button(/^Start at c/).click();
  await app.button(/^For the player who is to move there/).click();
  await expect(app.verdict).toHaveText('The first player, A, wins in 2 moves with best play.');
  await expect(warnings).toHaveText([/never reaches “d”/]);
  await app.button('Dismiss the warnings').click();
  await expect(warnings).toHaveCount(0);

  await app.button('Read the file afresh…').click();
  await app.button(/^Start at d/).click();
  await app.button(/^For the player who has just moved/).click();
  await expect(app.verdict).toHaveText('The first player, A, wins in 1 move with best play.');

  await app.drop('square.csv', '2,1\n1,2\n');
  await app.button(/^A matrix of payoffs/).click();
  await expect(app.button('Payoffs').first()).toHaveAttribute('aria-pressed', 'true');
});
