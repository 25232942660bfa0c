// Every game and view, by the processor time of the page and of the host with its workers.
import fs from 'node:fs';
import { shuffled } from '../../shared/core/random';
import { GAMES } from '../../shared/games';
import { GRAPH_VIEWS } from '../../shared/graph/views';
import { SIDE_TABS, STRATEGIC_VIEWS, VALUES_VIEWS } from '../../shared/study/views';
import { test } from '../support/app';
import { SEED, nameOf, randomFor, smallAndLarge, sumsFor, treePairs } from './ranking/sizes';
import { Ranking } from './ranking/table';

const SMALLEST = { game: 'nim', rules: { heaps: '2,3' } };
const SMALLEST_TREE = { game: 'centipede', rules: { legs: 1 } };

/** Milliseconds. The window is idle if it works for no more than the second in a pause of the first. */
const [PAUSE, IDLE] = [200, 15];

/** Milliseconds of work after which a view is left, as a sweep or a search may go on for minutes. */
const LONGEST = 5000;

/** A game opens on these, so they are timed with its solve. */
const OPENING = [GRAPH_VIEWS.network, SIDE_TABS.moves];
const VIEWS = [...Object.values(GRAPH_VIEWS), ...Object.values(SIDE_TABS)].filter(
  (view) => !OPENING.includes(view),
);

test('the ranking in the window', async ({ app }) => {
  test.skip(!app.runtime.electron, 'It reads the processor time of the desktop’s host.');
  test.skip(!fs.existsSync('/proc/self/schedstat'), 'It reads the page’s from Linux.');
  test.setTimeout(900_000);
  const { page, electron } = app.runtime;
  const ranking = new Ranking();
  const pagePid = await electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.getOSProcessId(),
  );

  /** The page's share is its main thread's. Asking DevTools for that would interrupt the page, which can hang it. */
  async function processorTime() {
    const pageNanoseconds = parseInt(fs.readFileSync(`/proc/${pagePid}/schedstat`, 'utf8'));
    const { user, system } = await electron.evaluate(() => process.cpuUsage());
    return pageNanoseconds / 1e6 + (user + system) / 1000;
  }

  /** Work is over when nothing says that it is busy, and the processor has been nearly idle for a while. */
  async function costOf(action) {
    const before = await processorTime();
    await action();
    let latest = before;
    while (latest - before < LONGEST) {
      const earlier = latest;
      await page.waitForTimeout(PAUSE);
      latest = await processorTime();
      if (latest - earlier <= IDLE && (await page.locator('[aria-busy=true]').count()) === 0) break;
    }
    return latest - before;
  }

  async function open(study) {
    const text = JSON.stringify({ format: 'plyscope-study', version: 3, ...study });
    const cost = await costOf(() => app.drop('ranked.plyscope', text));
    // Some views leave work in the study, which the window then offers to save.
    const discard = app.button('Discard them');
    return (await discard.isVisible()) ? costOf(() => discard.click()) : cost;
  }
  const openGame = ({ game, rules }) => open({ game, rules, view: { name: 'network' } });
  const show = ({ key, label }) =>
    costOf(() => (key ? page.keyboard.press(`ControlOrMeta+${key}`) : app.tab(label)));

  /** The nodes and arrows on the canvas, if there is one. */
  const elementsDrawn = () =>
    page.evaluate(() => document.querySelector('[role=application]')?._cyreg?.cy.elements().length);

  // The first openings load code, so the least is the measure of what any opening takes.
  let opening = Infinity;
  for (const heaps of ['1,2', '2,2', '1,3', SMALLEST.rules.heaps])
    opening = Math.min(opening, await openGame({ game: 'nim', rules: { heaps } }));
  let showing = Infinity;
  for (const view of VIEWS) showing = Math.min(showing, await show(view));

  const views = shuffled(VIEWS, randomFor('views'));
  for (const [i, { listing }] of GAMES.entries()) {
    const view = views[i % views.length];
    for (const choice of smallAndLarge(listing.name, 1000, 'window')) {
      const name = nameOf(choice);
      const opened = (await openGame(choice)) - opening;
      const work = choice.moves + ((await elementsDrawn()) ?? 0);
      ranking.add('solve and draw, a move or an element', `open: ${name}`, opened, work);
      const shown = (await show(view)) - showing;
      const drawn = view.key && (await elementsDrawn());
      if (drawn) ranking.add('drawing, an element', `${view.label}: ${name}`, shown, drawn);
      else ranking.add('panel, a move', `${view.label}: ${name}`, shown, choice.moves);
    }
  }

  // Each tab is first shown with next to nothing in it, which loads its code.
  const trees = treePairs();
  const treeTabs = shuffled(Object.keys(STRATEGIC_VIEWS), randomFor('tabs'));
  for (const [i, tab] of treeTabs.entries()) {
    const study = (source) => ({ ...SMALLEST, workspace: 'trees', trees: { source, tab } });
    await open(study(SMALLEST_TREE));
    for (const source of trees[i % trees.length]) {
      const cost = (await open(study(source))) - opening;
      const name = `${STRATEGIC_VIEWS[tab].label}: ${nameOf(source)}`;
      const drawn = ((await elementsDrawn()) ?? 1) + (await page.locator('tr').count());
      ranking.add('tree, an element or a row', name, cost, drawn);
    }
  }

  for (const [tab, { label }] of Object.entries(VALUES_VIEWS)) {
    const study = (sums) => ({ ...SMALLEST, workspace: 'sums', sums: { tab, ...sums } });
    await open(study({ line: ['1'], day: 0 }));
    for (const { parts, noun, state } of sumsFor(tab)) {
      const cost = (await open(study(state))) - opening;
      ranking.add('sum, a part', `${label}: ${parts} ${noun}`, cost, parts);
    }
  }

  ranking.print(`The window, with seed ${SEED}. Opening a study takes ${Math.round(opening)} ms.`);
});
