import { test } from '../support/app';
import { report, timed } from './measure';

const press = (app, name) => timed(app, () => app.button(name).first().click());
const show = (app, tab) => timed(app, () => app.tab(tab));
/** For a view of another activity, which would take two clicks. */
const jump = (app, key) => timed(app, () => app.page.keyboard.press(`ControlOrMeta+${key}`));

/** Each action is timed on a freshly solved game, so that nothing has been worked out before. */
const ACTIONS = {
  'Trap table': (app) => show(app, 'Trap list'),
  'Trap figure': (app) => jump(app, 5),
  Summary: (app) => show(app, 'Summary'),
  'Table view': (app) => show(app, 'Table'),
  'Strategy view': (app) => jump(app, 4),
  Compare: (app) => jump(app, 8),
  'Shortest win, with ties': async (app) => (
    await show(app, 'Pathways'),
    press(app, /^Shortest win for B/)
  ),
  'Written notation': async (app) => {
    await app.playFirstMove();
    return press(app, 'Write Out the Line…').finally(() => app.button('Close').click());
  },
  'Rule of thumb': async (app) => {
    await app.tab('Plan');
    // The search for its exceptions follows, and takes a few seconds.
    const add = () => app.button(/^Keep your hands even/).click();
    const took = await timed(app, add, '[aria-label="The plan’s result"]');
    await app.button('Remove').click();
    return took;
  },
  'A move and the trap-setter’s reply': async (app) => {
    await app.tab('Play');
    await app.field('A trap-setter').check();
    await press(app, 'Start a game');
    // On the Board the computer pauses, so that both moves can be seen. In another view it replies at once.
    await show(app, 'Network');
    return timed(app, () => app.items('Moves').first().click());
  },
  'Export preview': (app) => press(app, 'Export').finally(() => app.button('Close').click()),
  'Longest line with no repeat': async (app) => (
    await show(app, 'Pathways'),
    press(app, /^Longest with no/)
  ),
};

for (const preset of ['Expanded', 'Expanded, strict']) {
  test(`studying ${preset}`, async ({ app }) => {
    for (const [name, action] of Object.entries(ACTIONS)) {
      await report(`${name} (${preset})`, name.startsWith('Longest') ? 1000 : 200, async () => {
        await app.tab('Network');
        await app.tab('Moves');
        await app.preset('Base');
        await timed(app, () => app.variant(preset));
        return action(app);
      });
    }
  });
}

test('more players', async ({ app }) => {
  await app.allRules();
  for (const [preset, players] of [
    ['Base', 3],
    ['Expanded', 3],
    ['Base', 4],
    ['Expanded', 4],
  ]) {
    await report(`Solve and draw ${preset} for ${players} players`, 200, async () => {
      await timed(app, () => app.variant(preset));
      await app.field('Players').fill(String(players));
      return timed(app, () => app.field('Players').press('Enter'));
    });
  }
});
