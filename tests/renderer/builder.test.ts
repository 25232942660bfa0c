import fs from 'node:fs';
import { expect, test, vi } from 'vitest';
import { Session } from '../../renderer/core/session.svelte';
import { inspecting } from '../../renderer/workspaces/graph/state/explorer.svelte';
import { rivalOf } from '../../renderer/workspaces/graph/views/compare/state.svelte';
import { readData } from '../../shared/board/data';
import { formatBoardFile, parseBoardFile } from '../../shared/study/board-file';
import { draftOf } from '../../shared/study/own-work';
import { hasWorkBeyond } from '../../shared/study/work';
import { ticTacToe } from '../support/board-data';
import { takeAway, useWindow } from '../support/window';

const window = useWindow();
const builder = () => window.study.games.builder;
const names = () => window.study.own.all.map(({ name }) => name);
const positions = () => window.explorer.overview.positions;

async function change(fields) {
  builder().change({ ...builder().work.data, ...fields });
  await window.settle();
}

async function show(game) {
  window.app.showGame(game);
  await window.settle();
}

async function buildTicTacToe() {
  await show('board');
  await change({ ends: readData(ticTacToe).ends });
}

const NONSENSE = { sides: { A: { start: ['r9c9'] }, B: {} } };

test('a game is solved as it is changed, and Undo and Redo retrace the changes', async () => {
  await show('board');
  // With no end, every filling of the board in turns is reached.
  expect(positions()).toBe(6046);
  await change({ ends: readData(ticTacToe).ends });
  expect(positions()).toBe(5478);
  const history = builder().historyOf(builder().work);
  history.undo();
  await window.settle();
  expect(positions()).toBe(6046);
  history.redo();
  builder().setSymmetry(true);
  await window.settle();
  expect(positions()).toBe(765);
  await window.restart();
  expect([positions(), builder().shown, builder().solved]).toEqual([765, true, true]);
});

test('changes in quick succession start one solve', async () => {
  await show('board');
  const load = vi.spyOn(window.study.games, 'load');
  for (const length of [1, 2, 3])
    builder().change({ ...builder().work.data, ends: [{ kind: 'row', result: 'win', length }] });
  await window.settle();
  await window.settle();
  expect(positions()).toBe(5478);
  expect(load).toHaveBeenCalledTimes(1);
});

test.each(['restart', 'reopen'])('a draft that makes no sense is there after a %s', async (way) => {
  await buildTicTacToe();
  const before = window.study.data;
  await change(NONSENSE);
  expect(hasWorkBeyond(window.study.data, [before])).toBe(true);
  await window[way]();
  expect(builder().shown).toBe(true);
  expect(builder().fault.path.slice(0, 3)).toEqual(['sides', 'A', 'start']);
  expect(builder().work.data.sides.A.start).toEqual(['r9c9']);
  expect(positions()).toBe(5478);
});

test('too large a draft is refused, and kept', async () => {
  await buildTicTacToe();
  await change({ board: { shape: 'square', rows: 5, columns: 5, playOn: 'points' } });
  expect(builder().failure.isTooLarge).toBe(true);
  await window.restart();
  expect(builder().failure.isTooLarge).toBe(true);
  expect(builder().work.data.board.rows).toBe(5);
});

test('a change of the wrong form is refused, so that the study can still be kept', async () => {
  await buildTicTacToe();
  await change({ board: { shape: 'square', rows: 99, columns: 3, playOn: 'points' } });
  expect(window.app.environment.notices.current.text).toContain('99');
  expect(builder().work.data.board.rows).toBe(3);
});

test.each([
  'notakto',
  'morris',
  'mu-torere',
  'dodgem',
  'hare-and-hounds',
  'hex',
  'dots-and-boxes',
  'in-a-row',
  'toads',
  'clobber',
])('a copy of %s is the same game, and is compared with it', async (name) => {
  await show(name);
  const { positions, moves, start } = window.explorer.overview;
  builder().beginCopy();
  await window.settle();
  expect(window.explorer.overview).toMatchObject({ game: 'board', positions, moves });
  expect(window.explorer.overview.start.outcome).toBe(start.outcome);
  const rival = rivalOf(window.explorer);
  expect(JSON.stringify(rival)).not.toContain('My ');
  const choices = JSON.parse(JSON.stringify([window.explorer.game, rival]));
  const compared = await new Session(window.app.environment.host).call('compare', { choices });
  expect(compared).toMatchObject({ matched: positions, changed: 0 });
});

