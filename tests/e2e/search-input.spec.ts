import { expect, test } from '../support/app';

test('a tree is typed, mended, changed at its leaves and drawn at random', async ({ app }) => {
  const { page } = app;
  const header = page.locator('main header');
  await app.button('Payoffs').click();
  await app.tab('Search');
  await app.drop('week.txt', '[[4,11,7],[2,9,6],[13,5,1]]');
  await expect(header).toContainText('13 nodes');
  await page.getByRole('tablist', { name: 'Parts of the search' }).getByRole('tab').last().click();

  await app.field('A tree as text').fill('[[1,2],\n[3,x]]');
  await app.button('Use this tree').click();
  await expect(page.getByRole('alert')).toContainText('line 2, column 4');
  await app.field('A tree as text').fill('[[1,2],[3,4]]');
  await app.button('Use this tree').click();
  await expect(header).toContainText('7 nodes');

  await app.button('Type the leaves').click();
  await expect(app.field('Value of the leaf')).toBeFocused();
  for (const value of ['51', '62', '73', '84']) {
    await page.keyboard.type(value);
    await page.keyboard.press('Enter');
  }
  await expect(header).toContainText('73');
  await page.getByLabel('MIN moves first').click();
  await expect(header).toContainText('62');

  await app.button('Draw').click();
  await expect(header).toContainText('15 nodes');
  await app.button('Undo').click();
  await expect(header).toContainText('62');
});
