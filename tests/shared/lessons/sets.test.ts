import { expect, test } from 'vitest';
import { articlePages } from '../../../shared/document/article-pages';
import { articleHtml } from '../../../shared/document/writers/html';
import { articleLatex } from '../../../shared/document/writers/latex';
import { kindsFor, labelOf } from '../../../shared/lessons/kinds';
import { answerKey, problemSheet } from '../../../shared/lessons/problem-sheet';
import { proposeVersions } from '../../../shared/lessons/versions';
import { workOut } from '../../../shared/lessons/worked';
import { studentsCopy } from '../../../shared/study/exercise-sets';
import { EVERY_KIND, setOf } from '../../support/exercise-sets';
import { temporaryFolder } from '../../support/files';
import { solverFor } from '../../support/lessons';
import { compileLatex, withoutLatex } from '../../support/printing';

const CASES = EVERY_KIND.map(([subject, exercise, answer]) => ({
  name: `${exercise.kind} on ${JSON.stringify(subject).slice(0, 40)}`,
  subject,
  exercise,
  answer,
}));

async function versionsOf(subject, exercise, seed = 7) {
  return proposeVersions(subject, { exercise, count: 3, seed }, solverFor(subject));
}

async function paper(title, prompt) {
  const questions = [];
  for (const { subject, exercise } of CASES) {
    const worked = await workOut(exercise, solverFor(subject));
    questions.push({ ...worked, text: [], prompt: prompt ?? worked.prompt });
  }
  return { title, instructions: 'Give reasons.', questions };
}

test.each(CASES)('$name is offered, and has its known answer', async (each) => {
  const solver = solverFor(each.subject);
  expect(await kindsFor(solver)).toContainEqual({ exercise: each.exercise, whyNot: null });
  const { answer, reason } = await workOut(each.exercise, solver);
  expect(answer).toBe(each.answer);
  expect(reason).toMatch(/^(?!.*(undefined|null|NaN)).{20,}\.$/);
});

test.each([
  [
    { game: { game: 'nim', rules: { heaps: '2,2' } }, at: 'A 2,2' },
    'move',
    'A has no winning move',
  ],
  [{ game: { game: 'nim', rules: { heaps: '1' } }, at: 'A 1' }, 'move', 'Every move wins'],
  [{ game: { game: 'nim', rules: { heaps: '1' } }, at: 'B 0' }, 'outcome', 'The game is over'],
  [{ sum: 'nim(100000)' }, 'move', 'too many moves'],
  [{ tree: { game: 'chicken', rules: {} } }, 'value', 'no one value'],
  [{ tree: { game: 'chopsticks', rules: {} } }, 'value', 'this one has 749'],
])('a question that makes no sense is refused with the reason: %j', async (subject, kind, why) => {
  const kinds = await kindsFor(solverFor(subject));
  expect(kinds.find(({ exercise }) => exercise.kind === kind).whyNot).toContain(why);
});

test.each(CASES.filter(({ exercise }) => exercise.kind !== 'credible'))(
  '$name has versions that differ, and that can be set',
  async ({ subject, exercise }) => {
    const versions = await versionsOf(subject, exercise);
    expect(new Set([subject, ...versions].map((each) => JSON.stringify(each))).size).toBe(
      versions.length + 1,
    );
    expect(await versionsOf(subject, exercise)).toEqual(versions);
    // A start of Domineering has more moves than any other position, so none is as hard.
    if (subject.game?.game === 'domineering') return;
    const offered = await Promise.all(versions.map((version) => kindsFor(solverFor(version))));
    const labels = offered.flat().flatMap((kind) => (kind.whyNot ? [] : labelOf(kind.exercise)));
    expect(labels).toContain(labelOf(exercise));
  },
);

test('a version of a position has the same mover, and about as deep a win', async () => {
  const subject = { game: { game: 'bricks', rules: { heap: 40 } }, at: 'A 20' };
  const versions = await proposeVersions(
    subject,
    { exercise: { kind: 'move' }, count: 20, seed: 3 },
    solverFor(subject),
  );
  // A heap of 3k + 1 or 3k + 2 is won in 2k + 1 moves, which for 20 is 13.
  expect(versions.map(({ at }) => at).sort()).toEqual(['A 16', 'A 17', 'A 19', 'A 22', 'A 23']);
});

