import { describe, expect, test } from 'vitest';
import { GAMES } from '../../../shared/games';
import { graphService } from '../../../shared/graph/service';
import { LESSONS } from '../../../shared/lessons';
import { filledIn } from '../../../shared/lessons/facts';
import { GLOSSARY, markTerms } from '../../../shared/lessons/glossary';
import { questionOf } from '../../../shared/lessons/marking';
import { TOUR } from '../../../shared/lessons/set/tour';
import { solverFor } from '../../support/lessons';
import { opened } from '../../support/own';

/** Marks every answer of a short list, and checks that just the right ones pass, each with a reason. */
async function checkMarking(exercise, solver) {
  const { form, answer: right, mark } = await questionOf(exercise, solver);
  const { moves } = form === 'move' && (await solver.ask('inspect', { at: solver.game.solved }));
  const tried = moves
    ? moves.map(({ to, result }) => [to.position, result === moves[0].result])
    : (form.choices ? Object.keys(form.choices) : [right, '0', '1', '7']).map((each) => [
        each,
        // Chicken has two, with one driver swerving in each.
        exercise.kind === 'equilibrium' ? ['1', '2'].includes(each) : each === right,
      ]);
  expect(new Set(tried.map(([, passes]) => passes)).size).toBe(2);
  for (const [given, passes] of tried)
    expect(await mark(given)).toMatchObject({
      right: passes,
      reason: expect.stringMatching(/^(?!.*(undefined|null|NaN)).{20,}\.$/),
    });
}

async function textOf({ scene, text }) {
  const solver = solverFor(scene);
  return (await Promise.all(text.map((each) => filledIn(each, solver)))).join(' ');
}

const KNOWN = {
  tour: [
    'there are 208',
    'wins from 73 of them, and loses from 35',
    'loses in 25 moves',
    'only 4 moves',
    'forced: 25 moves',
  ],
  base: [
    '749 nodes and 243 different plays',
    'A has 59 certain positions and 20 by choice. B has 62 and 24',
    '5 moves, which span 6 generations: ¹1, ²1, ³2, ¹3, ⁴1',
    '12 moves, and 2 lines',
    'over in 9 moves',
    'the second player wins, in at most 8 moves',
  ],
  expanded: [
    '208 positions. Of those, 193',
    '73 won positions and 35 lost',
    'loses in 7',
    'is 50%',
    'is 17.5%',
    '139 traps, 90',
    'depth is 25, which 5',
    '47 of 663',
  ],
  'n-and-p': ['0, 3, 6 and 9', 'the first player wins, by leaving (4,2,2)'],
  nim: [
    'nim-sum is 20',
    'leaves (13,10,7)',
    'so the second player wins this bar',
    'plays like a heap of 7',
  ],
  wythoff: ['(0,0), (1,2), (3,5), (4,7), (6,10), (8,13) and (9,15)'],
  numbers: [
    'are in P (the second player wins)',
    'each is worth 1/2',
    '3/4 on day 3',
    '{1/4|1} is 1/2, and {−1|5/2} is 0',
  ],
  temperature: [
    'worth {1|−1}',
    'they are 1 and −1',
    'tax of 3/2',
    'both are 5/2',
    'The mean is 9/4, and the temperature 3/4',
  ],
  trees: [
    '15 nodes and 6 ends',
    'A has 4 full strategies',
    'and A has 3.',
    'chance 1/9, but a 1 and a 2 have 2/9',
    '55 nodes',
    '−1/18',
  ],
  equilibria: [
    '1 equilibrium, which pays 1 and 1',
    'Here there are 4.',
    '3 equilibria. The mixed one pays 6/5 and 6/5',
    'That pays 0 and 2',
    'that one, which pays 1 and 1',
  ],
  search: [
    'all 9 leaves, and finds that the root is worth 5',
    'reads 6 leaves of the 9',
    // Knuth and Moore: 3 + 3 − 1.
    'reads 5 leaves here. With the worst first, it reads 9',
    // Only two equal heaps win.
    'picks “4→0”, which loses',
    'picks “4→2”, which wins',
    '300 rounds, it picks “4→2”',
  ],
};

