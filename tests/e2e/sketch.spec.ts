import { expect, test } from '../support/app';

async function openSketch(app) {
  await app.palette('Build a Board Game');
  const { page } = app;
  const sketch = page.getByRole('region', { name: 'The board', exact: true });
  const button = (name) => sketch.getByRole('button', { name, exact: typeof name === 'string' });
  const centreOf = async (name) => {
    const { x, y, width, height } = await button(name).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  return {
    sketch,
    button,
    centreOf,
    drawing: sketch.getByRole('application'),
    field: (label) => sketch.getByLabel(label, { exact: true }),
    labels: (name) => button(name).evaluateAll((all) => all.map((each) => each.ariaLabel)),
    async drag(from, to) {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y);
      await page.mouse.up();
    },
  };
}

test('pieces are put on a grid, and keep their edges as it changes', async ({ app }) => {
  const { sketch, button, field, labels, drag, centreOf } = await openSketch(app);
  await drag(await centreOf(/^Row 3, column 1/), await centreOf(/^Row 3, column 3/));
  await expect(button(/: A’s piece$/)).toHaveCount(3);
  await app.button('Undo').click();
  await expect(button(/: A’s piece$/)).toHaveCount(0);
  await button(/^Row 3, column 1/).click();
  await button(/^Row 2, column 2/).click();
  await button('B’s piece').click();
  await button('All of row 1').click();

  await field('Rows').selectText();
  await app.page.keyboard.type('12');
  await app.page.keyboard.press('Enter');
  await expect(sketch.getByRole('alert')).toContainText('limit is 32');
  expect(await labels(/: A’s piece$/)).toEqual([
    'Row 6, column 2: A’s piece',
    'Row 12, column 1: A’s piece',
  ]);

  await field('Rows').fill('2');
  await field('Rows').press('Enter');
  await expect(sketch).toContainText('That left no place for 1 piece. Undo brings it back.');
  await button('Cut out').click();
  await button('Row 2, column 3').click();
  await expect(button('Row 2, column 3: cut out')).toBeVisible();

  await button('Eraser').click();
  await button(/^Row 1, column 2/).click();
  for (const shape of ['Hexagons', 'Ring', 'Points and lines']) await button(shape).click();
  await button('Eraser').click();
  await expect(button(/: [AB]’s piece$/)).toHaveCount(3);
});

test('points and lines are drawn with the pointer and with the keys', async ({ app }) => {
  const { sketch, button, field, labels, drag, centreOf, drawing } = await openSketch(app);
  const { keyboard, mouse } = app.page;
  await button('Points and lines').click();
  await button('One point').click();
  await drawing.focus();
  for (const key of ['ArrowRight', 'ArrowRight', 'Enter']) await keyboard.press(key);
  const [one, two] = [await centreOf('Point 1'), await centreOf('Point 2')];
  const step = two.x - one.x;
  await mouse.click(two.x + step + 5, two.y - 5);
  await drag(one, await centreOf('Point 3'));
  await drag(await centreOf('Point 2'), { x: two.x, y: two.y + step });

  await button('Move').click();
  await drag(await centreOf('Point 4'), { x: one.x, y: one.y + step });
  expect((await centreOf('Point 4')).x).toBeCloseTo(one.x, 0);

  await button('Rename').click();
  await button('Point 4').click();
  await keyboard.type('2');
  await keyboard.press('Enter');
  await expect(sketch).toContainText('Another point is called');
  await field('Name of the point').fill('den');
  await button('Point 1').click();
  await keyboard.type('a');
  await keyboard.press('Enter');
  await expect(drawing).toBeFocused();

  await button('Delete').click();
  expect(await labels(/^Line /)).toEqual(['Line a-2', 'Line 2-3', 'Line 2-den']);
  await mouse.click(two.x + step / 2, two.y);
  await button('Point a').click();
  await expect.poll(() => labels(/^Line /)).toEqual(['Line 2-den']);

  await button('Draw').click();
  await button('Point 2').click();
  for (const key of ['Escape', 'Enter', 'ArrowRight', 'ArrowRight', 'Enter'])
    await keyboard.press(key);
  await button('Delete').click();
  expect(await labels(/^Line /)).toEqual(['Line 2-3', 'Line 2-den']);
});

test('a question is answered by picking sites and edges', async ({ app }) => {
  const { sketch, button, drawing } = await openSketch(app);
  await app.button('Add an end').click();
  await app.page.locator(':popover-open').getByRole('button', { name: /reach/i }).click();
  await app.button('Pick on board').click();
  const lit = drawing.getByRole('button', { pressed: true });
  await button('Left edge').click();
  await expect(lit).toHaveCount(3);
  await button(/^Row 2, column 1/).click();
  await button('All of column 3').click();
  await expect(lit).toHaveCount(5);
  await expect(button('Right edge')).toHaveAttribute('aria-pressed', 'true');
  await app.button('Done').click();
  await expect(sketch.getByRole('group', { name: 'Tools' })).toBeVisible();
  await expect(button(/: A’s piece$/)).toHaveCount(0);
});
