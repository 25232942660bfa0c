import fs from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { describeAnswer, questionOf } from '../../shared/lessons/marking';
import { examinerOf } from '../../shared/lessons/snapshot';
import { EVERY_KIND, setOf } from '../support/exercise-sets';
import { temporaryFolder } from '../support/files';
import { dataIn, exportSets } from '../support/set-page';

const folder = temporaryFolder();
afterAll(() => fs.rmSync(folder, { recursive: true }));

function answersIn({ questions }) {
  const answerTo = async ({ snapshot }) =>
    describeAnswer(await questionOf(snapshot.exercise, examinerOf(snapshot)));
  return Promise.all(questions.map(answerTo));
}

const heap = (size) => ({ sum: `nim(${size})`, side: 0, games: {} });
const inVersions = setOf([], {
  id: 'week-2',
  title: 'Week 2',
  versions: 3,
  questions: [{ id: 'q', exercise: { kind: 'value' }, subjects: [3, 4, 5].map(heap) }],
});

test('a page has the known answer to every kind of question', async () => {
  const { file, stderr } = exportSets(folder, [setOf()]);
  expect(stderr).toBe('');
  expect(await answersIn(dataIn(file).versions[0])).toEqual(EVERY_KIND.map((row) => row[2]));
});

test('a set is chosen by its title or number, and its versions by their letters', async () => {
  const sets = [setOf(), inVersions];
  const { versions } = dataIn(exportSets(folder, sets, 'week 2', '--versions', 'c, a').file);
  expect(versions.map(({ name }) => name)).toEqual(['A', 'C']);
  expect(await Promise.all(versions.map(answersIn))).toEqual([['3'], ['5']]);
  expect(dataIn(exportSets(folder, sets, '2', '--versions', 'B').file).title).toBe(
    'Week 2, version B',
  );
});

test('the user’s own rules are run, and stay out of the page', async () => {
  const source = `// Private remark
    export const start = 7;
    export const moves = (n) => [n - 1, n - 2].filter((m) => m >= 0);`;
  const game = { game: 'script', rules: { source } };
  const set = setOf([
    [{ game, at: '7' }, { kind: 'value' }],
    [{ game, at: '5' }, { kind: 'move' }],
    [{ sum: 'own(5) + nim(1)', side: 0, games: { own: game } }, { kind: 'value' }],
    [{ tree: game }, { kind: 'value' }],
    [
      {
        game: { game: 'sum', rules: { parts: 'own(2) + 1', own: JSON.stringify({ own: game }) } },
        at: '2 + 1',
      },
      { kind: 'outcome' },
    ],
  ]);
  const { file, stderr } = exportSets(folder, [set]);
  expect(stderr).toBe('');
  const data = dataIn(file);
  const answers = await answersIn(data.versions[0]);
  expect(answers.slice(0, 4)).toEqual(['1', expect.stringContaining('3'), '3', '1']);
  expect(data.versions[0].questions[0].snapshot.options).toEqual(['Move to 5', 'Move to 6']);
  expect(JSON.stringify(data)).not.toContain('Private remark');
});

const unreached = [
  { game: { game: 'nim', rules: { heaps: '2' } }, at: '9,9' },
  { kind: 'outcome' },
];

test.each([
  [[], [], /has no exercise set/],
  [[setOf([])], [], /has no questions/],
  [[setOf(), inVersions], [], /has 2 exercise sets.*\n {2}1 {2}Week 1\n {2}2 {2}Week 2/],
  [[inVersions], ['Week 9'], /no set called .Week 9/],
  [[inVersions], ['--versions', 'D'], /no version .D.\. It has A, B and C/],
  [[setOf([EVERY_KIND[6], unreached])], [], /Question 2 cannot be worked out/],
])('refusal %#, which leaves the last page as it was', (sets, args, message) => {
  fs.writeFileSync(`${folder}/set.html`, 'earlier');
  const { file, status, stderr } = exportSets(folder, sets, ...args);
  expect(stderr).toMatch(message);
  expect(status).toBe(2);
  expect(fs.readFileSync(file, 'utf8')).toBe('earlier');
});
