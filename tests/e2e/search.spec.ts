import fs from 'node:fs';
import { expect, test } from '../support/app';

const bar = (app) => app.field('The search, step by step');
const press = async (app, key, times = 1) => {
  for (let time = 0; time < times; time++) await app.page.keyboard.press(key);
};

test('alpha-beta is stepped through, reordered, kept over a restart and made into slides', async ({
  app,
}) => {
  await app.button('Payoffs').click();
  await app.tab('Search');
  await expect(app.field('No search')).toContainText('players who see every move');
  await app.button('Minimax').or(app.button('Expectimax')).click();
  await app.button('Search an example').click();
  await app.button('Alpha-beta').click();
  // The leaves are 6, 9, 5; 3, 12, 8; and 10, 2, 7.
  await expect(app.rows('Counts')).toHaveText([
    /13\s*9/,
    /given\s*10\s*6/,
    /best first\s*9\s*5/,
    /13\s*9/,
    /any order\s*9\s*5/,
  ]);
  await expect(bar(app)).toContainText('Step 0 of 16');
  await app.tab('Search');
  await press(app, 'ArrowRight', 10);
  await press(app, 'ArrowLeft');
  await expect(bar(app)).toContainText('At C, α = 5 > β = 3');

  // Another order keeps to the same event, and a finished search stays finished.
  await app.field('Best first').check();
  await expect(bar(app)).toContainText('At C, α = 5 > β = 3');
  await app.button('Last step').click();
  await app.field('Worst first').check();
  await expect(bar(app)).toContainText('entered 13 nodes and read 9 leaves');
  await app.field('As given').check();
  await expect(bar(app)).toContainText('read 6 leaves');

  // The 2 is dragged before the 10, and then the 3 is moved behind the 12.
  const { nodes } = await app.drawn();
  const [ten, two] = ['n10', 'n11'].map((id) => nodes.find((node) => node.id === id));
  await app.graph.dragTo(app.graph, {
    sourcePosition: { x: two.x, y: two.y },
    targetPosition: { x: ten.x - 12, y: ten.y },
  });
  await expect(app.field('By hand')).toBeChecked();
  await expect(bar(app)).toContainText('read 5 leaves');
  await app.click('n6');
  await press(app, 'ControlOrMeta+ArrowRight');
  await expect(app.rows('Counts').nth(4)).toHaveText(/by hand\s*10\s*6/);
  await app.button('Try it later').click();
  await expect(bar(app)).toContainText('read 7 leaves');
  await app.restart();
  await expect(bar(app)).toContainText('read 7 leaves');
  await app.button('Reset').click();
  await expect(bar(app)).toContainText('read 6 leaves');

  await press(app, 'ControlOrMeta+E');
  const exporting = app.page.getByRole('dialog', { name: 'Export' });
  await exporting.getByLabel('What').selectOption({ label: 'The search, step by step' });
  await exporting.getByRole('radio', { name: 'PDF', exact: true }).check();
  await exporting.getByLabel('Place').selectOption('slide');
  const slides = fs.readFileSync(await app.saveExport('lecture.pdf'), 'latin1');
  // Steps 0 to 16.
  expect(slides.match(/\/Type\s*\/Page\b/g)).toHaveLength(17);
});

test('chance calls for expectimax, and Monte Carlo is set against the truth', async ({ app }) => {
  await app.palette('expectimax');
  await app.button('Alpha-beta').click();
  await expect(app.field('No search')).toContainText('does not apply where chance moves');
  await app.button('Use expectimax').click();
  await expect(bar(app)).toContainText(/Step 0 of [1-9]/);
  await app.button('Last step').click();
  await expect(bar(app)).toContainText('A is worth 6');

  await app.palette('MCTS');
  await app.button('First step').click();
  await app.button('Next step').click();
  await expect(bar(app)).toContainText('Round 1. Select');
  await app.button('Play 10 rounds').click();
  await expect(bar(app)).toContainText('Round 10. Back up');
  await app.button('Play 100 rounds').click();
  await expect(bar(app)).toContainText('Round 110 of 110');
  await app.type('c', '0.5');
  await app.type('Rounds', '5000');
  await expect(app.field('The search')).toContainText('Its choice is a best move from round');
  await expect(app.rows('First moves')).toHaveText([/5\s*0\.42$/, /★.*6\s*0\.50$/]);
  await app.button('Export the chart').click();
  await app.page.getByRole('radio', { name: 'SVG', exact: true }).check();
  expect(fs.readFileSync(await app.saveExport('course.svg'), 'utf8')).toContain('Outcome for MAX');
});
