import { expect, test } from 'vitest';
import { subjectOn } from '../../renderer/learn/stage';
import { articlePages } from '../../shared/document/article-pages';
import { labelsIn } from '../../shared/figure/shapes';
import { lessonOfSet } from '../../shared/lessons/exercise-set';
import { rulesInBrief } from '../../shared/lessons/rules-of-play';
import { studentsCopy } from '../../shared/study/exercise-sets';
import { setOf } from '../support/exercise-sets';
import { takeAway, twoWayTree, useWindow } from '../support/window';

const window = useWindow();

const editor = () => window.app.learning.editor;

/** For each question on the sheet, the earlier one that it refers to for its game, or null. */
async function referencesOn(set) {
  const [sheet] = editor().answers.exportables('Week 1', 1, async () => [lessonOfSet(set)]);
  const article = sheet.report.article([]);
  await window.settle();
  return (await article).blocks
    .filter(({ kind }) => kind === 'together')
    .map(({ blocks }) => /as in question (\d+)/.exec(blocks[1])?.[1] ?? null);
}

const matrix = (payoff) => ({
  tree: {
    name: 'A matrix game',
    efg: `NFG 1 R "A matrix game" { "A" "B" } { 2 2 }\n${payoff} 1 0 0 0 0 1 2\n`,
  },
});
const tree = (payoff) => ({ tree: { name: 'Fork', efg: twoWayTree('Fork', payoff) } });
const drawing = (stalk) => ({ sum: `hackenbush(${stalk.repeat(40)})`, side: 0, games: {} });
const ownRules = (source) => ({ game: { game: 'script', rules: { source } }, at: 'A 5' });
const bricks = (at) => ({ game: { game: 'bricks', rules: { heap: 9 } }, at });

test.each([
  ['matrices', matrix(2), matrix(3), 'equilibrium'],
  ['trees', tree(2), tree(3), 'value'],
  ['drawings', drawing('LR'), drawing('RL'), 'outcome'],
  ['rules', ownRules(takeAway(5)), ownRules(takeAway(5).replace('n - 2', 'n - 3')), 'outcome'],
])('two %s of one title are not said to be one game', async (_, first, second, kind) => {
  const set = setOf([first, second].map((subject) => [subject, { kind }]));
  expect(await referencesOn(set)).toEqual([null, null]);
});

test('the rules of one game are stated once', async () => {
  const set = setOf([tree(2), bricks('A 7'), bricks('A 5')].map((on) => [on, { kind: 'value' }]));
  expect(await referencesOn(set)).toEqual([null, null, '2']);
});

test('only the version that was answered is done, in the study and in a student’s copy', async () => {
  const { learning } = window.app;
  const isDone = (set, version) => {
    const lesson = lessonOfSet(set, version);
    return learning.isDone(lesson, lesson.steps[0]);
  };
  async function answer(set, version) {
    learning.showSet(set, version);
    await window.settle();
    learning.mark(true);
  }
  const setWith = (...positions) => {
    const question = { id: 'q', exercise: { kind: 'outcome' }, subjects: positions.map(bricks) };
    return setOf([], { versions: 3, questions: [question] });
  };
  const set = setWith('A 7', 'A 5');
  const drawnAgain = setWith('A 7', 'A 4');

  await answer(set, 0);
  // The third version is the first one over again.
  expect([0, 1, 2].map((version) => isDone(set, version))).toEqual([true, false, true]);
  await answer(set, 1);
  expect([isDone(set, 1), isDone(drawnAgain, 1), isDone(drawnAgain, 0)]).toEqual([
    true,
    false,
    true,
  ]);
  await answer(studentsCopy(set, 1), 0);
  expect([set, drawnAgain].map((each) => isDone(studentsCopy(each, 1), 0))).toEqual([true, false]);
});

test('no question is set on a tree that lacks what was typed in it', async () => {
  await window.machine.open(window.app, 'fork.efg', twoWayTree('Fork'));
  const { editor: fields } = window.study.trees;
  fields.type({ field: 'payoffs', place: 0, node: 1, held: '1', revision: 0 }, 'one');
  await fields.commit();
  expect(() => subjectOn(window.study)).toThrow(/“one”/);
  fields.discard();
  expect(subjectOn(window.study).tree.efg).toContain('Fork');
});

async function articlesOf(set) {
  const both = editor().answers.exportables('Week 1', 1, async () => [lessonOfSet(set)]);
  const articles = both.flatMap(({ report }) => report?.article([]) ?? []);
  await window.settle();
  return Promise.all(articles);
}

test.each([
  ['nim', { heaps: '3,4,5' }, 'A 5,4,1', /3, ?4, ?5/],
  ['bricks', { heap: 20 }, 'A 7', /20/],
  ['octal', { heap: 12 }, 'A 7', /12/],
  ['chopsticks', { startFingers: 2 }, 'A(2,2) B(2,2)', /starts/],
])('a question on %s does not state the start', async (game, rules, at, start) => {
  const set = setOf([[{ game: { game, rules }, at }, { kind: 'outcome' }]]);
  for (const { blocks } of await articlesOf(set)) expect(blocks[0].blocks[1]).not.toMatch(start);
  await window.study.games.load({ game, rules });
  const { overview, listing } = window.explorer;
  expect(overview.words).toMatch(start);
  expect(rulesInBrief(overview, listing)).not.toMatch(start);
});

test('a matrix is set at the size of the text, so two questions share a page', async () => {
  const set = setOf([2, 3].map((payoff) => [matrix(payoff), { kind: 'equilibrium' }]));
  const pages = articlePages((await articlesOf(set))[0], 'a4');
  const labels = [...labelsIn(pages[0].shapes)];
  const sizeOf = (wanted) => labels.find(({ content }) => wanted.test(content)).size;
  expect(pages).toHaveLength(1);
  expect(sizeOf(/^0$/)).toBeCloseTo(sizeOf(/^A matrix game/));
});
