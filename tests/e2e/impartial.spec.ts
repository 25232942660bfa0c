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
    await app.field('Game').selectOption(title);
    await expect(app.page.locator('main header')).toContainText(title);
    await expect(app.page.locator('body')).toContainText(shown);
    for (const part of parts) await app.button(part).click();
    await expect(app.chosen).toContainText(reached);
    await expect(app.chosen).toContainText('Grundy value 0');
  }
  await app.field('Game').selectOption('The chocolate game');
  await app.button('The groove after column 2').click({ position: { x: 4, y: 14 } });
  await expect(app.chosen).toContainText('B 4,7');
});

test('a list option is typed, refused with its fault, and misère play has no value', async ({
  app,
}) => {
  await app.field('Game').selectOption('Nim');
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
