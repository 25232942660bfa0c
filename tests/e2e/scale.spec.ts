import { expect, test } from '../support/app';

test('in a row is played on its picture, with and without gravity', async ({ app }) => {
  await app.game('In a row');
  await expect(app.verdict).toContainText('A draw');
  await app.button('Row 1, column 1').click();
  await expect(app.chosen).toContainText('B X../.../...');
  await app.button('Row 1, column 2').click();
  await expect(app.chosen).toContainText('A wins in 5 moves');

  await app.variant('Connect Three');
  await expect(app.chosen).toContainText('A ..../..../....');
  await app.button('Row 1, column 2').click();
  await expect(app.chosen).toContainText('B ..../..../.X..');
});

test('a large game says what it leaves out, and its overview leads to any position', async ({
  app,
}) => {
  await app.game('In a row');
  await expect(app.page.getByText(/Showing \d+ of 5,478 positions/)).toBeVisible();
  await app.button('See the overview').click();
  await app.button('Drawn, generation 10: 16 positions').click();
  const members = app.field('Positions in the cell').getByRole('button');
  await expect(members).toHaveCount(16);
  const text = (await members.last().textContent()).trim();
  await members.last().click();
  await expect(app.chosen).toContainText(text);
  await expect(app.line).toHaveCount(10);

  await app.button('Lost in 0, generation 6: 120 positions').click();
  await expect(members).toHaveCount(48);
  await app.type('Page', '3');
  await expect(members).toHaveCount(24);

  await app.openExport({ What: 'The whole graph (drawn: near the start)' }, 'GraphML');
  await expect(app.page.getByRole('dialog')).toContainText(/16,167 moves: a file of about \d+ MiB/);
});

test('where traps and pathways are slow to find, the game is explored first and they wait to be asked for', async ({
  app,
}) => {
  await app.game('Wythoff’s game');
  await app.type('Heaps', '400,400');
  await expect(app.page.getByText(/Showing \d+ of [\d,]{6,} positions/)).toBeVisible();
  const legend = app.field('Highlights and legend');
  await expect(legend).toContainText('Find the traps and pathways');
  await expect(legend).not.toContainText('Shortest');
  await app.playFirstMove();

  await app.button('Find the traps and pathways').click();
  await expect(legend).toContainText('Shortest game');
  expect(await app.key()).toMatch(/Shortest.*1 move.*Longest.*800 moves/s);
  await expect(app.button('Find the traps and pathways')).toHaveCount(0);
});

test('the chosen position of a long line stays in sight when the bar narrows', async ({ app }) => {
  await app.game('Pick-Up-Bricks');
  await app.type('Bricks', '60');
  await expect(app.chosen).toContainText('60');
  await app.type('Find a position', '2');
  await expect(app.line).toHaveCount(40);
  await expect(app.line.last()).toBeInViewport({ ratio: 0.95 });
  await app.tab('Ask');
  await expect(app.page.getByText('Describe some positions')).toBeVisible();
  await expect(app.line.last()).toBeInViewport({ ratio: 0.95 });
});
