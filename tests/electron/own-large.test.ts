import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withRules } from '../../electron/sandbox/beginning';
import { Expander } from '../../electron/sandbox/expander';
import { jsonItems } from '../../electron/sandbox/json-items';
import { Scout } from '../../electron/sandbox/scout';
import { runRules } from '../../electron/sandbox/script';
import { noProgress } from '../../shared/core/progress';
import { ROOT } from '../support/files';

const HELPERS = { file: path.join(ROOT, 'dist/node/rules-helper.cjs'), count: 1 };
const script = (source) => ({ source, given: {}, read: '' });
const rules = (start, moves) =>
  script(`export const start = ${start};\nexport const moves = ${moves};`);

test('a list’s items are cut as JSON has them', () => {
  const tricky = fc.string({ unit: fc.constantFrom(...'"\\,[]{} a\t') });
  fc.assert(
    fc.property(fc.array(fc.oneof(fc.jsonValue(), tricky, fc.array(tricky))), (items) => {
      expect(jsonItems(JSON.stringify(items))).toEqual(items.map((each) => JSON.stringify(each)));
    }),
  );
});

/** The lines of the numbers from 0, taken slowly until a helper has given some, or `most` are done. */
function expandWithHelp(given, most) {
  return withRules(given, async (sandbox) => {
    const expander = new Expander(
      sandbox,
      Array.from({ length: most }, (_, n) => `${n}`),
    );
    const lines = [];
    while (lines.length < 500) lines.push(...expander.next());
    expander.startHelpers(given, HELPERS);
    try {
      while (lines.length < most && expander.helped < 1000) {
        lines.push(...expander.next());
        await setTimeout(25);
      }
    } finally {
      expander.stopHelpers();
    }
    return { lines, helped: expander.helped };
  });
}

test('a helper’s lines come in their turn', async () => {
  const { lines, helped } = await expandWithHelp(rules(0, '(n) => [n + 1, 2 * n]'), 150_000);
  expect(helped).toBeGreaterThanOrEqual(1000);
  expect(lines).toEqual(lines.map((_, n) => `[${n + 1},${2 * n}]\t`));
});

test('rules that remember what they have met get no helper', async () => {
  const moves = '((met) => (n) => [met.add(n).size])(new Set())';
  const { lines, helped } = await expandWithHelp(rules(0, moves), 20_000);
  expect(helped).toBe(0);
  expect(lines).toEqual(lines.map((_, n) => `[${n + 1}]\t`));
});

test('play without end is refused, and a deep game that ends is whole', async () => {
  const endless = runRules(
    rules(0, '(n) => (n > 0 ? [n - 1, n + 1] : [1])'),
    undefined,
    noProgress,
  );
  await expect(endless).rejects.toThrow(/more than 1,200,000 positions.*may never end/);
  const ring = await runRules(rules(0, '(n) => [(n + 1) % 30000]'), undefined, noProgress);
  expect(ring.keys).toHaveLength(30_000);
});

// The fault is at one position, past those that are checked most closely.
test.each([
  ['[[n + 1, null]]', '[[n + 1, NaN]]', /position \[10101,null\]: moves gave NaN/],
  ['[[n + 1]]', '[[n + 1, undefined]]', /position \[10101\]: moves gave undefined/],
  ['[[n + 1]]', '[[n + 1, { a: new Set() }]]', /moves gave a Set/],
])('among many moves like %s, %s is refused', async (usual, odd, message) => {
  const moves = `([n]) => (n < 10101 ? ${usual} : n === 10101 ? ${odd} : [])`;
  await expect(runRules(rules('[0]', moves), undefined, noProgress)).rejects.toThrow(message);
});

test('play without end is refused where positions are objects', async () => {
  const moves = '({ a, b }) => [{ a, b }, { b: b + 1, a }, { a: a + 1, b }]';
  await expect(runRules(rules('{ a: 0, b: 0 }', moves), undefined, noProgress)).rejects.toThrow(
    /more than 1,200,000 positions.*"b":1\d{6}/,
  );
});

test.each([
  [
    'a circle whose keys change their order',
    '{ a: 0, b: 0 }',
    '({ a, b }) => [{ b, a: (a + 1) % 5000 }]',
  ],
  ['a circle of prime length, after a long way in', '0', '(n) => [n < 50020 ? n + 1 : 10]'],
  ['a fault', '0', '(n) => (n < 900 ? [n + 1] : n.x.y)'],
  ['numbers past any size', '1', '(n) => [2 * n]'],
  [
    'rules that end only because positions are copied',
    '{ n: 0 }',
    '(p) => [{ n: "gone" in p ? p.n + 1 : Math.min(p.n + 1, 100), gone: undefined }]',
  ],
])('a scout concludes nothing from %s', (_, start, moves) =>
  withRules(rules(start, moves), (sandbox, beginning) => {
    const scout = new Scout(sandbox, JSON.stringify(beginning.start));
    for (let turn = 0; turn < 2000 && !scout.isLost; turn++) scout.advance();
    expect(scout.isLost).toBe(true);
  }),
);
