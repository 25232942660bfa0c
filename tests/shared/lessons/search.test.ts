import { expect, test, vi } from 'vitest';
import { exerciseSchema } from '../../../shared/exercise/schema';
import { seededRandom } from '../../../shared/core/random';
import { labelsIn } from '../../../shared/figure/shapes';
import { kindsFor } from '../../../shared/lessons/kinds';
import { describeAnswer, questionOf } from '../../../shared/lessons/marking';
import { listTree } from '../../../shared/lessons/set/search';
import { proposeVersions } from '../../../shared/lessons/versions';
import { workOut } from '../../../shared/lessons/worked';
import { solverFor } from '../../support/lessons';

const TEXTBOOK = JSON.parse('[[4,11,7],[2,9,6],[13,5,1]]');
const TIED = JSON.parse('[[4,4],[4,1],[4,9]]');

const on = (list) => solverFor({ tree: listTree('A tree', JSON.stringify(list)) });
const exercise = (asks, more = {}) => exerciseSchema.parse({ kind: 'search', asks, ...more });
const ask = (list, asks, more) => questionOf(exercise(asks, more), on(list));
const cutting = (count, ...numbers) =>
  Array.from({ length: count }, (_, leaf) => (numbers.includes(leaf + 1) ? 'cut' : '')).join('\n');

test('the leaves that are cut off follow the order and the rule for ties', async () => {
  const answer = async (list, settings) => describeAnswer(await ask(list, 'cuts', { settings }));
  expect(await answer(TEXTBOOK)).toBe('Leaves 5 and 6 from the left, worth 9 and 6');
  expect(await answer(TEXTBOOK, { order: 'best' })).toMatch(/^Leaves 5, 6, 8 and 9 from/);
  expect(await answer(TIED)).toBe('Leaves 4 and 6 from the left, worth 1 and 9');
  expect(await answer(TIED, { cutsOnTies: false })).toBe('None');
});

test('of several slips, the one that the search comes to first is told', async () => {
  const { mark } = await ask(TEXTBOOK, 'cuts');
  expect((await mark(cutting(9, 5, 9))).reason).toMatch(/step 9 .* You read leaf 6 .* At C, α = 4/);
  expect((await mark(cutting(9, 3, 9))).reason).toMatch(/step 5 .* leaf 3 .* α = −∞ and β = 4/);
  // The root comes first in the answer, but last in the search.
  const values = await ask(TEXTBOOK, 'values');
  expect((await values.mark('9\n4\n9\n1')).reason).toMatch(/9 at C, where MIN takes the least/);
});

test('α and β are read as people type them, and a slip is placed at its step', async () => {
  const { mark, answer } = await ask(TEXTBOOK, 'window', { node: 9 });
  expect(answer).toBe('4\n+∞\n4\n1');
  for (const infinity of ['inf', '+Inf', '∞', ' infinity ', 'oo'])
    expect((await mark(`4.0\n${infinity}\n+4\n2/2`)).right).toBe(true);
  expect((await mark('-inf\ninf\n4\n1')).reason).toMatch(/on arriving.*Go down to D/);
  expect((await mark('4\ninf\n4\n5')).reason).toMatch(/β = 5 on leaving.*Read the leaf 1\./);
  expect(await mark('4\nlots\n4\n1')).toEqual({
    right: false,
    entry: 1,
    reason: expect.stringContaining('β on arriving is “lots”'),
  });
});

/** Whether each leaf is cut off, by the textbook's recursion. */
function naiveCuts(list) {
  const marks = [];
  function search(item, isMax, alpha, beta) {
    if (!Array.isArray(item)) return (marks.push(''), item);
    for (const child of item) {
      if (alpha >= beta) marks.push(...[child].flat(Infinity).map(() => 'cut'));
      else if (isMax) alpha = Math.max(alpha, search(child, false, alpha, beta));
      else beta = Math.min(beta, search(child, true, alpha, beta));
    }
    return isMax ? alpha : beta;
  }
  search(list, true, -Infinity, Infinity);
  return marks.join('\n');
}

test('on random trees, the cuts are a naive search’s', async () => {
  const random = seededRandom(29);
  const below = (count) => Math.floor(random() * count);
  const grow = (depth) =>
    depth === 0 || (depth < 3 && below(5) === 0)
      ? below(9) - 4
      : Array.from({ length: 1 + below(3) }, () => grow(depth - 1));
  for (let round = 0; round < 40; round++) {
    const list = grow(3);
    expect((await ask(list, 'cuts')).answer).toBe(naiveCuts(list));
  }
});

