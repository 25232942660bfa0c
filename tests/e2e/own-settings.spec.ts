import { expect, test } from '../support/app';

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
