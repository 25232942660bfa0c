import { expect, test } from '../support/app';

test('a game is searched to a depth, shows where it is fooled, and becomes the opponent', async ({
  app,
}) => {
  const { page } = app;
  await app.game('In a row');
  await expect(page.locator('main header')).toContainText('tic-tac-toe');
  await page.getByRole('button', { name: 'Search from here' }).click();
  await expect(page.locator('main header')).toContainText('worth 0 to MAX (A)');
  await app.runtime.resize(1280, 720);
  await app.drawn();
  const words = page.locator('main header .words');
  await expect(words).not.toContainText('nodes');
  expect(await words.evaluate((all) => all.scrollHeight - all.clientHeight)).toBeLessThan(4);
  const toolbar = await page.locator('main .bar').first().boundingBox();
  expect(toolbar.height, 'The toolbar is one row').toBeLessThan(45);
  await app.tab('Depth limit');
  await page.getByLabel('Stop at a depth').check();
  await page.getByRole('textbox', { name: 'Evaluation' }).fill('lines - thier');
  await expect(page.getByRole('alert')).toContainText('Column 9');
  await page.getByRole('button', { name: 'lines - their_lines' }).click();
  const verdict = page.getByRole('status', { name: 'Its move' });
  await expect(verdict).toContainText('Not fooled here. It picks “mark row 2, column 2”');

  const errors = page.getByRole('region', { name: 'Where it errs' });
  await expect(errors).toContainText('The least depth at which it never errs is 6.');
  await errors.getByRole('listitem').first().getByRole('button').click();
  await expect(verdict).toContainText('Fooled here.');
  await errors.getByRole('button', { name: 'Depth 6: errs at 0' }).click();
  await expect(verdict).toContainText('Not fooled here.');
  await errors.getByRole('button', { name: /^Depth 1:/ }).click();

  await page.getByRole('button', { name: 'Play against this search' }).click();
  await page.getByLabel('You play').selectOption({ label: 'B' });
  await page.getByRole('button', { name: 'Start a game' }).click();
  await expect(page.getByRole('region', { name: 'Chosen position' })).toContainText('.../.X./...');
});
