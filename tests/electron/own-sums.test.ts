import { expect, test } from 'vitest';
import { load } from '../../electron/worker/load';
import { noProgress } from '../../shared/core/progress';
import { AS_STORED } from '../../shared/core/reading';
import { TEMPLATES } from '../../shared/games/own/templates';
import { withRead } from '../../shared/graph/model/move-graph';
import { openValues } from '../../shared/values/service/open';
import { partsOf, sumReport } from '../../shared/values/service/sums';
import { opened, RESOURCES } from '../support/own';
import { GRUNDY_IN_WHOLE } from '../support/whole-heaps';

const script = (source, rules = {}) => ({ game: 'script', rules: { source, ...rules } });
const template = (wanted, rules) =>
  script(TEMPLATES.find(({ name }) => name === wanted).rules.source, rules);

/** Whether two expressions have the same value, and the first one's first part. */
async function compare(own, expression, other = '0') {
  const { algebra, graphs } = await openValues(
    { games: { own }, expressions: [expression, other] },
    RESOURCES,
  );
  const [[part], [rival]] = [expression, other].map((each) => partsOf(each, algebra, graphs));
  return { part, isEqual: part.value() === rival.value() };
}

test.each([
  ['own(25)', '*', template('family')],
  ['own(29)', '*5', template('family', { most: 5 })],
  ['own(13)', '*3', script(GRUNDY_IN_WHOLE)],
  ['own(13+5)', '*', template('grundy')],
  ['own(270)', '0', template('grundy')],
  ['own(.x...)', 'own(...x.)', template('snort', { squares: 2 })],
])('%s, which the start does not reach, is %s', async (expression, value, own) => {
  expect((await compare(own, expression, value)).isEqual).toBe(true);
});

const SHIFTED = `export const start = 2, label = (n) => n + 3;
export const moves = (n) => Array.from({ length: n }, (_, k) => k);`;
const CAPITALS = `export const start = { myRow: 'X(' };
export const moves = ({ myRow }) => Array.from(myRow, (_, k) => ({ myRow: myRow.slice(0, k) }));`;

test.each([
  ['own(7)', script(SHIFTED), 7],
  ['own({"myRow":"XoXo\\u0028X"})', script(CAPITALS), 6],
  ['own(13)', template('grundy'), 6],
])('every move from %s reads back as itself', async (expression, own, count) => {
  const { part } = await compare(own, expression);
  const moves = part.moves(0, 99);
  expect(moves).toHaveLength(count);
  for (const { to } of moves) {
    const { part: again } = await compare(own, to.text());
    expect(again.moves(0, 99)).toHaveLength(to.moves(0, 99).length);
  }
});

test('such a sum has a graph, which agrees with its value', async () => {
  for (const [name, parts] of [
    ['family', 'own(25) + nim(3)'],
    ['grundy', 'own(13) + nim(1)'],
  ]) {
    const sum = { game: 'sum', rules: { parts, own: JSON.stringify({ own: template(name) }) } };
    expect(opened(await load(sum, noProgress)).overview.start.grundy).toBe(2);
  }
});

test('a part from an older study keeps its value, and says so', async () => {
  const own = withRead(script(`${SHIFTED} export const misere = true;`), AS_STORED);
  const question = { games: { own }, expression: 'own()' };
  const { value, warnings } = sumReport(question, await openValues(question, RESOURCES));
  expect(value.shown).toMatch(/^[*∗]2$/);
  expect(warnings).toEqual([{ message: expect.stringMatching(/^own: .*would be misère play/) }]);
});

test.each([
  ['own(1,2)', template('family'), 'has no such position'],
  ['own(.z.)', template('snort'), 'has no such position'],
  ['own()', template('family', { misere: true }), 'in misère play'],
  ['own()', template('family', { moveLimit: 3 }), 'with a limit on moves'],
  ['own()', script(`${SHIFTED} export const misere = true;`), 'in misère play'],
])('%s is refused', async (expression, own, message) => {
  await expect(compare(own, expression)).rejects.toThrow(message);
});
