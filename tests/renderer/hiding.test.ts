import { expect, test } from 'vitest';
import { hides, HIDINGS } from '../../renderer/core/hiding';
import { graphExports } from '../../renderer/workspaces/graph/exports';
import { PageExport } from '../../renderer/workspaces/graph/exports/page.svelte';
import { USUAL_LOOK } from '../../shared/document/look';
import { useWindow } from '../support/window';

const window = useWindow();

async function inExercise() {
  await window.study.games.open({ game: 'bricks', rules: { heap: 9 } });
  await window.settle();
  window.study.exercise = { kind: 'winner' };
  await window.settle();
  return window.explorer;
}

test('panels are handed a position with no answers in it, whose moves can still be made', async () => {
  const explorer = await inExercise();
  const answers = /"(outcome|winner|distance|grundy|quality|result|trapDepth|certain)"/;
  expect(JSON.stringify([explorer.inspection, explorer.hints])).not.toMatch(answers);

  const [move] = explorer.moves;
  explorer.makeMove(move);
  expect(explorer.walk.chosen.position).toBe(move.to.position);

  window.study.exercise = null;
  expect(JSON.stringify(explorer.inspection)).toMatch(answers);
});

test('only what says that it is neutral is exported, and it cannot be given the answers', async () => {
  const explorer = await inExercise();
  const { onScreen } = window.app.environment;
  const asked = [];
  const figures = (look) => void asked.push(look.answers);
  onScreen.ofView = () => [
    { id: 'new', figures },
    { id: 'plain', figures, neutral: true },
  ];
  onScreen.ofWorkspace = () => graphExports(explorer, onScreen, { data: new PageExport(explorer) });

  const offered = onScreen.exportables;
  expect(offered.map(({ id }) => id)).toEqual([
    'plain',
    'whole',
    'tree',
    'under',
    'picture',
    'strip',
  ]);
  offered[0].figures({ ...USUAL_LOOK, answers: true });
  expect(asked).toEqual([false]);
  expect(offered[1].looks).not.toContain('answers');
  expect(offered[5].looks).not.toContain('outcomes');
  expect(offered[5].lines.map(({ id }) => id)).toEqual(['walked']);
  expect(offered[1].data.formats.filter(({ answers }) => answers)).toEqual([]);
});

test.each(Object.keys(HIDINGS))('a view that says nothing of itself is hidden: %s', (hiding) => {
  const listing = { label: 'New', about: 'A view that somebody has just added' };
  expect(hides(null, listing)).toBe(false);
  expect(hides(hiding, listing)).toBe(true);
  expect(hides(hiding, { ...listing, neutral: true })).toBe(false);
  expect(hides(hiding, { ...listing, hosts: ['drill'] })).toBe(hiding !== 'drill');
});

test('the drawing of a view that is hidden is never asked for', async () => {
  const explorer = await inExercise();
  explorer.setup.name = 'table';
  explorer.wantedDrawing = () => ({ kind: 'table', show: 'winner' });
  await window.settle();
  expect(explorer.painter).toBeUndefined();

  window.study.exercise = null;
  await window.settle();
  expect(explorer.painter.view.kind).toBe('table');
});
