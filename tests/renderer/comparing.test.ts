import { expect, test } from 'vitest';
import {
  changeRival,
  chooseRival,
  rivalOf,
} from '../../renderer/workspaces/graph/views/compare/state.svelte';
import { gameOfWork } from '../../shared/study/own-work';
import { takeAway, useWindow } from '../support/window';

const window = useWindow();

async function open(choice) {
  await window.study.games.open({ rules: {}, ...choice });
  await window.settle();
}

async function showCompare() {
  window.study.showView('compare');
  await window.settle();
}

test.each([
  [{ game: 'chopsticks', preset: 'expanded' }, { fingers: 4 }],
  [{ game: 'nim' }, { heaps: '2,2' }],
  [{ game: 'nim' }, { misere: true }],
])('the rival of %j stays when its rules gain %j', async (choice, change) => {
  await open(choice);
  await showCompare();
  const rival = JSON.stringify(rivalOf(window.explorer));
  window.study.showView('network');
  await open({ game: choice.game, rules: { ...window.explorer.game.rules, ...change } });
  expect(JSON.stringify(rivalOf(window.explorer))).toBe(rival);
});

test('a rival that nobody has seen follows the rules, and none outlasts its game', async () => {
  await open({ game: 'nim' });
  await open({ game: 'nim', rules: { heaps: '2,2' } });
  expect(rivalOf(window.explorer).rules).toMatchObject({ heaps: '2,2', misere: true });
  await showCompare();
  await open({ game: 'bricks' });
  expect(rivalOf(window.explorer)).toMatchObject({ game: 'bricks', rules: { misere: true } });
});

test('the rival keeps its chosen start, through a save and a change of its ending', async () => {
  await window.machine.open(window.app, 'a.js', takeAway(9, 'First'));
  window.explorer.solveFrom('4');
  await window.settle();
  const { from } = window.explorer.game;
  expect(from).toContain('4');
  expect(rivalOf(window.explorer).from).toBe(from);

  await window.machine.open(window.app, 'b.js', takeAway(7, 'Second'));
  chooseRival(window.explorer, gameOfWork(window.study.own.all[0]));
  await window.reopen();
  changeRival(window.explorer, { ...rivalOf(window.explorer).rules, misere: true });
  expect(rivalOf(window.explorer)).toMatchObject({ from, rules: { misere: true } });
});