test('a version of a matrix has as many pure equilibria, and a constant sum stays so', async () => {
  for (const [game, pure] of [
    ['chicken', 2],
    ['matching-pennies', 0],
  ]) {
    const versions = await versionsOf({ tree: { game, rules: {} } }, { kind: 'equilibrium' });
    expect(versions).toHaveLength(3);
    for (const version of versions) {
      const solver = solverFor(version);
      const { rows } = await solver.ask('treeEquilibria', {});
      expect(rows.filter((row) => row.pure)).toHaveLength(pure);
      if (pure === 0) expect(solver.tree.constantSum).toBe(true);
    }
  }
});

test.each([
  [{ game: { game: 'wythoff', rules: {} }, at: 'A 7,5' }, /equally from both/, /7,8/],
  [{ game: { game: 'toads', rules: {} }, at: 'Right T.T.FF' }, /Whoever cannot/, /starts|TT\./],
  [{ game: { game: 'chomp', rules: {} }, at: 'A 4,4,4' }, /above and to the right/, /3 by 4/],
  [{ sum: 'kayles(6) + bricks(7,[1,4])' }, /one pin from anywhere; or 2 .*Take 1 or 4/, /0\.77/],
  [
    { sum: 'dawson(6)' },
    /one pin as a whole row; or 2 .* end of a longer row; or 3/,
    /any one part/,
  ],
])('the rules on paper say how to move, and not how the game began: %j', async (on, has, lacks) => {
  const { rules } = await workOut({ kind: 'value' }, solverFor(on));
  expect(rules).toMatch(has);
  expect(rules).not.toMatch(lacks);
});

test('a version of a drawing has other colours, and its vertices stay where they are', async () => {
  const drawing = (colours) =>
    `hackenbush(0-1:${colours[0]}, 1-2:${colours[1]}, 1-3:${colours[2]}, 1@[2,3], 2@[1,5], 3@[4,5])`;
  const versions = await versionsOf({ sum: drawing('LRR') }, { kind: 'value' });
  expect(versions.length).toBeGreaterThan(0);
  for (const { sum } of versions) expect(sum).toMatch(/0-1:R.*1@\[2,3\], 2@\[1,5\], 3@\[4,5\]/);
});

test('a copy for students holds one version', () => {
  const set = setOf(EVERY_KIND.slice(6, 7), { versions: 3 });
  set.questions[0].subjects.push({ sum: 'nim(4)', side: 0, games: {} });
  expect(studentsCopy(set, 1)).toMatchObject({
    title: 'Week 1, version B',
    forStudents: true,
    questions: [{ subjects: [{ sum: 'nim(4)' }] }],
  });
  expect(studentsCopy(set, 2).questions[0].subjects).toEqual([EVERY_KIND[6][0]]);
});

test('the sheet has a figure for each question and no answer, and the key has every answer', async () => {
  const papers = [await paper('Week 1')];
  const sheet = articleHtml(problemSheet(papers));
  const key = articleHtml(answerKey(papers));
  expect(sheet.match(/<figure>/g).length).toBeGreaterThanOrEqual(CASES.length);
  expect(
    sheet
      .replace(/<[^>]*>/g, ' ')
      .match(/Answer:|(wins|loses) in \d|\bis worth|1\/18|Underlined|Heavy/g),
  ).toBeNull();
  for (const { answer } of CASES) expect(key).toContain(`Answer: ${answer}.`);
});

test('each version starts a page', async () => {
  const { questions } = await paper('');
  const papers = ['One', 'Two'].map((title) => ({
    title,
    instructions: '',
    questions: questions.slice(0, 1),
  }));
  expect(articlePages(problemSheet(papers), 'a4')).toHaveLength(2);
});

test.skipIf(withoutLatex)(
  'a sheet and a key compile, with the lecturer’s text as typed',
  async () => {
    const papers = [await paper('100% & more', 'Is {{1|0}|-1} worth $5? \\input')];
    const folder = temporaryFolder();
    for (const write of [problemSheet, answerKey]) {
      const { pages, faults } = compileLatex(folder, 'set', articleLatex(write(papers), 'a4'));
      expect(faults).toEqual([]);
      expect(pages[0].text).toContain('100% & more');
      expect(pages[0].text).toContain('worth $5? \\input');
    }
  },
);

test('no version of a board is another one turned or reflected', async () => {
  const subject = { game: { game: 'in-a-row', rules: {} }, at: 'A .O./.X./...' };
  const merged = { game: 'in-a-row', rules: { symmetry: true } };
  const classOf = ({ at }) => solverFor({ game: merged, at }).game.solved.position;
  for (const seed of [1, 2, 3]) {
    const all = [subject, ...(await versionsOf(subject, { kind: 'move' }, seed))];
    expect(all.length).toBeGreaterThan(1);
    expect(new Set(all.map(classOf)).size).toBe(all.length);
  }
});
