import { expect, test } from 'vitest';
import { treeExports, viewExports } from '../../renderer/workspaces/strategic/exports.svelte';
import { USUAL_LOOK } from '../../shared/document/look';
import { TREE_FIGURE_VIEWS } from '../../shared/strategic/views';
import { useWindow } from '../support/window';

const window = useWindow();

async function opened(game) {
  const { trees } = window.study;
  await trees.openGame({ game, rules: {} });
  await window.settle();
  return trees;
}

// A search has figures only of a tree that it applies to, and tests of its own.
const VIEWS = Object.keys(TREE_FIGURE_VIEWS).filter((view) => view !== 'search');
const everyExport = (trees) => VIEWS.flatMap((view) => viewExports(trees, trees.overview, view));

test('every figure of every view is drawn from the worker’s answers', async () => {
  const frames = {};
  for (const { id, figures } of everyExport(await opened('prisoners-dilemma')))
    frames[id] = (await figures(USUAL_LOOK)).length;
  // Each player has one dominated strategy, and the tree has three levels.
  expect(frames).toMatchObject({ view: 1, levels: 3, normalForm: 1, removals: 3, curves: 1 });
});

test('the step of dominance that is exported is the one on screen', async () => {
  const trees = await opened('prisoners-dilemma');
  trees.state.removals = 1;
  const [every, shown] = viewExports(trees, trees.overview, 'dominance');
  const [frame] = await shown.figures(USUAL_LOOK);
  expect(frame.step).toBe((await every.figures(USUAL_LOOK))[1].step);
});

test('in an exercise, no figure has answers or can be given them', async () => {
  const trees = await opened('prisoners-dilemma');
  window.study.exercise = { kind: 'strategies', player: 0 };
  const { onScreen } = window.app.environment;
  onScreen.ofView = () => everyExport(trees);
  onScreen.ofWorkspace = () => treeExports(trees, trees.overview, []);
  const offered = onScreen.exportables;
  expect(new Set(offered.map(({ id }) => id))).toEqual(new Set(['view', 'normalForm']));
  for (const { looks, data } of offered) {
    expect(looks).not.toContain('answers');
    expect(data).toBeUndefined();
  }
});
