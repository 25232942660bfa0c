import { expect, test } from '../support/app';
import { report, timed } from './measure';

async function timeSteps(app, name) {
  await app.drawn();
  await app.graph.focus();
  await report(`A step of ${name}`, 50, () =>
    timed(app, () => app.page.keyboard.press('ArrowRight')),
  );
}

/** A tree in brackets, with leaves from a fixed sequence that is in no order. */
function broadTree(branches, depth, leaves = { count: 0 }) {
  if (depth === 0) return (37 * ++leaves.count) % 101;
  return Array.from({ length: branches }, () => broadTree(branches, depth - 1, leaves));
}

test('stepping through a broad tree', async ({ app }) => {
  await app.button('Payoffs').click();
  await app.tab('Search');
  await app.drop('broad.txt', JSON.stringify(broadTree(3, 4)));
  await expect(app.page.locator('main header')).toContainText('121 nodes');
  await app.field('Step').fill('20');
  await timeSteps(app, 'a search of 81 leaves');
});

test('stepping through a search', async ({ app }) => {
  await app.palette('Alpha-beta pruning');
  await app.rows('Counts').first().waitFor();
  await timeSteps(app, 'alpha-beta');
  await app.button('Monte Carlo').click();
  await app.type('Rounds', '100000');
  await app.field('Step').fill('200000');
  await timeSteps(app, 'Monte Carlo, of 100,000 rounds');
});
