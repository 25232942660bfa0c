import { expect, test } from '../support/app';

test('a sum is built, played against the computer, kept, and opened as a graph', async ({
  app,
}) => {
  await app.button('Sums').click();
  await app.field('Expression').fill('nim(1,2)');
  await app.items('Parts to add').getByText('bricks(7)').click();
  const total = app.field('The total');
  await expect(total).toContainText('*3 + * = *2');
  await expect(total).toContainText('a single Nim heap of 2');
  await expect(app.items('Winning moves')).toHaveText([/Part 1: take 2 from heap 2/]);
  await expect(app.field('From the outcomes alone')).toContainText('settles nothing');
  await app.button('Keep this sum').click();
  await app.button('Why part 2 has this value').click();
  await expect(app.field('Part 2, played alone. The value of each heap')).toContainText('period 3');

  await app.field('Opponent').selectOption('Computer is B');
  await app.field('Part 2').getByRole('button', { name: 'Heap 1, brick 7' }).click();
  await expect(app.field('Expression')).toHaveValue('nim(1,1) + bricks(6)');
  await expect(app.field('Playing the sum')).toContainText('A to move, and loses');

  const file = await app.save('sums.plyscope', () => app.button('Save').click());
  await app.button('New Study').click();
  await expect(app.button('Chopsticks Change')).toBeVisible();
  await app.runtime.opening(file, () => app.button('Open…').click());
  await expect(app.field('Expression')).toHaveValue('nim(1,1) + bricks(6)');
  await expect(app.items('Kept sums').first()).toHaveText('nim(1,2) + bricks(7)');
  await app.button('Undo').click();
  await expect(total).toContainText('= *2');
  await app.button('Open its graph').click();
  await app.expectNodes(48);
  await app.button('Show Grundy values').click();
  await expect(app.chosen).toContainText('Grundy value 2');
});

test('a game too large for a graph has a value, faults are placed, and games are told apart', async ({
  app,
}) => {
  await app.game('Nim');
  await app.type('Heaps', '1000000, 999999');
  await app.button('Open in Sums').click();
  await expect(app.field('The total')).toContainText('*127');
  await expect(app.button('Open its graph')).toBeDisabled();
  await app.field('Expression').fill('*2 + nim(3,-4)');
  await expect(app.alert).toContainText('At column 10: in “nim(3,-4)”, -4 is negative');

  await app.tab('Equivalence');
  await expect(app.field('The answer')).toContainText('They are equivalent');
  await app.field('First game').fill('bricks(4)');
  await app.field('Second game').fill('bricks(5)');
  await expect(app.field('The two sums')).toContainText(/G \+ \* = 0.*H \+ \* = \*3/s);
  await app.button('Play the sum with H').click();
  await expect(app.field('Expression')).toHaveValue('bricks(5) + *');
});
