import { expect, test } from '../support/app';

test('the Map shows the traps that are picked, and a study keeps them', async ({ app }) => {
  const written = async () => (await app.drawn()).boxes.map(({ text }) => text);
  await app.tab('Map');
  await expect.poll(written).toContain('100 of 208 positions');
  await app.click('A(3,3) B(2,2)');
  await expect(app.chosen).toContainText('A(3,3) B(2,2)');
  await app.button('Remove the chosen trap').click();
  await expect.poll(written).not.toContain('loses in 21');

  await app.button('Pick traps').click();
  await app.field('Show (4,0) (4,1) on the map').check();
  await expect.poll(written).toContain('loses in 23');

  const file = await app.save('map.plyscope', () => app.page.keyboard.press('ControlOrMeta+S'));
  await app.button('New Study').click();
  await app.expectNodes(208);
  await app.runtime.opening(file, () => app.button('Open…').click());
  await expect.poll(written).toContain('loses in 23');
  await app.button('Default traps').click();
  await expect.poll(written).toContain('loses in 21');

  await app.button('Remove the chosen trap').click();
  await app.preset('Base');
  await expect.poll(written).toContain('86 of 165 positions');
  await expect(app.button('Default traps')).toHaveCount(0);
});
