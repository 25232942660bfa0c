import { threadsFor } from '../../electron/worker/thread-count';
import { checkChoice } from '../../shared/graph/service/open';
import { expect, test } from '../support/app';

test('a preset solves, and the form solves again at each change', async ({ app }) => {
  await app.allRules();
  await app.preset('Base');
  await app.expectNodes(92);
  await app.field('Transfers').check();
  await expect(app.field('Variant')).toHaveValue('cutoff');
  await app.field('Transfers').uncheck();
  await app.type('Fingers', '4');
  await expect(app.verdict).toHaveText('The first player, A, wins in 7 moves with best play.');
});

test('bad and oversized rules are refused, and the graph stays', async ({ app }) => {
  await app.allRules();
  await app.type('Fingers', '1');
  await expect(app.alert).toContainText('from 2 to 1000, such as 5');
  await app.type('Fingers', '900');
  await expect(app.alert).toContainText(/up to [\d,]+ positions.*GiB.*fit with fingers \d+/);
  await app.expectNodes(208);
  await app.button('Undo the change').click();
  await expect(app.field('Fingers')).toHaveValue('5');
});

test('a long solve shows progress, leaves the window alive, and can be cancelled', async ({
  app,
}) => {
  await app.allRules();
  // The base game is deep, so it takes long enough to cancel however many cores there are.
  await app.preset('Base');
  await app.type('Fingers', '120');
  // The game takes 1,407 MiB, and each of this machine's helping threads 100 more.
  const { estimate } = checkChoice({ game: 'chopsticks', rules: { fingers: 120 } }, Infinity);
  const gibibytes = ((1407 + 100 * (threadsFor(estimate) - 1)) / 1024).toFixed(1);
  const outlook = new RegExp(
    `Up to 5[34],000,000 positions: expect \\d+ to \\d+ seconds, and about ${gibibytes} GiB`,
  );
  await expect(app.page.getByRole('alert')).toContainText(outlook);
  await expect(app.page.getByRole('progressbar')).toBeHidden();
  await app.button('Solve it').click();
  await expect(app.page.getByRole('progressbar')).toBeVisible();
  await expect(app.page.getByText(/About \d+ \w+ left/)).toBeVisible();
  await app.click('21|11');
  await expect(app.chosen).toContainText('B(2,1) A(1,1)');
  await app.button('Cancel').click();
  await expect(app.page.getByRole('progressbar')).toBeHidden();
  await expect(app.field('Fingers')).toHaveValue('5');

  await app.preset('Expanded');
  await app.type('Fingers', '20');
  await expect(app.page.getByText(/Showing \d+ of [\d,]+ positions/)).toBeVisible();
  await app.type('Find a position', '19,7 12,3');
  await expect
    .poll(async () => (await app.drawn()).nodes.map(({ text }) => text))
    .toContain('19,7|12,3');
});
