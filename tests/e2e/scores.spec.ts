import { expect, test } from '../support/app';

const boardOf = (app) => app.page.getByRole('region', { name: 'Board', exact: true });
const holeOf = (app, name) => boardOf(app).getByRole('button', { name });

test('Kalah is played on its holes, with the margin beside every outcome', async ({ app }) => {
  await app.game('Kalah');
  await expect(app.verdict).toContainText('wins by 4');
  await app.tab('Board');
  await expect(boardOf(app).locator('.chip text')).toHaveText([/4$/, /0|draws/, /8$/]);
  await expect(app.chosen).toContainText('A wins by 4 in');
  await expect(app.items('Moves').first()).toContainText('wins by 4');

  await holeOf(app, /^A’s hole 2/).click();
  await expect(boardOf(app).locator('[aria-live]')).toHaveText(
    'A played: sow hole 2, and move again. A to move.',
  );
  await expect(app.chosen).toContainText('A wins by 4 in');
});

test('the computer takes both of its moves, and the margin is hidden with the hints', async ({
  app,
}) => {
  await app.game('Kalah');
  await app.tab('Board');
  await app.tab('Play');
  await app.field('Hints').uncheck();
  await app.button('Start a game').click();
  await expect(boardOf(app).locator('.chip')).toHaveCount(0);
  await holeOf(app, /^A’s hole 1/).click();
  await expect(app.line).toHaveCount(4);
  await expect(app.page.getByText('Your move, as A.')).toBeVisible();
  await expect(app.page.locator('body')).not.toContainText(/(wins|loses) by/);

  await app.field('Hints').check();
  await expect(app.chosen).toContainText('B wins by 8');
});
