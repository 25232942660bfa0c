import fs from 'node:fs';
import { expect, test } from '../support/app';
import { hexapawn } from '../support/board-data';

const boardOf = (app) => app.page.getByRole('region', { name: 'Board', exact: true });
const partOf = (app, name) => boardOf(app).getByRole('button', { name });

async function middleOf(part) {
  const { x, y, width, height } = await part.boundingBox();
  return [x + width / 2, y + height / 2];
}

test('board games are found on their shelf and in the palette, and played by click, drag and key', async ({
  app,
}) => {
  const { page } = app;
  const said = boardOf(app).locator('[aria-live]');
  await app.game('Dodgem');
  await expect(app.verdict).toContainText('wins in 19 moves');
  await app.tab('Board');

  await partOf(app, /^Row 1, column 1/).click();
  await expect(said).toContainText('A played: step from r1c1 to r1c2');

  await page.mouse.move(...(await middleOf(partOf(app, /^Row 3, column 3/))));
  await page.mouse.down();
  const [x, y] = await middleOf(partOf(app, /^Row 3, column 3/));
  const [left] = await middleOf(partOf(app, /^Row 3, column 2/));
  await page.mouse.move(x, y - (x - left), { steps: 4 });
  await page.mouse.up();
  await expect(said).toContainText('B played: step from r3c3 to r2c3');

  await app.type(/^Find a position/, 'A: ..X/.../.O.');
  await partOf(app, /^Row 1, column 3/).click();
  await page.mouse.click(...(await middleOf(partOf(app, /^Off the board from row 1, column 3/))));
  await expect(said).toContainText('A played: leave the board from r1c3');

  await app.palette('Dots and Boxes');
  await expect(page.locator('main header')).toContainText('Completing a box scores 1');
  await app.tab('Board');
  for (const line of ['r1c1-r1c2', 'r1c1-r2c1', 'r2c1-r2c2', 'r1c2-r2c2']) {
    await page.mouse.click(...(await middleOf(partOf(app, new RegExp(`^Line ${line}`)))));
    await expect(said).toContainText(`played: draw ${line}`);
  }
  await expect(said).toContainText('B to move');
  const picture = boardOf(app).getByRole('group', { name: /Score: A 0, B 1/ });
  await picture.focus();
  await page.keyboard.press('Enter');
  await expect(said).toContainText('A to move');
});

test('an own board game keeps its name under Payoffs, and has no variants', async ({ app }) => {
  const file = app.file('pawns.json');
  fs.writeFileSync(file, JSON.stringify({ ...hexapawn(3, 2), title: 'Little pawns' }));
  await app.runtime.opening(file, () => app.palette('Open'));
  await expect(app.page.locator('main')).toContainText('B, wins');
  await app.page.getByText('Payoffs', { exact: true }).first().click();
  await app.button(/Change$/).click();
  await app.items('Games').getByText('Your own board game', { exact: true }).click();
  await expect(app.button(/Change$/)).toContainText('Little pawns');
  await expect(app.field('Variant')).toHaveCount(0);
  await app.openExport({}, 'Gambit');
  const efg = fs.readFileSync(await app.saveExport('pawns.efg'), 'utf8');
  expect(efg).toContain('EFG 2 R "Little pawns"');
});
