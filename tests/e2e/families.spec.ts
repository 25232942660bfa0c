import { expect, test } from '../support/app';

test('house rules are asked for in plain words, and known by their name', async ({ app }) => {
  await app.preset('Cutoff');
  await app.page.getByText('Change the rules').click();
  await app.page.getByText('What else may you do?').click();
  await app.field('Hit your own hand').check();
  await expect(app.verdict).toHaveText('The first player, A, wins in 23 moves with best play.');
  await expect(app.page.getByText('These rules are known as Self-attack.')).toBeVisible();
  await app.page.getByText('How does it end?').click();
  await app.type('Move limit', '22');
  await expect(app.verdict).toContainText('A draw');
  await app.variant('Suns');
  await expect(app.verdict).toContainText('wins in 7 moves');
  await expect(app.field('Move limit')).toHaveValue('');
});

test('own rules have a form that lasts, a pattern, and a picture to play on', async ({ app }) => {
  await app.game('Your own rules');
  await app.field('Start from').selectOption({ label: 'Take away, with options' });
  await app.type('Most', '4');
  await app.tab('Table');
  await expect(app.field('The pattern')).toContainText('period 5 from 0. That is observed');

  const editor = app.field('Rules in JavaScript');
  await editor.getByText('{ heap: 20').click();
  await editor.press('End');
  for (let step = 0; step < 3; step++) await editor.press('ArrowLeft');
  await app.page.keyboard.insertText(', least: 1');
  await expect(app.alert).toContainText('“least”, which nothing reads');
  await editor.press('ControlOrMeta+End');
  await app.page.keyboard.insertText('\nexport const label = (n, { least }) => n * least;');
  await expect(app.field('Least')).toHaveValue('1');
  await expect(app.field('Most')).toHaveValue('4');

  const list = app.page.getByRole('table', { name: /^Grundy values from/ });
  await list.getByRole('row').nth(3).getByRole('button').nth(3).click();
  await expect(app.chosen.getByRole('heading')).toHaveText('A: 23');
  await app.restart();
  await expect(app.field('Most')).toHaveValue('4');

  await app.field('Start from').selectOption({ label: 'Chopsticks, rarer rules' });
  await app.chosen.getByLabel(/^A’s hand 1/).click();
  await app.chosen.getByLabel(/^B’s hand 1/).click();
  await expect(app.chosen.getByRole('heading')).toHaveText('B: (2,1) (1,1)');
});
