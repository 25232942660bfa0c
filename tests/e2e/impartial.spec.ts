import fs from 'node:fs';
import { expect, test } from '../support/app';

test('each impartial game opens, shows its value, and is played on its picture', async ({
  app,
}) => {
  const games = [
    ['Nim', 'Grundy value 2', ['Heap 3, counter 2'], 'B 5,4,1'],
    ['Pick-Up-Bricks', 'Grundy value 1', ['Heap 1, brick 7'], 'B 6'],
    ['Chomp', 'The first player', ['Row 2, square 3'], 'B 4,2,2'],
    ['Wythoff’s game', 'The first player', ['Row 1, column 2'], 'B 1,2'],
    ['Octal games', 'Grundy value 2', ['Heap 1, pin 5', 'Heap 1, pin 6'], 'B 4,4'],
  ];
  for (const [title, shown, parts, reached] of games) {
    await app.game(title);
    await expect(app.page.locator('main header')).toContainText(title);
    if (title === 'Nim') await app.button('Show Grundy values').click();
    await expect(app.page.locator('body')).toContainText(shown);
    // A button's bounds take in all that its move removes, so the click goes to its own piece.
    for (const part of parts) await app.button(part).locator('rect').last().click();
    await expect(app.chosen).toContainText(reached);
    await expect(app.chosen).toContainText('Grundy value 0');
  }
  await app.game('The chocolate game');
  await app.button('The groove after column 2').click({ position: { x: 4, y: 14 } });
  await expect(app.chosen).toContainText('B 4,7');
});

test('a list option is typed, refused with its fault, and misère play has no value', async ({
  app,
}) => {
  await app.game('Nim');
  await app.type('Heaps', '2, -1');
  await expect(app.alert).toContainText('-1 is negative');
  await app.type('Heaps', '2 2');
  await app.expectNodes(6);
  await app.field('Misère').check();
  await expect(app.page.locator('main header')).toContainText('Whoever cannot move wins');
  await expect(app.chosen).not.toContainText('Grundy value');
  await app.tab('Sweep');
  await expect(app.rows('Sweep')).toHaveCount(2);
});

const tagsOf = async (app) => (await app.drawn()).boxes.filter(({ id }) => id.startsWith('tag '));

test('nodes carry their values, are coloured by them, and are labelled step by step', async ({
  app,
}) => {
  await app.game('Pick-Up-Bricks');
  await app.expectNodes(8);
  await app.field('Grundy values').check();
  await expect.poll(() => tagsOf(app)).toHaveLength(8);
  expect(
    (await tagsOf(app))
      .map(({ text }) => text)
      .sort()
      .join(''),
  ).toBe('00011122');
  const fills = async () => new Set((await app.drawn()).nodes.map(({ fill }) => fill)).size;
  await app.field('Colour by').selectOption('N and P');
  await expect.poll(fills).toBe(2);
  await app.field('Colour by').selectOption('Grundy value');
  await expect.poll(fills).toBe(3);

  await app.button('Replay the labelling').click();
  await expect.poll(async () => (await tagsOf(app)).length).toBe(0);
  for (let step = 0; step < 3; step++) await app.button('Next label').click();
  await expect(app.field('The labelling, step by step')).toContainText(
    'The moves from 2 lead to values 0 and 1. The least that is missing is 2',
  );
  expect(await tagsOf(app)).toHaveLength(3);
  await app.button('End the replay').click();

  await app.field('Misère').check();
  await expect.poll(async () => (await tagsOf(app)).length).toBe(0);
  await app.button('No Grundy values: why?').click();
  await expect(app.field('No Grundy value')).toContainText('misère');
});

test('the chosen position is explained by its game’s theory', async ({ app }) => {
  await app.tab('Explain');
  await expect(app.field('No Grundy value')).toContainText('cycle');
  await app.game('Nim');
  await expect(app.field('Binary columns')).toContainText('heap 3 from 3 to 1');
  await app.items('Moves').first().click();
  await expect(app.field('Binary columns')).toContainText('Every column is even');
  await app.game('Chomp');
  await expect(app.page.getByRole('img', { name: 'Strategy stealing' })).toContainText(
    'play that bite first',
  );
  await app.game('Octal games');
  await expect(app.field('The value of each heap')).toContainText('period 12 from heap 71');
  await app.type('Up to', '11');
  await expect(app.page.getByRole('img', { name: 'Values of heaps from 0 to 11' })).toBeVisible();
  await app.openExport({ Place: 'Its natural size' }, 'SVG');
  const figure = fs.readFileSync(await app.saveExport('why.svg'), 'utf8');
  expect(figure).toMatch(/The mex of the options.*period 12/s);
});

test('the queen’s board is filled step by step, and shown as a heat map', async ({ app }) => {
  await app.game('Wythoff’s game');
  await app.tab('Table');
  await app.field('Show').selectOption('Grundy value');
  await app.button('Fill step by step').click();
  await app.field('Step').fill('6');
  const filled = async () =>
    (await app.drawn()).nodes
      .map(({ text }) => text)
      .sort()
      .join('');
  await expect.poll(filled).toBe('011222');
  await app.field('Heat map').check();
  const map = app.field('The queen’s board: values up to 500 by 500');
  await expect(map.locator('image')).toBeAttached();
  await map.focus();
  for (const key of ['Up', 'Up', 'Right', 'Right']) await app.page.keyboard.press(`Arrow${key}`);
  await expect(app.page.getByRole('status')).toContainText('wythoff(1,2) = 0, which is P');
  await app.page.keyboard.press('Enter');
  await expect(app.field('Expression')).toHaveValue('wythoff(1,2)');
});
