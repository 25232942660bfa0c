import fs from 'node:fs';
import { expect, test } from '../support/app';

test('a game is cooled, its thermograph is built and saved, and a sum’s parts are compared', async ({
  app,
}) => {
  await app.button('Sums').click();
  await app.tab('Temperature');
  await app.field('Expression').fill('{4|1}');
  await expect(app.page.getByText(/Temperature 3\/2, mean 5\/2/)).toBeVisible();
  await app.page.getByRole('slider').fill('16');
  await expect(app.field('Cooled')).toContainText('Cooled by 1, it is {3|2}');
  await app.tab('Build it up');
  await expect(app.field('This step')).toContainText('Left can move to 4');
  await app.button('Next step').click();
  await expect(app.field('This step')).toContainText('Right can move to 1');
  await app.tab('Cool it');
  await app.openExport({}, 'SVG');
  expect(fs.readFileSync(await app.saveExport('heat.svg'), 'utf8')).toContain('>5/2<');

  await app.field('Expression').fill('{3|-3} + {20|2||0}');
  await expect(app.field('The parts’ thermographs').getByRole('listitem')).toHaveText([
    /Temperature 3, the hottest/,
    /Temperature 2/,
  ]);
  await expect(app.field('Where to play')).toContainText('For Left the hottest is not best');
});

test('Toads and Frogs is played on its strip, and a position leads to its thermograph', async ({
  app,
}) => {
  await app.game('Toads and Frogs');
  await app.variant('Three of each');
  await app.button('Show values').click();
  await expect(app.chosen).toContainText('Temperature 1/8, mean 0');
  await app.button(/^Square 3/).click();
  await expect(app.chosen).toContainText('Right TT.T.FFF');
  await app.button('First position of the line').click();
  await app.button('Thermograph').click();
  await expect(app.field('Expression')).toHaveValue('toads(TTT..FFF)');
  await app.button('Undo').click();
  await expect(app.field('Expression')).toHaveValue(/^nim/);
});
