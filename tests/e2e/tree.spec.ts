import { LIGHT } from '../../shared/figure/palette';
import { expect, test } from '../support/app';

test('the base tree folds, unfolds whole, and can be walked to its depths', async ({ app }) => {
  await app.preset('Base');
  await app.tab('Tree');
  await app.expectNodes(12);
  const { nodes } = await app.drawn();
  expect(nodes.every(({ pictured }) => pictured)).toBe(true);
  expect(nodes.slice(0, 2).map(({ fill }) => fill)).toEqual([LIGHT.secondSoft, LIGHT.secondSoft]);
  await expect(app.page.getByRole('list', { name: 'Column headings' })).toContainText(
    /Generation 2\s*B to move/,
  );
  await app.click('button t.0');
  await app.expectNodes(2);
  await app.click('button t.0');
  await app.expectNodes(12);

  await app.button('Unfold all').click();
  await app.expectNodes(749);
  for (const name of ['Shortest', 'Longest']) await app.field(name).check();
  await app.expectArrows({ branch: 748, shortest: 5, longest: 12 });
  await app.button(/^The whole tree/).click();
  await expect(app.field('Overview map')).toBeVisible();
  await app.tab('Pathways');
  await app.items('Pathways').nth(1).click();
  await app.button('Last position of the line').click();
  await expect(app.chosen).toContainText('Game over');
  await expect(async () => {
    const { boxes, width, height } = await app.drawn();
    const { x, y } = boxes.find(({ id }) => id === 'chosen');
    expect([x > 0 && x < width, y > 0 && y < height]).toEqual([true, true]);
  }).toPass();
});

test('a cyclic tree cuts off repeats, links them, and can be rooted anywhere', async ({ app }) => {
  await app.tab('Tree');
  await app.expectNodes(8);
  for (const position of ['11|20', '20|20', '20|11', '11|11']) {
    await app.items('Moves').filter({ hasText: 'Transfer' }).click();
    await expect(app.line.last().getByRole('button')).toHaveAccessibleName(
      new RegExp(position.replace(/(.)(.)\|(.)(.)/, '.\\($1,$2\\) .\\($3,$4\\)')),
    );
    await app.drawn();
  }
  await expect(app.line).toHaveCount(5);
  await app.graph.press('Enter');
  await expect(app.page.getByText('Move 0 of 4')).toBeVisible();

  await app.type('Find a position', 'A40 B10');
  await expect(app.chosen).toContainText('A(4,0) B(1,0)');
  await app.button('Root here').click();
  const root = async () => (await app.drawn()).nodes.find(({ id }) => id === 't')?.text ?? '';
  await expect.poll(root).toBe('A 4,0 · B 1,0');
  await app.button('Whole tree').click();
  await app.button('First position of the line').click();
  await expect.poll(root).toContain('(1,1)');
});
