import fs from 'node:fs';
import { expect, test } from '../support/app';

test('“Write it out” writes the pathway that it stands under', async ({ app }) => {
  await app.preset('Base');
  await app.tab('Pathways');
  const longest = app.items('Pathways').filter({ hasText: /^\s*Longest ·/ });
  await longest.click();
  await expect(longest).toHaveAttribute('aria-current', 'true');
  const [length] = /\d+ moves/.exec(await longest.innerText());
  await app.button('Back').click();
  await expect(app.line).toHaveCount(1);
  await app.button('Write it out').click();
  await expect(app.page.getByRole('dialog')).toContainText(`The line: ${length}`);
});

test('a blunder that is taken back leaves the review', async ({ app }) => {
  await app.game('Pick-Up-Bricks');
  await app.tab('Play');
  await app.page.getByRole('radio', { name: 'Another person' }).check();
  await app.button('Start a game').click();
  for (const move of ['Take 1', 'Take 1', 'Take 1']) {
    const before = await app.chosen.innerText();
    await app.items('Moves').filter({ hasText: move }).click();
    await expect(app.chosen).not.toHaveText(before, { useInnerText: true });
  }
  await expect(app.items('Mistakes')).toContainText(['Move 3.']);
  await app.button('Undo').click();
  await expect(app.field('Mistakes')).toHaveText('Nobody has made a mistake.');
  await app.button('Stop').click();
  await expect(app.field('Mistakes')).toHaveText('Nobody has made a mistake.');
});

test('Compare keeps its rival while a rule changes', async ({ app }) => {
  await app.tab('Compare');
  const rival = app.field('Compared with').locator('option:checked');
  await expect(rival).toHaveText('Expanded, strict');
  await app.preset('Base');
  await expect(app.verdict).toContainText('wins');
  await expect(rival).toHaveText('Expanded, strict');
});

test('a report has the traps that were picked for the Map', async ({ app }) => {
  const report = async (name) => {
    await app.openExport({ What: 'A report of the game' }, 'HTML');
    return fs.readFileSync(await app.saveExport(name), 'utf8');
  };
  await app.tab('Map');
  expect(await report('usual.html')).toContain('Only 5 of 139 traps');
  await app.button('Remove the chosen trap').click();
  await expect(app.button('Default traps')).toBeVisible();
  expect(await report('picked.html')).toContain('Only 4 of 139 traps');
});

test('nothing is exported from a tree while a probability stands refused', async ({ app }) => {
  const efg = `EFG 2 R "Coin" { "A" }\n""\nc "" 1 "" { "h" 1/2 "t" 1/2 } 0\nt "" 1 "" { 1 }\nt "" 2 "" { 0 }\n`;
  await app.drop('coin.efg', efg);
  await app.tab('Edit');
  await app.field('Probability 1').fill('0.9');
  await app.button('Export').click();
  const exporting = app.page.getByRole('dialog');
  await expect(exporting).toContainText(/You typed .0\.9., which is not in the game/);
  await expect(exporting.getByRole('button', { name: /^Save/ })).toBeDisabled();
  await app.page.keyboard.press('Escape');
  await app.type('Probability 2', '0.1');
  await app.openExport({}, 'SVG');
  expect(fs.readFileSync(await app.saveExport('coin.svg'), 'utf8')).toContain('(0.9)');
});

test('“First” is offered only where Left and Right differ', async ({ app }) => {
  await app.game('Hackenbush');
  await app.field('First').selectOption('right');
  await expect(app.page.locator('main header')).toContainText('Right starts');
  await app.type('Picture', 'GGG');
  await expect(app.field('First')).toHaveCount(0);
  await expect(app.page.locator('main header')).not.toContainText('Right');
});

test('the chosen version of a set outlasts an export', async ({ app }) => {
  await app.button('Exercises').click();
  await app.items('Kinds of question').filter({ hasText: 'Who wins' }).click();
  await app.field('Versions').selectOption('2');
  await app.field('Version to try or to save').selectOption('Version B');
  await app.field('Question 1').getByRole('tab', { name: 'B' }).click();
  await app.button('Problem sheet…').click();
  await app.saveExport('sheet.pdf');
  await expect(app.field('Version to try or to save')).toHaveValue('1');
  await expect(app.field('Question 1').getByRole('tab', { selected: true })).toHaveText('B');
});
