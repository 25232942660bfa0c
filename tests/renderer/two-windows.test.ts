import fs from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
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
