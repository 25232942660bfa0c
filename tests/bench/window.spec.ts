import fs from 'node:fs';
import { test } from '../support/app';
import { report, timed } from './measure';

test('solving and drawing a preset', async ({ app }) => {
  for (const title of ['Base', 'Expanded', 'Expanded, strict', 'Rollover', 'Cutoff', 'Suicide']) {
    // Choosing the game that is open changes nothing, so the first run must have one to leave.
    await app.preset(title);
    await report(`Solve and draw ${title}`, 500, async () => {
      await timed(app, () => app.preset(title === 'Base' ? 'Cutoff' : 'Base'));
      return timed(app, () => app.button(title).click());
    });
  }
});

for (const [preset, view] of [
  ['Expanded', 'Network'],
  ['Expanded, strict', 'Network'],
  ['Base', 'Tree'],
]) {
  test(`choosing and highlighting in the ${view} of ${preset}`, async ({ app }) => {
    await app.preset(preset);
    await app.tab(view);
    if (view === 'Tree') {
      await timed(app, () => app.button('Unfold all').click());
      await timed(app, () => app.button('Zoom In').click());
    }
    const where = `${preset}, ${view}`;
    await report(`Choose a position (${where})`, 100, () =>
      timed(app, () => app.items('Moves').first().click()),
    );
    for (const name of ['Win regions', 'Longest']) {
      await report(`Switch ${name} (${where})`, 100, () =>
        app.within('Key and highlights', () => timed(app, () => app.field(name).click())),
      );
    }
  });
}

test('the first graph', async ({ app }) => {
  await report('From launch to the first graph', 2000, async () => {
    await app.runtime.stop();
    fs.rmSync(app.file('home'), { recursive: true, force: true });
    const began = Date.now();
    app.runtime = await app.launch([]);
    await app.runtime.page.waitForFunction(
      () => document.querySelector('[role=application]')?._cyreg?.cy.nodes().length > 200,
    );
    const painted = await app.runtime.page.evaluate(
      () =>
        new Promise((resolve) =>
          requestAnimationFrame(() => setTimeout(() => resolve(Date.now()))),
        ),
    );
    return painted - began;
  });
});
