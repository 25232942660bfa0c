import fs from 'node:fs';
import { expect, test } from '../support/app';

test('a whole job is done by keyboard alone: a game, a note and a report', async ({ app }) => {
  const { keyboard } = app.page;
  /** Tabs on to a control, as a person would, and presses a key there. */
  async function reach(control, key) {
    await control.waitFor();
    for (let presses = 0; presses < 80; presses++) {
      if (await control.evaluate((element) => element === document.activeElement))
        return keyboard.press(key);
      await keyboard.press('Tab');
    }
    throw new Error('Tab does not reach it.');
  }

  await app.palette('chopsticks base');
  await expect(app.verdict).toContainText('B, wins in 8 moves');
  await keyboard.press('ControlOrMeta+F');
  await expect(app.field('Find a position')).toBeFocused();
  await keyboard.type('41|32\n');
  await expect(app.chosen).toContainText('wins in 5 moves');
  await reach(app.items('Moves').first(), 'Enter');
  await expect(app.chosen).toContainText('wins in 4 moves');
  await app.palette('proof');
  await expect(app.page.getByRole('tab', { name: 'Proof' })).toHaveAttribute(
    'aria-selected',
    'true',
  );
  await app.palette('notes');
  await reach(app.page.locator('aside textarea'), 'End');
  await keyboard.type('Take the 3.');
  await keyboard.press('ControlOrMeta+Shift+E');
  await reach(app.page.getByRole('radio', { name: 'PDF' }), 'ArrowLeft');
  await expect(app.button('Save…')).toBeEnabled();
  const file = await app.save('report.html', () => reach(app.button('Save…'), 'Enter'));
  expect(fs.readFileSync(file, 'utf8')).toContain('Take the 3.');
});

test('the palette finds views, games, actions and terms from any workspace', async ({ app }) => {
  await app.palette('thermographs where');
  await expect(app.page.getByRole('region', { name: 'The thermograph' })).toBeVisible();
  await app.palette('prisoners');
  await expect(app.verdict).toContainText('One equilibrium');
  await app.button(/Change$/).click();
  await app.items('Games').getByText('Wythoff’s game').click();
  await expect(app.page.locator('main header')).toContainText('Heaps of 2,3');
  await app.palette('find a position');
  await expect(app.field('Find a position')).toBeFocused();
  await app.palette('chomp');
  await expect(app.page.locator('main header')).toContainText('Chomp. A bar of 3 by 4.');
  await app.palette('alpha-beta');
  await expect(app.field('The search')).toContainText('Cut only when α > β');
  await app.palette('Cuts for both sides');
  await expect(app.page.getByText('Three moves deep, so that')).toHaveCount(1);
  await app.palette('nim sum');
  await expect(app.page.locator('dialog .current')).toContainText('no carrying');
});

test('the list of traps is searched, follows the chosen position, and says what it leaves out', async ({
  app,
}) => {
  const marked = app.rows('Traps').and(app.page.locator('[aria-current=true]'));
  await app.tab('Trap list');
  await app.type('Find a position', '(1,1) (3,2)');
  await expect(marked).toContainText('11|32');
  await expect(marked).toBeInViewport();
  await app.field('Search the traps').fill('11 23');
  await expect(app.rows('Traps')).toHaveText([/11\|32/]);
  await app.field('Search the traps').fill('');
  await app.page.getByText('Filter and mark').click();
  await app.type('Least depth', '25');
  await expect(app.rows('Traps')).toHaveCount(5);
  await expect(app.page.getByText('Only depth 25 or more.')).toBeVisible();
  await app.preset('Base');
  await expect(app.rows('Traps')).toHaveCount(26);

  await app.runtime.resize(900, 620);
  await app.palette('Sums: draw a picture');
  await app.field('As text').fill('LRL');
  await expect(app.page.getByText('= 3/4').first()).toBeInViewport();
});
