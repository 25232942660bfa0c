import { beforeEach, expect, test } from 'vitest';
import { ticks, twoWayTree, useWindow } from '../support/window';

const window = useWindow();
const field = (name, place = 0) => ({ field: name, place });
let trees;

beforeEach(async () => {
  ({ trees } = window.study);
  window.study.workspace = 'trees';
  await trees.beginOwn();
  await window.settle();
  window.machine.delay = () => 5;
});

/** Types in a field and leaves it, without waiting. */
function enter(target, text) {
  trees.editor.type(target, text);
  void trees.editor.commit();
}

test.each([0, 8, 200])('a chance node is filled in Tab order, %i ticks apart', async (pause) => {
  await trees.edits.change({ kind: 'player', player: -1 });
  await window.settle();
  for (const [target, text] of [
    [field('nameMove'), 'Weak'],
    [field('chances'), '0.7'],
    [field('nameMove', 1), 'Tough'],
    [field('chances', 1), '0.3'],
  ]) {
    enter(target, text);
    await ticks(pause);
  }
  await window.settle();
  expect(trees.ownTree.efg).toContain('{ "Weak" 0.7 "Tough" 0.3 }');
  expect([trees.editor.textOf(field('chances')), trees.editor.refused]).toEqual(['0.7', []]);
});

test('a refused payoff keeps its error through other edits and a restart', async () => {
  enter(field('payoffs'), 'lots');
  enter(field('payoffs', 1), '4');
  await window.settle();
  await window.restart();
  const { editor } = window.study.trees;
  await window.study.trees.start();
  await window.settle();
  expect([editor.textOf(field('payoffs')), editor.textOf(field('payoffs', 1))]).toEqual([
    'lots',
    '4',
  ]);
  expect(editor.errorOf(field('payoffs'))).toContain('“lots” is not a number');
});

test('Save takes the field being typed', async () => {
  trees.editor.type(field('nameMove'), 'unfinished');
  await window.reopen();
  expect(window.study.trees.ownTree.efg).toContain('"unfinished"');
});

test('a click on another node stands, however soon after typing it comes', async () => {
  for (let pause = 0; pause < 24; pause += 3) {
    trees.state.chosen = 0;
    await window.settle();
    enter(field('nameNode'), `after ${pause}`);
    await ticks(pause);
    trees.state.chosen = 2;
    await window.settle();
    expect([trees.state.chosen, trees.ownTree.efg]).toEqual([
      2,
      expect.stringContaining(`p "after ${pause}"`),
    ]);
  }
});

test('Remove pressed again before the list has changed removes one move', async () => {
  await trees.edits.change({ kind: 'addMove' });
  await window.settle();
  void trees.edits.change({ kind: 'removeMove', place: 0 });
  void trees.edits.change({ kind: 'removeMove', place: 0 });
  await window.settle();
  expect(trees.shownNode.report.set.moves.map(({ name }) => name)).toEqual(['b', 'c']);
});

test('no tree displaces another', async () => {
  const { app, machine } = window;
  enter(field('nameTree'), 'Edited');
  await machine.open(app, 'one.efg', twoWayTree('One'));
  await machine.open(app, 'two.efg', twoWayTree('Two'));
  await trees.openGame({ game: 'dice', rules: {} });
  await window.settle();
  enter(field('nameNode'), 'mine');
  await window.reopen();
  expect(window.study.own.all.map(({ name }) => name)).toEqual([
    'Edited',
    'one.efg',
    'two.efg',
    expect.stringMatching(/, edited$/),
  ]);
});

test('a change of rules made while the last is still unfolding keeps both', async () => {
  await trees.openGame({ game: 'nim', rules: { heaps: '1,2' } });
  const change = (rules) =>
    trees.openGame({ game: 'nim', rules: { ...trees.formSource.rules, ...rules } });
  void change({ misere: true });
  await ticks(2);
  await change({ heaps: '2,2' });
  expect(trees.overview).toMatchObject({ nodes: 15, rules: { misere: true } });
});

test('edits after Practice are kept, and Undo still reaches those before it', async () => {
  const { learning } = window.app;
  enter(field('nameMove'), 'before');
  await window.settle();
  learning.open('practice');
  await window.settle();
  expect(learning.prepared.question.prompt).toBe('Find a pure equilibrium.');
  learning.open('contents');
  enter(field('nameMove', 1), 'after');
  await window.settle();
  expect(window.study.data.own[0].efg).toContain('{ "before" "after" }');
  await trees.edits.undo();
  await trees.edits.undo();
  expect(trees.ownTree.efg).toContain('{ "a" "b" }');
});

test('each tree has its own Undo, and its name stays once the user has given one', async () => {
  const { own } = window.study;
  own.rename(1, 'Homework');
  enter(field('nameTree'), 'First');
  await trees.beginOwn();
  await window.settle();
  enter(field('nameTree'), 'Second');
  await trees.openOwn(1);
  for (let press = 0; press < 4; press++) await trees.edits.undo();
  await trees.openOwn(2);
  expect([trees.overview.title, own.all.map(({ name }) => name)]).toEqual([
    'Second',
    ['Homework', 'Second'],
  ]);
  await trees.openOwn(1);
  expect(trees.overview.title).toBe('My tree');
  await trees.edits.redo();
  expect(trees.overview.title).toBe('First');
});

test('a refused field follows its node when moves are added before it', async () => {
  for (const [node, act] of [
    [2, () => enter(field('payoffs'), 'lots')],
    [1, () => trees.edits.change({ kind: 'addMove' })],
    [4, () => {}],
  ]) {
    trees.state.chosen = node;
    await window.settle();
    await act();
    await window.settle();
  }
  expect([trees.editor.textOf(field('payoffs')), trees.editor.refused.length]).toEqual(['lots', 1]);
});

test('a game in progress outlasts new names and their Undo, but not a new payoff', async () => {
  await trees.openGame({ game: 'poker', rules: {} });
  trees.match.start();
  await window.settle();
  const { node } = trees.match.turn;
  for (const name of ['nameTree', 'namePlayer', 'nameMove', 'nameNode', 'nameSet']) {
    await trees.inTurn(() =>
      trees.edits.applyEdit(node, { kind: name, place: 0, name: 'Renamed' }),
    );
    await window.settle();
    expect(trees.match.turn?.node).toBe(node);
  }
  expect(JSON.stringify(trees.match.turn)).toContain('Renamed');
  await trees.edits.undo();
  await window.settle();
  expect(trees.match.turn?.node).toBe(node);

  await trees.inTurn(() => trees.edits.applyEdit(node, { kind: 'payoffs', numbers: ['1', '-1'] }));
  await window.settle();
  expect(trees.match.turn).toBeUndefined();
  trees.match.start();
  await window.settle();
  await trees.edits.undo();
  expect(trees.match.turn).toBeUndefined();
});
