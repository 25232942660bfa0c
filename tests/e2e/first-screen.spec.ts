import { expect, test } from '../support/app';

/** Runs in the page. Names every control in sight, whether or not it is enabled. */
function controls() {
  const kinds = 'button, a, input, select, textarea, summary, [role=button], [role=tab]';
  return [...document.querySelectorAll(kinds)]
    .filter((control) => control.checkVisibility())
    .map((control) => control.ariaLabel ?? control.textContent.trim());
}

test.beforeEach(async ({ app }) => {
  await app.runtime.resize(1280, 720);
  await app.expectNodes(208);
});

test('the first screen has at most 45 controls, and one link to say why', async ({ app }) => {
  const names = await app.page.evaluate(controls);
  expect(names.length, names.join(', ')).toBeLessThanOrEqual(45);
  expect(names.filter((name) => name.startsWith('Why'))).toHaveLength(1);
});

test('the legend is one line that says what is on, and its ticks are a step away', async ({
  app,
}) => {
  const entries = app.field('Highlights and legend').locator('.line > span');
  await expect(entries).toHaveText([
    'Player to move wins',
    'Player to move loses',
    'Drawn',
    '',
    'Trap: one wrong move loses',
    'Shortest game',
    'Endless loop',
    'Longest win',
  ]);
  const tops = await entries.evaluateAll((all) => all.map((each) => each.offsetTop));
  expect(new Set(tops).size).toBe(1);
  await expect(entries.nth(4).locator('svg')).toBeVisible();
  await expect(entries.nth(4)).toHaveAttribute('title', /the 5 deepest of \d+/);
  await expect(entries.first()).toHaveAttribute('title', /solid colour/);
  await app.field('Longest').uncheck();
  await expect(entries.last()).toHaveText('Shortest game');
});

test('a menu works from the keyboard, and Escape or a click elsewhere closes it', async ({
  app,
}) => {
  const { keyboard } = app.page;
  const more = app.button('More views');
  await more.press('Enter');
  await expect(app.button('Strategy')).toBeFocused();
  await keyboard.press('ArrowUp');
  await expect(app.button('Sweep')).toBeFocused();
  await keyboard.press('Escape');
  await expect(more).toBeFocused();
  await expect(app.button('Sweep')).toBeHidden();

  await more.click();
  await app.verdict.click({ position: { x: 4, y: 4 } });
  await expect(more).toHaveAttribute('aria-expanded', 'false');

  await more.press('Enter');
  await expect(app.button('Strategy')).toBeFocused();
  await keyboard.press('ArrowDown');
  await keyboard.press('Enter');
  await expect(app.page.getByRole('tab', { name: 'Proof', selected: true })).toBeVisible();
  await expect(more).toBeFocused();
});

test('every panel writes a position as the view does', async ({ app }) => {
  const { page } = app;
  const inPanels = [
    app.chosen.locator('strong'),
    app.line.first(),
    page.getByRole('tabpanel').getByRole('row').nth(1).getByRole('button'),
  ];
  await expect(app.items('Moves').first()).toContainText('21|11');
  await app.tab('Trap list');
  for (const [view, start] of [
    ['Network', '11|11'],
    ['Table', '(1,1) (1,1)'],
    ['Map', 'A(1,1) B(1,1)'],
  ]) {
    await app.tab(view);
    for (const each of inPanels) await expect(each).toHaveText(start);
    await expect(app.field('Find a position')).toHaveAttribute(
      'placeholder',
      `Find a position, like ${start}`,
    );
    await expect(app.chosen).toContainText('A to move');
  }
});

test('the palette has every tick of the key', async ({ app }) => {
  await app.palette('Highlight: Best play');
  await expect(app.field('Highlights and legend')).toContainText('Best play');
  await app.palette('Winning moves only');
  expect(await app.field('Winning moves only').isChecked()).toBe(true);
  await app.palette('Show whose turn');
  await expect(app.field('Show whose turn it is')).toBeChecked();
});

test('where the nodes are pictures, so are the line and the moves', async ({ app }) => {
  await app.game('In a row');
  await app.tab('Tree');
  await app.playFirstMove();
  await expect(app.line.getByRole('img')).toHaveCount(2);
  await expect(app.items('Moves').first().getByRole('img')).toBeVisible();
  await app.palette('Show positions as text');
  await expect(app.line.getByRole('img')).toHaveCount(0);
  await expect(app.line.first()).toHaveText('.../.../...');
});
