import { expect, test } from '../support/app';

const fillOf = (badge) => badge.evaluate((each) => getComputedStyle(each).backgroundColor);

test('a move’s verdict looks the same in every view', async ({ app }) => {
  const badge = app.items('Moves').getByText('loses in 25');
  const inNetwork = await fillOf(badge);
  for (const view of ['Board', 'Tree', 'Map']) {
    await app.tab(view);
    await expect(badge).toHaveClass(/loss/);
    await expect(badge).toHaveCSS('background-color', inNetwork);
  }
});

test('a board is a picture in the lists of every view, until text is asked for', async ({
  app,
}) => {
  await app.game('In a row');
  const move = app.items('Moves').first();
  for (const view of ['Network', 'Table', 'Explain']) {
    await app.tab(view);
    await expect(move.getByRole('img')).toBeVisible();
    await expect(app.line.first().getByRole('img')).toBeVisible();
    await expect(app.chosen.locator('.name p')).toHaveText('A to move .../.../...');
  }
  expect((await move.boundingBox()).height).toBeLessThan(56);
  await app.palette('Show positions as text');
  await expect(move.getByRole('img')).toHaveCount(0);
  await expect(move).toContainText('.../.../..X');
});

test('the overview has the colours of outcomes, and not of players', async ({ app }) => {
  await app.game('In a row');
  await app.tab('Table');
  await expect(app.page.locator('main table [style*=winLine]').first()).toBeVisible();
  await expect(app.page.locator('main table [style*=firstLine]')).toHaveCount(0);
});

test('values appear when asked for, and beside Explain', async ({ app }) => {
  await app.game('Nim');
  const move = app.items('Moves').first();
  await expect(app.button('Show Grundy values')).toBeVisible();
  await expect(app.chosen).not.toContainText('Grundy value 2');
  await expect(move).not.toContainText('value');
  await app.tab('Explain');
  await expect(app.chosen).toContainText('Grundy value 2');
  await app.tab('Board');
  await app.button('Show Grundy values').click();
  await expect(move).toContainText('value 0');
  await app.button('Hide Grundy values').click();
  await expect(move).not.toContainText('value');
});

test('the card names the player to move once', async ({ app }) => {
  await app.game('Domineering');
  await expect(app.chosen.locator('.name p')).toHaveText('Left to move ooo/ooo/ooo');
});

test('the legend of one trap has its red arrows', async ({ app }) => {
  await app.tab('One trap');
  await expect(app.field('Highlights and legend')).toContainText('trap move');
});
