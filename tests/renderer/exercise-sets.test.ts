import { expect, test } from 'vitest';
import { subjectOn } from '../../renderer/learn/stage';
import { formatStudy } from '../../shared/study/file';
import { newStudyData } from '../../shared/study/schema';
import { EVERY_KIND, setOf } from '../support/exercise-sets';
import { takeAway, twoWayTree, useWindow } from '../support/window';

const window = useWindow();

const editor = () => window.app.learning.editor;
const kinds = () => editor().set.questions.map(({ exercise }) => exercise.kind);

async function add(kind) {
  editor().add(subjectOn(window.study), { kind });
  await window.settle();
}

test('looking at the editor changes nothing', () => {
  expect(editor().set.questions).toEqual([]);
  expect(window.app.file.changed).toBe(false);
});

test('questions are added, worded, ordered and removed, and each step is undone', async () => {
  await add('outcome');
  await add('escape');
  const [first, second] = editor().set.questions;
  for (const text of ['W', 'Who', 'Who wins?']) editor().reword(first.id, text);
  editor().reword(second.id, 'Get out');
  editor().move(1, 0);
  editor().remove(first.id);
  expect(kinds()).toEqual(['escape']);

  const { history } = window.study.sets;
  history.undo();
  expect(kinds()).toEqual(['escape', 'outcome']);
  history.undo();
  history.undo();
  expect(editor().set.questions.map(({ wording }) => wording)).toEqual(['Who wins?', '']);
  history.undo();
  expect(editor().set.questions[0].wording).toBe('');
});

test('a question keeps the rules and the tree that it was set on', async () => {
  await window.machine.open(window.app, 'a.js', takeAway(7));
  await add('value');
  await window.machine.open(window.app, 'b.js', takeAway(9));
  await window.machine.open(window.app, 'c.efg', twoWayTree('Two ways', 5));
  await add('value');
  await window.study.trees.edits.change({ kind: 'removeMove', place: 0 }, 0);
  await window.reopen();

  const { learning } = window.app;
  expect(learning.prepared.question.answer).toBe('1');
  learning.goTo(learning.page, 1);
  await window.settle();
  expect(learning.prepared.question.answer).toBe('5');
});

test('a study with a set opens at it, and progress and the place outlast a restart', async () => {
  const study = newStudyData({ sets: [setOf(EVERY_KIND.slice(6, 9))] });
  await window.machine.open(window.app, 'week.plyscope', formatStudy(study));
  let { learning } = window.app;
  expect(window.app.shown.hiding).toBe('exercise');
  learning.mark(true);
  learning.goTo(learning.page, 2);
  await window.settle();
  expect(window.app.file.changed).toBe(false);

  await window.restart();
  learning = window.app.learning;
  expect(window.app.shown.sums.expression).toBe('hackenbush(LRL) + 2');
  expect(learning.page.steps.map((step) => learning.isDone(learning.page, step))).toEqual([
    true,
    false,
    false,
  ]);
  learning.open('contents');
  expect(learning.coversStudy).toBe(true);
});

test('versions are drawn once, and saved', async () => {
  await add('escape');
  editor().setVersions(3);
  await window.settle();
  await editor().settled();
  const { subjects } = editor().set.questions[0];
  expect(new Set(subjects.map(({ at }) => at)).size).toBe(3);
  await window.reopen();
  expect(editor().set.questions[0].subjects).toEqual(subjects);
});

test('the versions of a draw are not all draws', async () => {
  await add('outcome');
  editor().setVersions(2);
  await window.settle();
  await editor().settled();
  const [{ exercise, subjects }] = editor().set.questions;
  expect(await editor().answers.answerTo(exercise, subjects[1])).toMatch(/^A (wins|loses)$/);
});

test('every game of positions opens as a tree', async () => {
  const { catalogue } = window.app.environment;
  for (const listing of catalogue.games.filter(
    ({ name }) => !['script', 'graph', 'board'].includes(name),
  )) {
    window.study.unfold(listing);
    await window.settle();
    expect(window.study.trees.refusal, listing.name).toBeNull();
    expect(window.study.trees.overview.title).toContain(listing.title);
  }
});

async function setNimInTwoVersions(heaps) {
  await window.study.games.load({ game: 'nim', rules: { heaps } });
  await add('outcome');
  editor().setVersions(2);
  await window.settle();
}

async function drawAgain() {
  editor().drawAgain(editor().set.questions[0]);
  await window.settle();
  return editor().set.questions[0];
}

test('drawing again gives another position each time', async () => {
  await setNimInTwoVersions('3,4,5');
  for (let round = 0; round < 3; round++) {
    const before = editor().set.questions[0].subjects.map(({ at }) => at);
    expect(before).not.toContain((await drawAgain()).subjects[1].at);
    expect(editor().exhausted).toBeUndefined();
  }
});

test('drawing again says so when there is no other position', async () => {
  await setNimInTwoVersions('1');
  const question = await drawAgain();
  expect(editor().exhausted).toBe(question);
});
