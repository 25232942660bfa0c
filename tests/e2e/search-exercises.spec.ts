import { listTree } from '../../shared/lessons/set/search';
import { expect, test } from '../support/app';

test('a lecturer sets a search, and a student answers on its tree', async ({ app }) => {
  const { page } = app;
  const { efg } = listTree('Week 3', '[[4,11,7],[2,9,6],[13,5,1]]');
  await app.drop('week.efg', efg);
  await page.getByRole('tab', { name: 'Search', exact: true }).click();
  await app.button('Export').click();
  await app.field('What').selectOption('search steps');
  await expect(app.field('Place')).toHaveValue('slide');
  await app.field('What').selectOption('view');
  await expect(app.field('Place')).toHaveValue('text');
  await page.keyboard.press('Escape');
  await app.button('Exercises').click();
  for (const kind of ['The values of the nodes', 'The leaves that are cut off', 'α and β'])
    await app.items('Kinds of question').filter({ hasText: kind }).click();
  await expect(app.field('Question 2')).toContainText('Leaves 5 and 6 from the left');
  await app.field('Versions').selectOption('2');
  await expect(app.field('Question 3').getByRole('tab')).toHaveText(['A', 'B']);
  await app.field('Question 2').getByRole('tab', { name: 'B' }).click();
  await expect(app.field('Question 2')).toContainText(/Lea(f|ves) (?!5 and 6 from)/);
  await app.field('Question 2').getByRole('tab', { name: 'A' }).click();
  await app.button(/^Try/).click();

  const exercise = page.getByRole('region', { name: 'Exercise' });
  await page.getByLabel('The value of A').click();
  await expect(page.locator('main')).not.toContainText('worth');
  for (const value of ['4', '4', '9', '1']) {
    await page.keyboard.type(value);
    await page.keyboard.press('Enter');
  }
  await expect(exercise).toContainText(/first went wrong at step 11 .* You have 9 at C/);
  await expect(page.locator('main [aria-invalid=true]')).toHaveAccessibleName('The value of C');
  await expect(page.getByRole('img', { name: 'Your first slip' })).toBeInViewport();
  await app.button('Show step 11').click();
  await app.button('Back to your answer').click();
  await expect(page.getByLabel('The value of C')).toHaveValue('9');
  await page.getByLabel('The value of C').fill('2');
  await expect(page.getByRole('img', { name: 'Your first slip' })).toBeHidden();
  await page.keyboard.press('Enter');
  await expect(exercise).toContainText('Right.');
  await expect(page.locator('main')).toContainText('A is worth 4');

  await app.button('Next').click();
  await app.button('Cut off leaf 5, worth 9').click();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Space');
  await app.button('Check').click();
  await expect(exercise).toContainText('Right.');

  await app.button('Next').click();
  await expect(exercise).toContainText('arrives at C');
  for (const [place, bound] of ['4', 'inf', '4', '2'].entries())
    await exercise.getByRole('textbox').nth(place).fill(bound);
  await page.keyboard.press('Enter');
  await expect(exercise).toContainText('Right.');
});