describe.each([TOUR, ...LESSONS].map((lesson) => [lesson.name, lesson]))(
  'the lesson %s',
  (name, { steps }) => {
    test('gives the known answers', async () => {
      const text = (await Promise.all(steps.map(textOf))).join(' ');
      expect(text).not.toMatch(/\{\{|undefined|NaN|null/);
      for (const known of KNOWN[name]) expect(text).toContain(known);
      expect(new Set(steps.map(({ title }) => title)).size).toBe(steps.length);
    });

    test.each(steps.filter(({ exercise }) => exercise).map((step) => [step.title, step]))(
      'marks “%s”',
      (_, { exercise, scene }) => checkMarking(exercise, solverFor(scene)),
    );
  },
);

test('a step scrolls to an explanation that is there', async () => {
  const scenes = LESSONS.flatMap(({ steps }) => steps.map(({ scene }) => scene)).filter(
    ({ section }) => section,
  );
  expect(scenes.length).toBeGreaterThan(0);
  for (const scene of scenes) {
    const { ask, game } = solverFor(scene);
    const explanations = await ask('explain', { at: game.solved, terms: null });
    expect(explanations.map(({ title }) => title)).toContain(scene.section);
  }
});

test('a wrong answer is told what is wrong with it', async () => {
  const reason = async (scene, exercise, given) =>
    (await (await questionOf(exercise, solverFor(scene))).mark(given)).reason;
  const game = (game, rules) => ({ game: { game, rules } });
  expect(await reason(game('nim', { heaps: '2,1' }), { kind: 'move' }, '2,0')).toMatch(
    /loses in 1\. It leaves 2,0, of value 2, where B’s best is “Take/,
  );
  expect(await reason(game('nim', { heaps: '2,1' }), { kind: 'value' }, '*2')).toMatch(
    /leaves 2,0, which is worth 2/,
  );
  expect(await reason(game('hackenbush', { picture: 'LR' }), { kind: 'value' }, '3/4')).toMatch(
    /too high/,
  );
  expect(await reason(game('hackenbush', { picture: 'LR' }), { kind: 'value' }, '2/4')).toMatch(
    /which is 1\/2/,
  );
  expect(
    await reason(
      { tree: { game: 'poker', rules: {} } },
      { kind: 'strategies', player: 0, reduced: true },
      '64',
    ),
  ).toMatch(/number of A’s full strategies/);
});

test.each([
  ...GAMES.map(({ listing }) => [listing.name, {}]),
  ['chopsticks', { players: 3 }],
  ['chopsticks', { transfers: true }],
])('practice draws fresh exercises from %s %j', async (game, rules) => {
  const open = opened({ game, rules });
  const seen = [];
  for (let round = 0; round < 5; round++) {
    const drawn = graphService.queries.exercise(open, { round, luck: 0.37, seen });
    if (!drawn) break;
    expect(seen).not.toContain(drawn.position);
    seen.push(drawn.position);
    await checkMarking(drawn, solverFor({ at: drawn.position }, open));
  }
  expect(seen.length).toBeGreaterThan(2);
});

test('a text links each of its terms once, and keeps its words', () => {
  const text =
    'A trap has a depth, and deep Traps lie in a win region. A mixed strategy is misère.';
  expect(
    markTerms(text)
      .map((run) => run.text)
      .join(''),
  ).toBe(text);
  expect(markTerms(text).flatMap(({ term }) => term?.name ?? [])).toEqual([
    'Trap',
    'Depth',
    'Win region',
    'Mixed strategy',
    'Misère',
  ]);
  expect(GLOSSARY.map(({ name }) => name)).toEqual(GLOSSARY.map(({ name }) => name).sort());
});

test('a rounded decimal is asked for exactly, and any other is wrong', async () => {
  const poker = solverFor({ tree: { game: 'poker', rules: {} } });
  const question = await questionOf({ kind: 'value' }, poker);
  for (const typed of ['-0.0556', '−0.0555', '-.06', '-5.6%'])
    expect(await question.mark(typed), typed).toMatchObject({ right: false, isRounded: true });
  for (const typed of ['0.0556', '-0.0557', '-0.1', '0.00', '-1/17'])
    expect((await question.mark(typed)).reason, typed).toMatch(/too (high|low)/);
  expect((await question.mark('-1/18')).details).toHaveLength(12);
});