test.each([exercise('cuts'), exercise('window', { node: 9 })])(
  'every version of $asks has about as many cuts, and can be asked',
  async (asked) => {
    const request = { exercise: asked, count: 6, seed: 1 };
    const versions = await proposeVersions({ tree: {} }, request, on(TEXTBOOK));
    expect(versions).toHaveLength(6);
    for (const version of versions) {
      const { answer } = await questionOf(exercise('cuts'), solverFor(version));
      expect([1, 2, 3, 4]).toContain(answer.match(/cut/g).length);
      const question = await questionOf(asked, solverFor(version));
      expect((await question.mark(question.answer)).right).toBe(true);
    }
  },
);

test('a question that cannot be set says why', async () => {
  const reasons = async (list) =>
    (await kindsFor(on(list), exercise('values')))
      .filter((kind) => kind.exercise.kind === 'search')
      .map(({ whyNot }) => whyNot);
  expect(await reasons([[1], [2]])).toEqual([null, 'Alpha-beta cuts nothing off here.', null]);
  expect(await reasons([Array(37).fill(1)])).toEqual([expect.stringMatching(/up to 36 leaves/)]);
});

test('a tree with chance is asked for its expectimax values, and not for cuts', async () => {
  const solver = solverFor({
    tree: listTree('A tree', '[[1/4: 8, 3/4: [1, 2]], [1/2: 3, 1/2: 4]]'),
  });
  const { prompt, answer, mark } = await questionOf(exercise('values'), solver);
  expect([prompt, answer]).toEqual([
    'Find the expectimax value of every node.',
    '7/2\n11/4\n1\n7/2',
  ]);
  expect((await mark('3.5\n2.75\n1\n3.5')).right).toBe(true);
  expect((await mark('4.5\n4.5\n1\n3.5')).reason).toContain(
    '4.5 at B, where chance weighs 8 and 1',
  );
  const kinds = await kindsFor(solver, exercise('values'));
  const searches = kinds.filter((kind) => kind.exercise.kind === 'search');
  expect(searches.map(({ whyNot }) => whyNot)).toEqual([null, expect.stringContaining('chance')]);
});

test('a depth limit makes leaves of the nodes at that depth', async () => {
  // From a heap of 4, MAX leaves MIN 3, 2, 1 or 0 moves. The last is a win.
  const solver = solverFor({ tree: { game: 'nim', rules: { heaps: [4] }, searchFrom: '' } });
  const settings = { depth: 1, evaluation: 'moves' };
  const values = await questionOf(exercise('values', { settings }), solver);
  expect([values.answer, values.guide]).toEqual(['win', expect.stringContaining('1 move ahead')]);
  expect((await values.mark('3')).reason).toMatch(/MAX takes the greatest of .*−3/);
});

test('the sheet’s tree has no value of a node, and the key’s has', async () => {
  const { figure, keyFigure } = await workOut(exercise('cuts'), on(TEXTBOOK));
  const words = (each) => [...labelsIn(each.layOut(null)[0].shapes)].map(({ content }) => content);
  expect(words(figure).join(' ')).not.toMatch(/[≤≥αβ]/);
  expect(words(keyFigure).join(' ')).toContain('≤ 2');
});

test('the sheet has blanks for α and β, and the key rings the same node', async () => {
  const solver = on(TEXTBOOK);
  const asked = vi.spyOn(solver, 'ask');
  const { rules, blanks, figure, keyFigure } = await workOut(
    exercise('window', { node: 5 }),
    solver,
  );
  expect(rules).toBe('');
  expect(blanks).toEqual(['α on arriving', 'β on arriving', 'α on leaving', 'β on leaving']);
  const key = asked.mock.calls.findLastIndex(([method]) => method === 'treeDrawing');
  const { slice } = await asked.mock.results[key].value;
  expect(slice.nodes.filter(({ isAsked }) => isAsked).map(({ id }) => id)).toEqual([5]);
  expect(slice.nodes.filter(({ lit }) => lit)).toEqual([]);
  const legendOf = ({ legend }) => legend[0].entries.map(({ text }) => text).join();
  expect(legendOf(figure)).toBe('MAX,MIN,asked about');
  expect(legendOf(keyFigure)).toBe('MAX,MIN,chosen,× cut off,asked about');
});
