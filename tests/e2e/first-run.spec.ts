import { expect, test } from '../support/app';

test('the tour builds the first picture up, and leaves the window free', async ({ app }) => {
  const whole = await app.drawn();
  await app.button('Take the tour').click();
  const step = app.page.getByRole('article', { name: 'Step' });
  await expect(step).toContainText('there are 208');
  const bare = await app.drawn();
  expect(new Set(bare.nodes.map(({ fill }) => fill)).size).toBe(1);
  await app.click('21|11');
  await expect(app.line).toHaveCount(2);

  const seen = [];
  for (const words of ['is a draw', 'one wrong move', 'quickest', 'whole picture']) {
    await app.button('Next').click();
    await expect(step).toContainText(words);
    const { trapMarks, arrows } = await app.drawn();
    seen.push([trapMarks, 'shortest' in arrows, 'longest' in arrows]);
  }
  expect(seen).toEqual([
    [0, false, false],
    [5, false, false],
    [5, true, false],
    [5, true, true],
  ]);
  await app.button('Finish').click();
  await expect(step).toBeHidden();
  await expect(app.button('Take the tour')).toBeHidden();
  expect((await app.drawn()).arrows).toEqual(whole.arrows);
});

test('a tour that is declined is not offered again, but can be found', async ({ app }) => {
  await app.button('No thanks').click();
  await app.restart();
  await expect(app.button('Take the tour')).toBeHidden();
  await app.palette('tour');
  await app.button('Leave').click();
  await expect(app.field('Variant')).toBeVisible();
});

test('Learn opens on its own page, and not beside the last game', async ({ app }) => {
  await app.button('Learn').click();
  await expect(app.page.locator('main').getByRole('list', { name: 'Lessons' })).toBeVisible();
  await expect(app.graph).toBeHidden();
});

test('a notice covers nothing, and moves no node among the others', async ({ app }) => {
  await app.runtime.resize(1280, 720);
  const order = ({ nodes }) =>
    [...nodes].sort((a, b) => Math.round(a.y - b.y) || a.x - b.x).map(({ text }) => text);
  const before = order(await app.drawn());
  await app.drop('broken.plyscope', '{');
  const notice = await app.alert.boundingBox();
  const pane = await app.graph.boundingBox();
  expect(notice.y).toBeGreaterThanOrEqual(pane.y + pane.height);
  expect(order(await app.drawn())).toEqual(before);
});

test('the palette finds what people type, and does it', async ({ app }) => {
  const first = app.page.getByRole('listbox').getByRole('option').first();
  await app.page.keyboard.press('ControlOrMeta+Shift+P');
  for (const [typed, found] of [
    ['21', 'Twenty-one'],
    ['connect 4', 'Connect Four'],
    ['Kuhn', 'Simplified poker'],
    ['Gambit', 'Open…'],
    ['undo', 'Undo'],
    ['answer key', 'Exercise Sets'],
    ['zero sum', 'Zero-sum'],
    ['nimber', 'Nimber'],
    ['dominant', 'Dominant strategy'],
  ]) {
    await app.page.getByRole('combobox', { name: /^A view/ }).fill(typed);
    await expect(first).toContainText(found, { ignoreCase: true });
  }
  await app.page.keyboard.press('Escape');

  await app.playFirstMove();
  await app.palette('undo');
  await expect(app.line).toHaveCount(1);
  await app.graph.press('ControlOrMeta+Y');
  await expect(app.line).toHaveCount(2);
  await app.graph.press('ControlOrMeta+Z');
  await expect(app.line).toHaveCount(1);
  await app.palette('poker whole suit');
  await expect(app.page.locator('main header')).toContainText(/suit|13 cards/i);
});
