import fs from 'node:fs';
import { expect, test } from '../support/app';

const matrixOf = (app) => app.page.getByRole('table', { name: 'Normal form' });

test('a matrix is typed, mended, pasted over, solved and kept', async ({ app }) => {
  await app.button('Payoffs').click();
  await app.button('Start a matrix of your own').click();
  await app.field('Row 1, column 1, to Row').click();
  await app.page.keyboard.type('3,3\n0,5');
  await app.page.keyboard.press('Tab');
  await app.page.keyboard.type('5,o\n1,1\n');
  await expect(app.alert).toContainText('Row 2, column 1, for Column: “o” is not a number');
  await app.type('Row 2, column 1, to Column', '0');
  await expect(app.verdict).toHaveText('One equilibrium: Row plays Bottom and Column plays Right.');

  const text = app.field('A matrix as text');
  await text.fill('\tL\tR\nU\t2,1\t0,0\nD\t0,0');
  await app.button('Use this matrix').click();
  await expect(app.alert).toContainText('line 3, column B: this row has 1 payoff');
  await expect(text).toHaveValue(/D\t0,0$/);
  await text.fill('\tL\tR\nU\t2,1\t0,0\nD\t0,0\t1,2');
  await app.button('Use this matrix').click();
  await expect(app.verdict).toHaveText('3 equilibria: 2 pure and 1 mixed.');
  await app.button('Add a column').click();
  await expect(app.field('Name of column 3')).toHaveValue('3');
  await app.button('Undo').click();
  await expect(app.field('Name of column 3')).toHaveCount(0);

  await app.button('Done').click();
  await app.items('Equilibria').nth(2).click();
  await app.restart();
  await expect(matrixOf(app).getByRole('rowheader')).toHaveText([/U\s*2\/3/, /D\s*1\/3/]);
  await app.openExport({}, 'Gambit matrix');
  expect(fs.readFileSync(await app.saveExport('mine.nfg'), 'utf8')).toMatch(/^NFG 1 R "My matrix"/);
  await app.tab('Best replies');
  await expect(app.page.getByText(/That gives q = 1\/3/)).toBeVisible();
  await app.openExport({}, 'SVG');
  expect(fs.readFileSync(await app.saveExport('curves.svg'), 'utf8')).toContain(
    'the chance that Row plays U',
  );
});

test('a pasted matrix with two meanings is asked about', async ({ app }) => {
  await app.button('Payoffs').click();
  await app.button('Start a matrix of your own').click();
  const text = app.field('A matrix as text');
  const readings = app.page.getByRole('group', { name: 'Readings' });
  await text.fill('2,5\t0,5\n0,5\t1,75');
  await app.button('Use this matrix').click();
  await expect(readings).toContainText('Is that a pair of payoffs or a decimal?');
  await app.page.keyboard.press('Escape');
  await expect(readings).toHaveCount(0);
  await expect(text).toHaveValue(/1,75$/);

  await app.button('Use this matrix').click();
  await readings.getByRole('button', { name: /^A decimal/ }).click();
  await expect(app.verdict).toContainText('33/26');
  await expect(text).toHaveValue('');
});

test('files open as matrices, removals replay, and a threat is shown', async ({ app }) => {
  await app.button('Payoffs').click();
  fs.writeFileSync(app.file('duel.csv'), ',a,b\nx,3,0\ny,0,3\nz,1,1\n');
  await app.runtime.opening(app.file('duel.csv'), () =>
    app.button('Open a tree or a matrix…').click(),
  );
  await expect(app.verdict).toHaveText('With best play the game is worth 3/2 to Row.');
  await app.tab('Dominance');
  await app.button('Remove the next').click();
  await expect(app.field('This step')).toContainText(
    'Row drops z, since a mix of x (1/2) and y (1/2)',
  );

  await app.button(/Change$/).click();
  await app.button(/^Entry deterrence/).click();
  await app.items('Equilibria').nth(1).click();
  await expect(app.page.getByText(/Incumbent threatens Fight/)).toBeVisible();
  await expect(app.page.getByText(/Heavy branches are equilibrium 2/)).toBeVisible();
  await app.button('Show that subgame').click();
  await app.expectNodes(3);
  await app.tab('Normal form');
  await app.tab('Equilibria');
  await app.button('Make a matrix of it').click();
  await expect(app.verdict).toHaveText('Infinitely many equilibria, of which 3 are extreme.');
  await expect(app.page.getByRole('tab', { name: 'Matrix' })).toBeVisible();
});