test('notes and the line follow an edit and a new name, and stay out of a duplicate', async () => {
  await buildTicTacToe();
  await window.study.playDraft();
  await window.settle();
  const { games } = window.study;
  const [{ to }] = (
    await window.explorer.session.call('inspect', inspecting(window.explorer.overview.start))
  ).moves;
  window.explorer.match.stop();
  window.explorer.walk.jump([window.explorer.overview.start, to]);
  games.notebook.edit(games.noteSubject, { text: 'A corner' });

  builder().show(builder().work.id);
  await change({ ends: [{ kind: 'row', result: 'loss', length: 3 }] });
  window.study.renameWork(builder().work, 'Misère');
  await window.settle();
  await window.restart();
  const noted = () => window.study.games.notebook.at(window.study.games.noteSubject)?.text;
  expect(window.explorer.overview.title).toBe('Misère');
  expect(window.explorer.walk.chosen.position).toBe(to.position);
  expect(noted()).toBe('A corner');

  builder().show(window.study.own.duplicate(builder().work));
  await change({ first: 'B' });
  expect(window.study.games.notebook.under(window.study.games.game)).toEqual([]);
  await window.study.games.visit(window.study.games.notebook.notes[0]);
  await window.settle();
  expect([noted(), builder().work.name, builder().shown]).toEqual(['A corner', 'Misère', false]);
  expect(names()).toEqual(['Misère', 'Copy of Misère']);
});

test('a note on a board game of the library is at its position after a restart', async () => {
  await show('hexapawn');
  window.study.games.notebook.edit(window.study.games.noteSubject, { text: 'Lost' });
  await window.restart();
  expect(window.study.games.notebook.at(window.study.games.noteSubject).text).toBe('Lost');
});

test('a chosen start is kept until the game is edited', async () => {
  await buildTicTacToe();
  await window.study.games.open({ ...window.study.games.game, from: 'X../.O./...' });
  builder().show(builder().work.id);
  await window.settle();
  expect(window.explorer.overview.from).toContain('X../.O./...');
  await change({ board: { shape: 'square', rows: 2, columns: 3, playOn: 'points' } });
  builder().setSymmetry(true);
  await window.settle();
  expect([builder().solved, window.explorer.overview.from]).toEqual([true, null]);
});

test('an empty board that was only looked at is not kept, and one that was changed is', async () => {
  await show('board');
  await show('board');
  expect(names()).toEqual(['My board game']);
  await show('nim');
  expect([names(), builder().shown]).toEqual([[], false]);
  await buildTicTacToe();
  await show('nim');
  expect(names()).toEqual(['My board game']);
});

test('the builder and the editor of rules give way to each other', async () => {
  await buildTicTacToe();
  await window.machine.open(window.app, 'take.js', takeAway(5));
  const { editor } = window.study.games;
  expect([builder().shown, editor.shown, positions()]).toEqual([false, true, 6]);
  await window.study.openWork(window.study.own.all[0]);
  await window.settle();
  expect([builder().shown, editor.shown, positions()]).toEqual([true, false, 5478]);
});

test('a board file opens in the builder, once, and is written back as it was', async () => {
  const text = JSON.stringify({ ...ticTacToe, title: undefined });
  await window.machine.open(window.app, 'Noughts.json', text);
  await window.machine.open(window.app, 'Noughts.json');
  expect([names(), positions()]).toEqual([['Noughts'], 5478]);
  const draft = draftOf(builder().work);
  expect(parseBoardFile(formatBoardFile(draft), 'x.json')).toEqual({ board: draft, fault: null });
  const saved = await window.machine.saveAs(window.app, 'study.plyscope');
  expect(JSON.parse(fs.readFileSync(saved, 'utf8')).own[0].data.board.rows).toBe(3);
});

test('a file that makes no sense opens with its fault, and one of the wrong form is refused', async () => {
  await window.machine.open(window.app, 'odd.json', JSON.stringify({ ...ticTacToe, ...NONSENSE }));
  expect(builder().fault.problem).toContain('r9c9');
  const bad = { name: 'bad.json', base64: btoa('{"moves": [],\n"board": 3}') };
  await expect(window.app.open(bad)).rejects.toThrow('bad.json, line 2');
});
