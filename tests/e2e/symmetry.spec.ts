import { expect, test } from '../support/app';

const boardOf = (app) => app.page.getByRole('region', { name: 'Board', exact: true });
const cellOf = (app, row, column) =>
  boardOf(app).getByRole('button', { name: new RegExp(`^Row ${row}, column ${column}`) });

test('another variant keeps the tick', async ({ app }) => {
  await app.game('Morris');
  await app.page.getByRole('checkbox', { name: 'Symmetry' }).check();
  await app.page.getByLabel('Variant').selectOption('achi');
  await expect(app.page.locator('main header')).toContainText(/achi, with symmetry/i);
  await expect(app.page.getByRole('checkbox', { name: 'Symmetry' })).toBeChecked();
});

test('symmetry is one tick, and a line that is played never flips', async ({ app }) => {
  await app.game('In a row');
  await app.page.getByRole('checkbox', { name: 'Symmetry' }).check();
  await expect(app.page.locator('main header')).toContainText('with symmetry');
  await app.tab('Board');
  await expect(boardOf(app).locator('.chip')).toHaveCount(9);

  await cellOf(app, 1, 3).dispatchEvent('click');
  await expect(app.chosen).toContainText('..X/.../...');
  await expect(app.chosen).toContainText('Stands for 4 positions');
  await expect(boardOf(app).locator('.chip')).toHaveCount(8);
  await cellOf(app, 2, 3).dispatchEvent('click');
  await expect(boardOf(app)).toContainText('B played: mark row 2, column 3.');
  await app.items('Moves').getByText('Mark row 1, column 1').click();

  async function expectAsPlayed() {
    await expect(app.chosen).toContainText('X.X/..O/...');
    await expect(boardOf(app)).toContainText('A played: mark row 1, column 1.');
    await expect(app.line.nth(1).getByRole('button')).toHaveAccessibleName('B ..X/.../...');
    await expect(app.line.nth(2).getByRole('button')).toHaveAccessibleName('A ..X/..O/...');
  }
  await expectAsPlayed();
  await app.restart();
  await expectAsPlayed();

  await app.type('Find a position', '.O./.../..X');
  await expect(app.chosen).toContainText('.O./.../..X');
});
