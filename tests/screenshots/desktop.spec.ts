import path from 'node:path';
import { test } from '../support/app';
import { ROOT } from '../support/files';

async function capture(app, name) {
  await app.page.mouse.move(0, 0);
  await app.page.waitForTimeout(600);
  await app.page.screenshot({ path: path.join(ROOT, 'docs/images', `${name}.png`) });
}

test('the pictures in the docs', async ({ app }) => {
  await app.drawn();
  await capture(app, 'network');
  await app.tab('Map');
  await app.drawn();
  await capture(app, 'map');
  await app.tab('Traps');
  await app.tab('Network');
  await app.button('Lure').click();
  await app.button('(1,1) (3,2)').click();
  await capture(app, 'trap');
  await app.tab('Moves');
  await app.preset('Base');
  await app.tab('Tree');
  await app.openExport({ What: 'The whole tree', Place: 'An A4 page' }, 'PDF');
  await capture(app, 'export');
  await app.button('Close').click();
  await app.button('Dark theme').click();
  await app.items('Moves').first().click();
  await capture(app, 'tree');
  await app.button('Light theme').click();
  await app.game('Chomp');
  await app.tab('Explain');
  await app.page.getByRole('img', { name: 'Strategy stealing' }).scrollIntoViewIfNeeded();
  await capture(app, 'explain');
  await app.button('Sums').click();
  await capture(app, 'sums');
  await app.tab('Hackenbush');
  await app.button('Homestead').click();
  await capture(app, 'hackenbush');
  await app.button('Trees').click();
  await app.drawn();
  await capture(app, 'poker');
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
