import { test } from '../support/app';
import { answered, report, timed } from './measure';

const SEQUENCE = `export const start = 9;
export const moves = (n) => [n - 2, n - 4, n - 7].filter((m) => m >= 0);`;
const PAIRS = `export const start = [5, 8];
export const moves = ([a, b]) => [[a - 1, b], [a, b - 2], [a - 2, b - 1]].filter((p) => p[0] >= 0 && p[1] >= 0);`;

test.beforeEach(({ app }) => test.skip(!app.runtime.electron, 'It calls the desktop’s bridge.'));

test('each named variant, solved and drawn', async ({ app }) => {
  const menu = app.field('Variant');
  await app.drawn();
  const titles = await menu.locator('optgroup option').allInnerTexts();
  for (const title of titles.map((each) => each.trim())) {
    await report(title, 500, async () => {
      await app.preset('Base');
      await app.drawn();
      // A spare worker has started by the time that a person chooses again.
      await app.page.waitForTimeout(900);
      return timed(app, async () => {
        await menu.press('Shift');
        await menu.selectOption({ label: title });
      });
    });
  }
});

test('families', async ({ app }) => {
  const family = (source, last, misere = false) => [
    ['family', { choice: { game: 'script', rules: { source, misere } }, last, seconds: 45 }],
  ];
  await report('A sequence to 10,000', 1000, () => answered(app, family(SEQUENCE, 10_000)));
  await report('A table of 200 by 200', 3000, () => answered(app, family(PAIRS, 200)));
  await report('The same in misère play', 3000, () => answered(app, family(PAIRS, 200, true)));
});
