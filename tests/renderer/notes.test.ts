import { beforeEach, expect, test } from 'vitest';
import { findPosition } from '../../renderer/workspaces/graph/state/navigation';
import { takeAway, useWindow } from '../support/window';

const window = useWindow();
const labelled = (label, start = 6) => `${takeAway(start)}export const label = (n) => ${label};\n`;
const notebook = () => window.study.games.notebook;
const shownNote = () => notebook().at(window.study.games.noteSubject)?.text;

async function edit(source) {
  window.study.games.editor.type(source);
  await window.settle();
}

async function noteAt(position) {
  await findPosition(window.explorer, position);
  return shownNote();
}

async function write(position, text) {
  await findPosition(window.explorer, position);
  notebook().edit(window.study.games.noteSubject, { text });
}

beforeEach(async () => {
  window.study.games.editor.begin(takeAway(6));
  await window.settle();
  await write('4', 'four');
  await write('0', 'nought');
});

test('notes follow their positions as a label comes, changes and goes', async () => {
  for (const [source, name] of [
    [labelled('`heap of ${n}`'), 'heap of 4'],
    [labelled('"|".repeat(n) || "none"'), '||||'],
    [labelled('String(6 - n)'), '2'],
    [labelled('n % 2 ? "odd" : "even"'), 'even ‹4›'],
    [takeAway(6), '4'],
  ]) {
    await edit(source);
    expect(notebook().notes[0]).toMatchObject({ position: name, named: `B: ${name}` });
    expect(await noteAt(name)).toBe('four');
    await window.restart();
  }
});

test('notes on a partizan game follow too', async () => {
  const rules = `export const start = 4;
    export const leftMoves = (n) => (n > 0 ? [n - 1] : []);
    export const rightMoves = (n) => (n > 1 ? [n - 2] : []);`;
  window.study.games.editor.begin(rules);
  await window.settle();
  await write('Right 3', 'three');
  await edit(`${rules} export const label = (n) => 'heap ' + n;`);
  expect(await noteAt('Right heap 3')).toBe('three');
});

test('a note follows its label when the positions take another form', async () => {
  await edit(`export const start = { n: 6 };
    export const moves = ({ n }) => [n - 1, n - 2].filter((m) => m >= 0).map((n) => ({ n }));
    export const label = ({ n }) => String(n);`);
  expect(await noteAt('4')).toBe('four');
});

test('a note does not pass to another position that takes its name, and comes back to its own', async () => {
  await edit(labelled('String(n + 1)', 3));
  expect([await noteAt('4'), await noteAt('1')]).toEqual([undefined, 'nought']);
  await edit(labelled('String(n + 1)'));
  expect(await noteAt('5')).toBe('four');
});

test('a note that the start no longer reaches is visited by solving from it', async () => {
  await edit(labelled('`heap of ${n}`', 3));
  await window.study.games.visit(notebook().notes[0]);
  expect([window.explorer.walk.chosen.named, shownNote()]).toEqual(['B: heap of 4', 'four']);
});

test('a note that an older study left under its JSON finds its label', async () => {
  const rules = { source: labelled('`heap of ${n}`') };
  const notes = [{ game: 'script', rules, position: '3', text: 'three' }];
  const study = { format: 'plyscope-study', version: 2, game: 'script', rules, notes };
  await window.machine.open(window.app, 'old.plyscope', JSON.stringify(study));
  expect([window.app.file.changed, await noteAt('heap of 3')]).toEqual([false, 'three']);
});

test('the line stays through a change of label', async () => {
  const { length } = window.explorer.walk.place.line;
  await edit(labelled('`heap of ${n}`'));
  expect(window.explorer.walk.place.line).toHaveLength(length);
  expect([window.explorer.walk.chosen.position, shownNote()]).toEqual(['heap of 0', 'nought']);
});

test('a note whose position has gone can be reworded, removed and put back', async () => {
  await edit('export const start = "a"; export const moves = (p) => (p === "a" ? ["b"] : []);');
  const texts = () => window.study.data.notes.map(({ text }) => text);
  notebook().reword(notebook().notes[0], 'gone');
  const putBack = notebook().remove(notebook().notes[0]);
  expect(texts()).toEqual(['nought']);
  putBack();
  expect(texts()).toEqual(['gone', 'nought']);
});

test('a note leads back along the line that was walked to it', async () => {
  const walked = ['6', '5', '4', '3', '2'];
  await findPosition(window.explorer, '2', 0, { positions: walked, side: 0 });
  notebook().toggleBookmark(window.study.games.noteSubject);
  await findPosition(window.explorer, '6');
  await findPosition(window.explorer, '1');
  await window.restart();
  await window.study.games.visit(notebook().notes.at(-1));
  expect(window.explorer.walk.soFar.map(({ position }) => position)).toEqual(walked);
});
