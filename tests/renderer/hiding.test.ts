import { expect, test } from 'vitest';
import { graphExports } from '../../renderer/workspaces/graph/exports';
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
  onScreen.ofWorkspace = () => graphExports(explorer, onScreen);

  const offered = onScreen.exportables;
  expect(offered.map(({ id }) => id)).toEqual(['plain', 'whole', 'tree', 'under', 'picture']);
  offered[0].figures({ ...USUAL_LOOK, answers: true });
  expect(asked).toEqual([false]);
  expect(offered[1].looks).not.toContain('answers');
  expect(offered[1].data.formats.filter(({ answers }) => answers)).toEqual([]);
});
