import { expect, test } from '../support/app';
import { GRUNDY_IN_WHOLE } from '../support/whole-heaps';

test('a part has the options of its form, and misere in the rules sets the switch', async ({
  app,
}) => {
  await app.game('Your own rules');
  await app.field('Start from').selectOption('family');
  await app.field('Most').fill('5');
  await app.field('Most').press('Enter');
  await expect(app.verdict).toContainText('wins in 7 moves');
  await app.button('Sums').click();
  await app.field('Expression').fill('*2');
  await app.items('Parts to add').getByText('Take away').click();
  await expect(app.page.getByText(/own\(20\)\s*=\s*[*∗]2/)).toBeVisible();
  await app.field('Expression').fill('own(29) + *2');
  await expect(app.page.getByText(/own\(29\)\s*=\s*[*∗]5/)).toBeVisible();

  await app.button('Games').click();
  const editor = app.field('Rules in JavaScript');
  const misere = app.page.getByLabel('Misère');
  await editor.press('ControlOrMeta+End');
  await app.page.keyboard.insertText('const misere = true;');
  await expect(app.alert).toContainText('At line 17: misere is not exported');
  await editor.press('Home');
  await app.page.keyboard.insertText('export ');
  await expect(misere).toBeChecked();
  await expect(app.field('Most')).toHaveValue('5');
  await app.button('Sums').click();
  await app.items('Parts to add').getByText('Take away').click();
  await expect(app.alert).toContainText('cannot be part of a sum in misère play');
});

test('a large family is shown as it grows, and stops when asked', async ({ app }) => {
  await app.game('Your own rules');
  await expect(app.verdict).toContainText('wins in 11 moves');
  await app.field('Rules in JavaScript').press('ControlOrMeta+a');
  await app.page.keyboard.insertText(GRUNDY_IN_WHOLE);
  await expect(app.verdict).toContainText('wins in 6 moves');
  await app.tab('Table');
  await expect(app.page.getByText(/Solved up to \d+ of 60, and growing/)).toBeVisible();
  await expect(app.page.getByText(/lost: 0, 1, 2, 4/)).toBeVisible();
  await expect(app.field('Up to')).toHaveValue('60');
  await app.button('Stop here').click();
  await expect(app.button('Stop here')).toBeHidden();
  const banner = app.page.getByText(/(Stopped at|Solved up to) \d+ of 60/);
  const reachedNow = async () => Number(/\d+/.exec(await banner.innerText())[0]);
  const reached = await reachedNow();
  await expect(app.field('Up to')).toHaveValue('60');
  await app.tab('Network');
  await app.tab('Table');
  await expect(banner).toHaveText(`Stopped at ${reached} of 60.`);
  await expect(app.page.getByText(`Up to ${reached}, `, { exact: false }).first()).toBeVisible();

  await app.button('Go on').click();
  await expect.poll(reachedNow).toBeGreaterThan(reached);
  const further = await reachedNow();
  await app.tab('Network');
  await app.tab('Table');
  expect(await reachedNow()).toBeGreaterThanOrEqual(further);
});
