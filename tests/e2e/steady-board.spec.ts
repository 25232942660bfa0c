import { expect, test } from '../support/app';

const boardOf = (app) => app.page.getByRole('region', { name: 'Board', exact: true });
const partOf = (app, name) => boardOf(app).getByRole('button', { name });
const pictureOf = (app) => boardOf(app).getByRole('group').first();

async function open(app, game) {
  if (game) await app.game(game);
  await app.tab('Board');
  await expect(boardOf(app)).toHaveAttribute('aria-busy', 'false');
}

test('heaps keep their rows along the line, on the Board and on the card', async ({ app }) => {
  await open(app, 'Nim');
  await partOf(app, /^Heap 1, counter 4/).dispatchEvent('click');
  await expect(pictureOf(app)).toHaveAccessibleName('Heaps of 3, 4 and 3');
  await partOf(app, /^Heap 3, counter 2/).dispatchEvent('click');
  await expect(pictureOf(app)).toHaveAccessibleName('Heaps of 3, 4 and 1');
  await app.line.nth(1).getByRole('button').click();
  await expect(pictureOf(app)).toHaveAccessibleName('Heaps of 3, 4 and 3');
  await app.line.last().getByRole('button').click();
  await app.tab('Network');
  await expect(app.chosen.getByRole('group')).toHaveAccessibleName('Heaps of 3, 4 and 1');
});

test('a hit is told as it was played', async ({ app }) => {
  await open(app);
  await app.type('Find a position', 'A(4,1) B(1,1)');
  await partOf(app, /^A’s hand \d, 4 fingers/).click();
  await partOf(app, /^B’s hand 1.*Hit 1 with 4/).click();
  await expect(boardOf(app)).toContainText('A played: hit 1 with 4.');
  await expect(pictureOf(app)).toHaveAccessibleName(/B holds 0 and 1/);
});

test('a toad follows the pointer', async ({ app }) => {
  await open(app, 'Toads and Frogs');
  const { x, y, width, height } = await partOf(app, /^Square 2/).boundingBox();
  await app.page.mouse.move(x + width / 2, y + height / 2);
  await app.page.mouse.down();
  await app.page.mouse.move(x + 1.3 * width, y + height / 2, { steps: 3 });
  const toad = await boardOf(app).locator('.held').boundingBox();
  expect(toad.x + toad.width / 2).toBeCloseTo(x + 1.3 * width, -1);
  await app.page.mouse.up();
  await expect(boardOf(app)).toContainText('Left played: slide from 2 to 3.');
});
