import { test } from '../support/app';
import { report, timed } from './measure';

test('solving and drawing a preset', async ({ app }) => {
  for (const title of ['Base', 'Expanded', 'Expanded, strict', 'Rollover', 'Cutoff', 'Suicide']) {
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
        timed(app, () => app.field(name).click()),
      );
    }
  });
}
