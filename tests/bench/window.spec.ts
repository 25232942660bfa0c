import fs from 'node:fs';
import { test } from '../support/app';
import { report, timed } from './measure';

test('solving and drawing a preset', async ({ app }) => {
  for (const title of ['Base', 'Expanded', 'Expanded, strict', 'Rollover', 'Cutoff', 'Suicide']) {
    // Choosing the game that is open changes nothing, so the first run must have one to leave.
    await app.preset(title);
    await report(`Solve and draw ${title}`, 500, async () => {
      await timed(app, () => app.preset(title === 'Base' ? 'Cutoff' : 'Base'));
      return timed(app, () => app.variant(title));
    });
  }
});

for (const [preset, view] of [
  ['Expanded', 'Network'],
  ['Expanded, strict', 'Network'],
  ['Base', 'Tree'],
  ['Expanded', 'Map'],
  ['Expanded', 'Table'],
  ['Expanded', 'Strategy'],
  ['Base', 'Proof'],
]) {
  test(`choosing and highlighting in the ${view} of ${preset}`, async ({ app }) => {
    await app.preset(preset);
    await app.tab(view);
    if (view === 'Tree') {
      await timed(app, () => app.button('Unfold all').click());
      await timed(app, () => app.button('Zoom In').click());
    }
    const where = `${preset}, ${view}`;
    await report(`Choose a position (${where})`, 50, () =>
      timed(app, () => app.items('Moves').first().click()),
    );
    const hasLines = view === 'Network' || view === 'Tree';
    for (const name of hasLines ? ['Win regions', 'Longest'] : ['Win regions']) {
      await report(`Switch ${name} (${where})`, 50, () =>
        app.within('Key and highlights', () => timed(app, () => app.field(name).click())),
      );
    }
  });
}

for (const game of ['Chopsticks', 'In a row', 'Wythoff’s game']) {
  test(`moving on the Board of ${game}`, async ({ app }) => {
    if (game !== 'Chopsticks') await app.game(game);
    await app.tab('Board');
    const board = 'section[aria-label=Board]';
    await app.page.locator(`${board} .chip`).last().waitFor();
    // The last chip is the worst move, so that the game is not over at once.
    const move = () => app.page.locator(`${board} .chip`).last().click();
    await report(`A move on the Board (${game})`, 50, async () => {
      const took = await timed(app, move, board);
      await timed(app, () => app.page.keyboard.press('ControlOrMeta+Home'));
      return took;
    });
  });
}

test('the first graph', async ({ app }) => {
  await report('From launch to the first graph', 1000, async () => {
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

const FRAMES = 40;

/** Pans down a tree by 30 pixels a frame, from this share of its height. Gives each frame's milliseconds. */
function panDown(app, zoom, from) {
  return app.graph.evaluate(
    async ({ _cyreg: { cy } }, [zoom, from, frames]) => {
      const { x1, y1, w, h } = cy.nodes().boundingBox();
      const x = cy.width() / 2 - (x1 + w / 2) * zoom;
      const times = [];
      let last = await new Promise(requestAnimationFrame);
      for (let frame = 0; frame < frames; frame++) {
        cy.viewport({ zoom, pan: { x, y: -(y1 + h * from) * zoom - 30 * frame } });
        const now = await new Promise(requestAnimationFrame);
        times.push(now - last);
        last = now;
      }
      return times;
    },
    [zoom, from, FRAMES],
  );
}

test('panning a tree of 500 pictures', async ({ app }) => {
  await app.game('In a row');
  await app.tab('Tree');
  await app.expectNodes(10);
  await app.field('Arrangement').selectOption('Left to right');
  await app.type('Unfold to', '4');
  await app.expectNodes(586);
  const devTools = await app.page.context().newCDPSession(app.page);
  await devTools.send('Performance.enable', { timeDomain: 'threadTicks' });
  async function workDone() {
    const { metrics } = await devTools.send('Performance.getMetrics');
    return 1000 * metrics.find(({ name }) => name === 'TaskDuration').value;
  }
  // Each run meets pictures that have not been made yet.
  for (const zoom of [1, 0.25]) {
    await report(`Pan at zoom ${zoom}: the page’s work for a frame`, 17, async (run) => {
      const before = await workDone();
      await panDown(app, zoom, run / 7);
      return ((await workDone()) - before) / FRAMES;
    });
    await report(`Pan at zoom ${zoom}: the 95th centile of frames`, 34, async (run) => {
      const times = await panDown(app, zoom, (run + 0.5) / 7);
      return times.sort((a, b) => a - b)[0.95 * FRAMES - 1];
    });
  }
});
