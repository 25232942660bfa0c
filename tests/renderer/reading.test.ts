import fs from 'node:fs';
import { expect, test } from 'vitest';
import { ticks, useWindow } from '../support/window';

const window = useWindow();

const RESULTS = 'from,to,result\nc,b,\nb,a,win\n';

/** Does something that asks, and gives each question the next of these answers. */
async function answering(work, ...answers) {
  const { asking } = window.app.environment;
  for (const answer of answers) {
    while (!asking.pending) await ticks();
    asking.pending.answer(answer);
  }
  await work;
  await window.settle();
  expect(asking.pending).toBeNull();
}

const open = (name, text, ...answers) =>
  answering(window.machine.open(window.app, name, text), ...answers);
const startOf = () => window.explorer.overview.start;

async function leaveAndComeBack() {
  window.study.games.begin('nim');
  await window.settle();
  await window.reopen();
  await answering(window.study.openWork(window.study.own.all[0]));
}

test('a question that is declined leaves the study as it was', async () => {
  await open('a.csv', RESULTS, null);
  expect(window.app.file.changed).toBe(false);
  expect(window.study.games).toMatchObject({ wanted: null, refusal: null });
});

test('an answer stays with its file, and its notes stay when it is changed', async () => {
  await open('a.csv', RESULTS, 'result-for-next');
  const { games } = window.study;
  games.notebook.edit(games.noteSubject, { text: 'mine' });
  await leaveAndComeBack();
  expect(startOf().outcome).toBe('win');

  window.study.games.begin('nim');
  await window.settle();
  await open('a.csv', RESULTS);
  expect([startOf().outcome, window.study.own.all.length]).toEqual(['win', 1]);

  await answering(window.study.games.readAgain(''), null);
  expect([startOf().outcome, window.study.games.wanted]).toEqual(['win', null]);
  await answering(window.study.games.readAgain(''), 'result-for-last');
  await window.restart();
  const again = window.study.games;
  expect([startOf().outcome, again.notebook.at(again.noteSubject).text]).toEqual(['loss', 'mine']);
});

test.each([
  ['a.csv', 'from,to\n2,1\n1,0\n'],
  ['a.js', 'export const start = 2; export const moves = (n) => (n > 0 ? [n - 1] : []);'],
])('a chosen start stays with %s', async (name, text) => {
  await open(name, text);
  window.explorer.solveFrom('1');
  await window.settle();
  await leaveAndComeBack();
  expect(startOf().position).toBe('1');
  window.explorer.solveFrom(undefined);
  await window.settle();
  await leaveAndComeBack();
  expect(startOf().position).toBe('2');
});

test('a graph in an older study keeps its meaning, until it is read afresh', async () => {
  await open('a.csv', 'from,to\n1,0\n2,1\n');
  const file = await window.machine.saveAs(window.app, 'new.plyscope');
  const older = { ...JSON.parse(fs.readFileSync(file, 'utf8')), version: 2, line: undefined };
  await open('old.plyscope', JSON.stringify(older));
  expect([startOf().position, window.app.file.changed]).toEqual(['1', false]);
  const [{ message, remedy }] = window.explorer.overview.warnings;
  expect(message).toContain('Today it would start at “2”');

  await answering(window.study.games.readAgain(remedy.read));
  await leaveAndComeBack();
  expect([startOf().position, window.explorer.overview.warnings]).toEqual(['2', []]);
});

test('a matrix opens as one from Games, after any question', async () => {
  await open('m.csv', '3,-1\n-2,4\n');
  expect(window.study.workspace).toBe('trees');
  window.study.workspace = 'games';
  await open('n.csv', '2,1\n1,2\n', 'moves');
  expect([window.study.workspace, startOf().outcome]).toEqual(['games', 'draw']);
});
