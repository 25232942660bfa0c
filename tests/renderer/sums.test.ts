import { expect, test } from 'vitest';
import { takeAway, useWindow } from '../support/window';

const window = useWindow();
const reportOf = (expression) =>
  window.study.sums.session.call('sum', window.study.sums.sumQuestion(expression));

test('each game of the user’s, and each version of it, keeps its own name in sums', async () => {
  const { study } = window;
  const { editor } = study.games;
  const addOpenGame = async () => {
    await window.settle();
    study.addToSum('own()', study.games.game);
  };
  study.sums.set('');
  editor.begin(takeAway(4));
  await addOpenGame();
  editor.begin(takeAway(5, 'Second'));
  await addOpenGame();
  editor.type(takeAway(6, 'Second'));
  await addOpenGame();
  await addOpenGame();
  await window.reopen();
  const { expression } = window.study.sums;
  expect(expression).toBe('own() + own2() + own3() + own3()');
  // Taking 1 or 2 from a heap of n has the value n mod 3.
  expect((await reportOf(expression)).parts.map(({ value }) => value.heap)).toEqual([1, 2, 0, 0]);
});

test('a computer that starts waits while an expression is typed, and moves when it is let', async () => {
  const { sums } = window.study;
  sums.state.computer = 0;
  for (const typed of ['nim(3)', 'nim(3) + 1', 'nim(3) + *2']) {
    sums.set(typed, true);
    await window.settle();
    expect(sums.expression).toBe(typed);
  }
  sums.play.playOn();
  await window.settle();
  expect(sums.expression).toBe('nim(2) + *2');
  sums.undo();
  await window.settle();
  expect(sums.expression).toBe('nim(3) + *2');
});

test('Left and Right keep their names when only impartial parts are left', async () => {
  const { sums } = window.study;
  sums.set('{*|*2} + nim(3)');
  const [left] = (await reportOf(sums.expression)).sides;
  await sums.move(left.moves.find(({ part }) => part === 0));
  expect(await reportOf(sums.expression)).toMatchObject({ impartial: true, partizan: true });
});

test('cuts and Undo do not carry into the next study', async () => {
  const { app, machine } = window;
  window.study.editDrawing('LRL');
  await machine.saveAs(app, 'stalk.plyscope');
  const { drawing } = window.study.sums;
  drawing.tool = 'play';
  window.study.sums.state.hackenbush.first = 1;
  drawing.use(1);
  expect(drawing.standing).toEqual([0]);
  await machine.open(app, 'stalk.plyscope');
  expect(window.study.sums.drawing).toMatchObject({ standing: [0, 1, 2], canUndo: false });
});

test('the computer answers a cut with its best', async () => {
  const { drawing } = window.study.sums;
  drawing.write('LRRL');
  window.study.sums.state.hackenbush.computer = 1;
  drawing.tool = 'play';
  drawing.use(3);
  await window.settle();
  expect(drawing.standing).toEqual([0, 1]);
});
