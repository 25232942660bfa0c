import { expect, test } from '../support/app';
import { foxAndHounds, nineHoles } from '../support/board-data';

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
  for (const ticked of [false, true]) {
    await app.page.getByRole('checkbox', { name: 'Symmetry' }).setChecked(ticked);
    await expect(app.chosen.getByText(/^Stands for/)).toHaveCount(Number(ticked));
    await expectAsPlayed();
  }
  await app.restart();
  await expectAsPlayed();

  await app.type('Find a position', '.O./.../..X');
  await expect(app.chosen).toContainText('.O./.../..X');
});

test('a built game keeps its game in play, and shows one piece’s moves at a time', async ({
  app,
}) => {
  await app.drop('holes.json', JSON.stringify(nineHoles));
  await app.button('Explore it').click();
  await app.type('Find a position', 'A: XO./OX./.XO');
  await expect(app.chosen).toContainText('XO./OX./.XO');
  await app.tab('Play');
  await app.button('Play from here').click();
  for (const ticked of [true, false]) {
    await app.page.getByRole('checkbox', { name: 'Symmetry' }).setChecked(ticked);
    await expect(app.chosen.getByText(/^Stands for/)).toHaveCount(Number(ticked));
    await expect(app.chosen).toContainText('XO./OX./.XO');
    await expect(app.page.getByText('Your move, as A.')).toBeVisible();
  }
  await expect(boardOf(app).locator('.chip')).toHaveCount(3);
  await cellOf(app, 2, 2).hover();
  await expect(boardOf(app).locator('.chip')).toHaveCount(5);
});

test('a game with no symmetry says so, under a header of two lines', async ({ app }) => {
  await app.drop('fox.json', JSON.stringify(foxAndHounds(6)));
  await app.button('Explore it').click();
  await app.page.getByRole('checkbox', { name: 'Symmetry' }).check();
  const header = app.page.locator('main header');
  await expect(header).toContainText('It has no symmetry.');
  await expect(header).not.toContainText(/with symmetry|count as one/);
  expect((await header.locator('p').boundingBox()).height).toBeLessThan(45);

  await app.tab('Compare');
  await app.field('Compared with').selectOption({ label: 'The other side moving first' });
  await expect(app.page.locator('main mark')).toHaveText('B moves first.');
  await expect(app.page.getByText(/^The winner changes/)).toBeVisible();
  await expect(app.page.getByText('No position changes its outcome.')).toBeHidden();
});
