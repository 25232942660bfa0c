import { expect, test } from 'vitest';
import { ambiguityOf } from '../../../shared/core/errors';
import { LESSONS } from '../../../shared/lessons';
import { describeAnswer, questionOf } from '../../../shared/lessons/marking';
import { CUT, ENTRY_BREAK } from '../../../shared/lessons/search-questions';
import { examinerOf } from '../../../shared/lessons/snapshot';
import { takeSnapshot } from '../../../shared/lessons/take-snapshot';
import { EVERY_KIND } from '../../support/exercise-sets';
import { solverFor } from '../../support/lessons';

const TYPED = [
  '0',
  '1',
  '2',
  '-3/4',
  '0.75',
  '*',
  '*2',
  '^',
  '{1|0}',
  '{0|1}',
  '1 1/2',
  '2*3',
  '3+-1',
];
const UNREADABLE = ['', 'x', '{', '1/3', 'nim(3)', '9'.repeat(500)];

/** Every move and every choice; for a search, the right answer with each entry spoilt in turn. */
function answersTo({ form, answer }, { moves }) {
  if (form === 'move') return moves.map((move) => move.answer);
  if (form.choices) return Object.keys(form.choices);
  if (form.hint) return [answer, ...TYPED, ...UNREADABLE];
  const right = answer.split(ENTRY_BREAK);
  const spoilt = right.flatMap((_, place) =>
    [CUT, '', '77', 'inf', '-inf'].map((entry) => right.with(place, entry).join(ENTRY_BREAK)),
  );
  return [answer, ...spoilt];
}

async function markOrQuestion(question, answer) {
  try {
    return await question.mark(answer);
  } catch (error) {
    if (!ambiguityOf(error)) throw error;
    return ambiguityOf(error);
  }
}

/** As the page has it, once it has been through JSON. */
const snapshotOf = async (exercise, solver) =>
  JSON.parse(JSON.stringify(await takeSnapshot(exercise, solver)));

const CASES = [
  ...LESSONS.flatMap(({ name, steps }) =>
    steps
      .filter(({ exercise }) => exercise)
      .map(({ title, scene, exercise }) => [`${name}: ${title}`, scene, exercise]),
  ),
  ...EVERY_KIND.map(([scene, exercise], index) => [`${index}: ${exercise.kind}`, scene, exercise]),
];

test.each(CASES)('a snapshot marks as the solver does: %s', async (_, scene, exercise) => {
  const solver = solverFor(scene);
  const snapshot = await snapshotOf(exercise, solver);
  const inApp = await questionOf(exercise, solver);
  const inPage = await questionOf(exercise, examinerOf(snapshot));
  expect({ ...inPage, mark: null }).toEqual({ ...inApp, mark: null });
  expect(describeAnswer(inPage)).toBe(describeAnswer(inApp));
  const verdicts = new Set();
  for (const answer of answersTo(inApp, snapshot)) {
    const mark = await markOrQuestion(inPage, answer);
    expect(mark).toEqual(await markOrQuestion(inApp, answer));
    if (mark.step !== undefined) expect(snapshot.steps[mark.step].nodes).not.toHaveLength(0);
    verdicts.add(mark.right);
  }
  expect([...verdicts]).toEqual(expect.arrayContaining([true, false]));
});

test('a value is right in any form, and one with two meanings is asked about', async () => {
  const exercise = { kind: 'value' };
  const snapshot = await snapshotOf(exercise, solverFor({ sum: 'hackenbush(LR) + 1' }));
  const question = await questionOf(exercise, examinerOf(snapshot));
  for (const answer of ['3/2', '1.5', '{1|2}', '{0,1|2,7}', '2-1/2'])
    expect((await question.mark(answer)).right).toBe(true);
  expect((await question.mark('3/2 + *')).reason).toMatch(/whoever starts wins/);
  expect((await markOrQuestion(question, '3+-1')).readings).toHaveLength(2);
});

test('the moves are offered by name, so that the winning one is not first', async () => {
  const scene = { game: { game: 'nim', rules: { heaps: '12' } } };
  const { moves } = await takeSnapshot({ kind: 'move' }, solverFor(scene));
  const taken = moves.map(({ title }) => Number(/\d+/.exec(title)));
  expect(taken).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
});
