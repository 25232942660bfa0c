import { test } from '../support/app';
import { report, timed } from './measure';

async function timeSteps(app, name) {
  await app.drawn();
  await app.graph.focus();
  await report(`A step of ${name}`, 50, () =>
    timed(app, () => app.page.keyboard.press('ArrowRight')),
  );
}

test('stepping through a search', async ({ app }) => {
  await app.palette('Alpha-beta pruning');
  await app.rows('Counts').first().waitFor();
  await timeSteps(app, 'alpha-beta');
  await app.button('Monte Carlo').click();
  await app.type('Rounds', '100000');
  await app.field('Step').fill('200000');
  await timeSteps(app, 'Monte Carlo, of 100,000 rounds');
});
