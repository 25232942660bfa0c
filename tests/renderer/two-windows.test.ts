import fs from 'node:fs';
import { beforeEach, describe, expect, test } from 'vitest';
import { findPosition } from '../../renderer/workspaces/graph/state/navigation';
import { LESSONS } from '../../shared/lessons';
import { takeAway, useWindow } from '../support/window';

const window = useWindow();
let machine, busy, idle;

beforeEach(async () => {
  ({ machine, app: busy } = window);
  idle = await machine.openWindow();
});

async function work(app, title) {
  app.file.study.games.editor.begin(takeAway(4, title));
  await app.file.study.trees.beginOwn();
  await machine.settle();
}

async function learn(app, lesson) {
  app.learning.goTo(LESSONS[lesson], 0);
  await machine.settle();
  app.learning.open(null);
}

const namesIn = (app) => app.file.study.own.all.map(({ name }) => name);
const rescuedFiles = () =>
  fs.readdirSync(machine.file('home')).filter((name) => name.startsWith('unsaved-'));

test('a window that changed nothing writes nothing', async () => {
  await machine.closeWindow(idle);
  expect(fs.existsSync(machine.file('home/state.json'))).toBe(false);
});

test('work and progress outlive an idle window that closes later', async () => {
  await work(busy, 'Mine');
  await learn(busy, 0);
  await machine.closeWindow(busy);
  const next = await machine.restart(idle);
  expect([namesIn(next), next.learning.learnt.done.length, rescuedFiles()]).toEqual([
    ['Mine', 'My tree'],
    1,
    [],
  ]);
});

test('a lesson or a theme in one window displaces nothing of the other’s', async () => {
  await work(busy, 'Mine');
  await learn(busy, 0);
  await learn(idle, 1);
  idle.environment.settings.theme = 'dark';
  await machine.closeWindow(busy);
  const next = await machine.restart(idle);
  expect([
    namesIn(next),
    next.learning.learnt.done.length,
    next.environment.settings.theme,
  ]).toEqual([['Mine', 'My tree'], 2, 'dark']);
});

test('displaced work is rescued whole, and offered now and at the next start', async () => {
  await machine.open(busy, 'walk.csv', 'from,to\na,b\n');
  await work(busy, 'Mine');
  await machine.closeWindow(busy);
  idle.file.study.sums.set('*7');
  await machine.settle();
  expect(idle.environment.notices.pinned).toHaveLength(1);

  const next = await machine.restart(idle);
  fs.rmSync(machine.file('home/graphs'), { recursive: true });
  await machine.discarding(next, next.open({ rescued: rescuedFiles()[0] }));
  await next.file.study.openWork(next.file.study.own.all[0]);
  expect(next.environment.notices.pinned[0].text).toContain(rescuedFiles()[0]);
  expect([namesIn(next), next.file.changed]).toEqual([['walk.csv', 'Mine', 'My tree'], true]);
  expect(next.file.study.games.explorer.overview.positions).toBe(2);
});

test('work that a later window was given and discarded is rescued when its own window closes', async () => {
  await work(busy, 'Mine');
  const later = await machine.openWindow();
  await machine.discarding(later, later.newStudy());
  await machine.closeWindow(busy);
  expect(fs.readFileSync(machine.file(`home/${rescuedFiles()[0]}`), 'utf8')).toContain('Mine');
});

async function note(app, text) {
  const { games } = app.file.study;
  games.notebook.edit(games.noteSubject, { text });
  await machine.settle();
}

const rescuedNotes = () =>
  rescuedFiles()
    .flatMap((name) => JSON.parse(fs.readFileSync(machine.file(`home/${name}`), 'utf8')).notes)
    .map(({ text }) => text)
    .sort();

test('a second rescue of one window leaves its first as it was', async () => {
  for (const text of ['first', 'second']) {
    await note(busy, text);
    idle.file.study.sums.set(`nim(${text.length})`);
    await machine.settle();
  }
  expect(rescuedNotes()).toEqual(['first', 'second']);
  expect(idle.environment.notices.pinned).toHaveLength(1);
});

describe('unsaved notes that an untouched window shows', () => {
  let untouched, other;

  beforeEach(async () => {
    await note(busy, 'mine');
    untouched = await machine.restart(busy);
    other = await machine.openWindow();
  });

  test('are rescued as soon as another window discards them', async () => {
    await machine.discarding(other, other.newStudy());
    expect(rescuedNotes()).toEqual(['mine']);
    expect(other.environment.notices.pinned[0].text).toContain(rescuedFiles()[0]);
  });

  test('are rescued when it closes, if another has written over them', async () => {
    await note(other, 'theirs');
    await machine.closeWindow(untouched);
    expect(rescuedNotes()).toEqual(['mine']);
  });

  test('need no rescue while the other window only adds to them', async () => {
    await findPosition(other.file.study.games.explorer, '(1,1) (3,2)');
    await note(other, 'theirs');
    await machine.closeWindow(untouched);
    expect(other.file.study.data.notes).toHaveLength(2);
    expect(rescuedFiles()).toEqual([]);
  });

  test('are discarded for good once it has closed', async () => {
    await machine.closeWindow(untouched);
    await machine.discarding(other, other.newStudy());
    expect(rescuedFiles()).toEqual([]);
  });
});

test('the export dialog’s choices outlive a restart, and another window that left them alone', async () => {
  Object.assign(busy.environment.settings.exports, { notes: true, omitted: ['proof'] });
  await busy.keeper.flush();
  await note(idle, 'later');
  const again = await machine.restart(idle);
  expect(again.environment.settings.exports).toMatchObject({ notes: true, omitted: ['proof'] });
});
