import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { RELEASE_2 } from '../support/released';
import { verdictsIn } from '../support/verdicts';
import { useWindow } from '../support/window';

const window = useWindow();

const STUDIES = fs
  .readdirSync(RELEASE_2, { recursive: true })
  .filter((name) => name.endsWith('.plyscope'));

const recordedFor = (name) =>
  JSON.parse(fs.readFileSync(path.join(RELEASE_2, name.replace(/(\.plyscope)?$/, '.json'))));

/** Opens a copy, which a later release is free to rewrite. */
function open(name) {
  const text = fs.readFileSync(path.join(RELEASE_2, name));
  return window.machine.open(window.app, path.basename(name), text);
}

test.each(STUDIES)('the second release’s %s opens with the verdicts that it had', async (name) => {
  await open(name);
  expect(await verdictsIn(window.machine, window.app)).toEqual(recordedFor(name));
});

test.each(STUDIES)('the second release’s %s keeps them when it is saved again', async (name) => {
  await open(name);
  await window.reopen();
  expect(await verdictsIn(window.machine, window.app)).toEqual(recordedFor(name));
});

test('the second release’s profile brings back unsaved work, a game and progress', async () => {
  const { machine } = window;
  await machine.closeWindow(window.app);
  fs.cpSync(path.join(RELEASE_2, 'profile'), machine.file('home'), { recursive: true });
  const application = await machine.openWindow();

  const { file, environment, learning } = application;
  const { learnt, verdicts } = recordedFor('profile');
  expect([file.name, file.changed]).toEqual(['course.plyscope', true]);
  expect(environment.settings.theme).toBe('dark');
  expect(learning.learnt).toEqual(learnt);
  expect(await verdictsIn(machine, application)).toEqual(verdicts);
});
