import { expect, test } from '../support/app';

const readings = (app) => app.page.getByRole('group', { name: 'Readings' });
const header = (app) => app.page.locator('main > header');

test('a list with two meanings is asked about in the form, and the answer rewrites it', async ({
  app,
}) => {
  await app.game('Nim');
  await app.type('Heaps', '2,100');
  await expect(readings(app).getByRole('button')).toHaveText([/2100/, /2 and 100/]);
  await expect(header(app)).toContainText('Heaps of 3,4,5');
  await app.button(/^Separate numbers/).click();
  await expect(header(app)).toContainText('Heaps of 2, 100');
  await expect(app.field('Heaps')).toHaveValue('2, 100');
  await expect(readings(app)).toBeHidden();

  await app.restart();
  await expect(app.field('Heaps')).toHaveValue('2, 100');
  await app.type('Heaps', '1,000');
  await expect(readings(app)).toBeVisible();
  await app.variant('Two heaps');
  await expect(app.field('Heaps')).toHaveValue('7,7');
  await expect(readings(app)).toBeHidden();

  await app.type('Heaps', '1,200');
  await app.button(/^Thousands/).click();
  await expect(header(app)).toContainText('Heaps of 1200');
  await expect(app.field('Heaps')).toHaveValue('1200');
});

test('Find asks about a position with two meanings', async ({ app }) => {
  await app.game('Nim');
  await app.type('Heaps', '7,7');
  await expect(header(app)).toContainText('Heaps of 7,7');
  await app.type('Find a position', '1,000');
  await expect(readings(app)).toBeVisible();
  await app.button(/^Separate numbers/).click();
  await expect(app.field('Find a position')).toHaveValue('1, 0');
  await expect(app.chosen.getByRole('heading')).toContainText('1,0');
});
