import path from 'node:path';
import { test } from '../support/app';
import { ROOT } from '../support/files';

async function capture(app, name) {
  await app.page.mouse.move(0, 0);
  await app.page.waitForTimeout(600);
  await app.page.screenshot({ path: path.join(ROOT, 'docs/images', `${name}.png`) });
}

test('the pictures in the docs', async ({ app }) => {
  await app.button('No thanks').click();
  await app.drawn();
  await capture(app, 'network');
  await app.tab('Map');
  await app.drawn();
  await capture(app, 'map');
  await app.tab('Trap list');
  await app.tab('Network');
  await app.button('Lure').click();
  await app.button('11|32').click();
  await capture(app, 'trap');
  await app.button('Exercises').click();
  for (const kind of ['Escape the trap', 'Who wins'])
    await app.items('Kinds of question').filter({ hasText: kind }).click();
  await app.field('Title').fill('Week 3: traps');
  await app.field('Wording of question 1').fill('Two of A’s three moves lose. Find the third.');
  await app.field('Versions').selectOption('3');
  await app.field('Question 2').getByRole('tab', { name: 'C' }).waitFor();
  await capture(app, 'exercises');
  await app.button('Remove this set').click();
  await app.button('Close').click();
  await app.tab('Moves');
  await app.tab('Network');
  await app.button('First position of the line').click();
  await app.tab('Ask');
  await app.field('Condition').fill('draw and safe = 1 and generation > 3');
  await app.field('Routes there').getByText('With both helping').waitFor();
  await capture(app, 'condition');
  await app.field('Condition').fill('');
  await app.tab('Rules');
  await app.preset('Base');
  await app.tab('Cheat sheet');
  await app.button('Drill it').waitFor();
  await capture(app, 'cheat-sheet');
  await app.tab('Tree');
  await app.openExport({ What: 'The whole tree', Place: 'An A4 page' }, 'PDF');
  await capture(app, 'export');
  await app.button('Close').click();
  await app.button('Dark theme').click();
  await app.items('Moves').first().click();
  await capture(app, 'tree');
  await app.button('Light theme').click();
  await app.game('In a row');
  await app.tab('Board');
  for (const cell of [/^Row 2, column 2/, /^Row 1, column 2/])
    await app.button(cell).click({ force: true });
  await capture(app, 'board');
  await app.game('Dots and Boxes');
  for (const line of [
    'r1c1-r1c2',
    'r1c1-r2c1',
    'r2c1-r2c2',
    'r1c2-r2c2',
    'r2c2-r2c3',
    'r3c1-r3c2',
  ]) {
    await app.button(new RegExp(`^Line ${line}`)).dispatchEvent('click');
    await app.page.getByText(`played: draw ${line}`).waitFor();
  }
  await capture(app, 'board-games');
  await app.tab('Network');
  await app.game('Chomp');
  await app.tab('Explain');
  await app.page.getByRole('img', { name: 'Strategy stealing' }).scrollIntoViewIfNeeded();
  await capture(app, 'explain');
  await app.button('Sums').click();
  await capture(app, 'sums');
  await app.tab('Temperature');
  await app.field('Expression').fill('{3|-3} + {20|2||0} + domineering(3,3)');
  await app.page.getByText(/The hottest is part 1/).waitFor();
  await capture(app, 'temperature');
  await app.tab('Hackenbush');
  await app.button('Homestead').click();
  await capture(app, 'hackenbush');
  await app.button('Payoffs').click();
  await app.drawn();
  await capture(app, 'poker');
  await app.game('Battle of the sexes');
  await app.items('Equilibria').nth(2).click();
  await capture(app, 'matrix');
  await app.game('Simplified poker');
  await app.button('Games').click();
  await app.tab('Network');
  await app.button(/Change$/).click();
  await capture(app, 'library');
  await app.items('Games').getByText('Your own rules').click();
  await app.field('Start from').selectOption({ label: 'Grundy’s game' });
  await app.page.getByText('Solved: 39 positions').waitFor();
  await capture(app, 'own');
  await app.button('Learn').click();
  await app.items('Lessons').nth(1).click();
  await app.button(/^Step 5/).click();
  await app.button('Show the answer').waitFor();
  await app.items('Moves').getByText('Hit 3 with 1').click();
  await capture(app, 'lesson');
});
