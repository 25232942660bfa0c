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

  // What is no number stays in its field, with the error. Escape puts both away.
  const leaf = app.field('Value of the leaf');
  await app.button('Type the leaves').click();
  await page.keyboard.type('abc');
  await page.keyboard.press('Enter');
  await expect(page.locator('.pane').getByRole('alert')).toContainText('abc');
  await expect(leaf).toHaveValue('abc');
  await page.keyboard.press('Escape');
  await expect(leaf).toBeHidden();

  // The button works again after a click elsewhere and Undo, and the field lies on its leaf.
  await app.button('Type the leaves').click();
  await page.keyboard.type('99');
  await header.getByRole('heading').click();
  await expect(leaf).toBeHidden();
  await expect(header).toContainText('84');
  await page.keyboard.press('ControlOrMeta+Z');
  await expect(header).toContainText('62');
  await app.button('Type the leaves').click();
  await expect(leaf).toBeFocused();
  const [first, second] = (await app.drawn()).nodes.filter(({ text }) => /51|62/.test(text));
  const [box, pane] = [await leaf.boundingBox(), await app.graph.boundingBox()];
  expect(box.x + box.width / 2 - pane.x).toBeCloseTo(first.x, 0);
  expect(box.y + box.height / 2 - pane.y).toBeCloseTo(first.y, 0);
  expect(box.width).toBeLessThan(second.x - first.x);

  await app.button('Draw').click();
  await expect(header).toContainText('15 nodes');
  await app.button('Undo').click();
  await expect(header).toContainText('62');

  // A tree of 27 leaves is seen whole, and is fitted afresh to a window of another size.
  await app.type('Branching', '3');
  await app.button('Draw').click();
  await expect(header).toContainText('40 nodes');
  for (const [width, height, font] of [
    [1920, 1080, 14],
    [1280, 720, 13],
  ]) {
    await app.runtime.resize(width, height);
    await expect(async () => {
      const { nodes } = await app.drawn();
      const room = await app.graph.boundingBox();
      expect(nodes.filter(({ x }) => x > 0 && x < room.width)).toHaveLength(40);
      expect(Math.min(...nodes.map((node) => node.font))).toBeGreaterThanOrEqual(font);
    }).toPass();
  }
  // Set closely, a branch has a gap for its name, also where it had none in the last tree.
  const start = await app.graph.evaluate((pane) => pane._cyreg.cy.$id('run 1').data('source'));
  expect(start).toBe('gap 1');
});
