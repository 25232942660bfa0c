import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { familyLoader, load } from '../../electron/worker/load';
import { noProgress } from '../../shared/core/progress';
import { gesturesBetween } from '../../shared/games/own/gestures';
import { TEMPLATES } from '../../shared/games/own/templates';
import { cellPart } from '../../shared/figure/pictures/picture';
import { solveFamily } from '../../shared/graph/service/family';
import {
  observedPeriod,
  periodsOf,
  periodWords,
  sequenceTitle,
  stopWords,
} from '../../shared/graph/views/table/family';
import { ROOT } from '../support/files';
import { opened, solved } from '../support/own';
import { GRUNDY_IN_WHOLE } from '../support/whole-heaps';

const template = (wanted) => TEMPLATES.find(({ name }) => name === wanted).rules.source;
const script = (source, rules = {}) => ({ game: 'script', rules: { source, ...rules } });
const run = async (source, rules, from) =>
  opened(await load({ ...script(source, rules), from }, noProgress));
const family = (source, last, rules) =>
  solveFamily(
    { progress: noProgress, loadFamily: familyLoader(noProgress) },
    { choice: script(source, rules), last, seconds: 60 },
  );
const placesOf = (all, wanted) => all.flatMap((each, place) => (each === wanted ? place : []));

const SUBTRACT = `export const options = { heap: 5, take: [1, 2] };
export const start = ({ heap }) => heap;
export const moves = (n, { take }) => take.map((k) => n - k).filter((m) => m >= 0);`;

describe('options', () => {
  test('reach start and moves, and are told in the rules’ words', async () => {
    const { overview } = await run(template('family'), { heap: 199, most: 4 });
    expect(overview).toMatchObject({ positions: 200, start: { position: '199', grundy: 4 } });
    expect(overview.words).toContain('With heap 199 and most 4.');
    expect(overview.options.map(({ name }) => name)).toEqual(
      expect.arrayContaining(['heap', 'most', 'misere', 'moveLimit']),
    );
  });

  test.each([
    ['most: 1.5', /line 3.*gives most the value “1.5”/],
    ['misere: true', /line 3.*cannot have “misere”/],
    ['most: null', /line 3.*gives most the value “null”/],
  ])('%s is refused at its line', async (entry, message) => {
    const source = `export const options = {\n  heap: 5,\n  ${entry},\n};
export const start = (o) => o.heap;\nexport const moves = () => [];`;
    await expect(run(source)).rejects.toThrow(new RegExp(message, 'i'));
  });

  test.each([
    [{ heap: -1 }, /heap/i],
    [{ heaps: 3 }, /no option “heaps”/],
    [{ take: '1 or 2' }, /must be whole numbers/],
  ])('the value %o is refused', async (rules, message) => {
    await expect(run(SUBTRACT, rules)).rejects.toThrow(message);
  });
});

describe('families', () => {
  test('any subtraction game agrees with the definition, in both kinds of play', async () => {
    const takes = fc.uniqueArray(fc.integer({ min: 1, max: 9 }), { minLength: 1, maxLength: 4 });
    await fc.assert(
      fc.asyncProperty(takes, async (take) => {
        const values = [];
        const misere = [];
        for (let heap = 0; heap <= 50; heap++) {
          const next = take.map((k) => heap - k).filter((left) => left >= 0);
          let least = 0;
          while (next.some((left) => values[left] === least)) least++;
          values.push(least);
          const isWon = next.length === 0 || next.some((left) => misere[left] === 'loss');
          misere.push(isWon ? 'win' : 'loss');
        }
        expect((await family(SUBTRACT, 50, { take: take.join() })).values).toEqual(values);
        expect(await family(SUBTRACT, 50, { take: take.join(), misere: true })).toMatchObject({
          outcomes: misere,
          values: null,
        });
      }),
      { numRuns: 12 },
    );
  });

  test('a period is found with its start, and called observed', async () => {
    expect(periodWords(await family(SUBTRACT, 60, { take: '2,4,7' }))).toBe(
      'The values repeat with period 3 from 8. That is observed up to 60, and not proved.',
    );
    expect(observedPeriod([0, 1, 2, 3, 4, 5, 0, 0, 0])).toBeNull();
  });

  test('moves that go up, and loops, are followed', async () => {
    const { outcomes, values } = await family(template('dial'), 15);
    expect(values).toBeNull();
    for (const number of [0, 1, 5, 8, 10])
      expect(outcomes[number]).toBe(
        (await run(template('dial'), {}, `${number}`)).overview.start.outcome,
      );
  });

  test('Wythoff’s pairs are the lost cells of its table, beyond the start’s reach', async () => {
    const source = `export const start = { a: 1, b: 1 };
export function* moves({ a, b }) {
  for (let k = 1; k <= Math.max(a, b); k++) {
    if (k <= a) yield { a: a - k, b };
    if (k <= b) yield { a, b: b - k };
    if (k <= a && k <= b) yield { b: b - k, a: a - k };
  }
}`;
    const lost = placesOf((await family(source, 13)).outcomes, 'loss');
    const pairs = lost.map((cell) => [Math.floor(cell / 14), cell % 14]).filter(([a, b]) => a <= b);
    expect(pairs.join(' ')).toBe('0,0 1,2 3,5 4,7 6,10 8,13');
    await expect(family(source, 501)).rejects.toThrow('up to 500');
  });

  test('Grundy’s game by heaps has its known lost heaps, and agrees with whole positions', async () => {
    const { values } = await family(template('grundy'), 300);
    expect(placesOf(values, 0).join(' ')).toBe(
      '0 1 2 4 7 10 20 23 26 50 53 270 273 276 282 285 288',
    );
    for (const heap of [9, 13])
      expect((await run(template('grundy'), {}, `${heap}`)).overview.start.grundy).toBe(
        values[heap],
      );
  });

  test('the manual’s families give what their comments say', async () => {
    const manual = fs.readFileSync(path.join(ROOT, 'docs/own-games.md'), 'utf8');
    const examples = [...manual.matchAll(/\/\/ plyscope family: (.*)\n([^`]*)/g)];
    expect(examples).toHaveLength(2);
    for (const [, said, source] of examples) {
      const sequence = await family(source, 60);
      const period = periodsOf(sequence).values;
      const words = period ? `period ${period.length} from ${period.from}` : 'no period';
      expect(said).toBe(`${sequence.values.slice(0, 14).join(' ')}, ${words}`);
    }
  });
});

describe('a family that grows', () => {
  const NIM = `export const start = [3, 4];
export function* moves([a, b]) {
  for (let i = 0; i < a; i++) yield [i, b];
  for (let i = 0; i < b; i++) yield [a, i];
}`;
  const asker = (source, rules) => {
    const resources = { progress: noProgress, loadFamily: familyLoader(noProgress) };
    return (request) => solveFamily(resources, { choice: script(source, rules), ...request });
  };
  const table = (last, cell) =>
    Array.from({ length: (last + 1) ** 2 }, (_, i) =>
      cell(Math.floor(i / (last + 1)), i % (last + 1)),
    );

  test('Nim pauses, goes on and runs out of time with Bouton’s values, and less is then at hand', async () => {
    const ask = asker(NIM);
    const answers = [];
    do answers.push(await ask({ last: 500, seconds: 1, round: answers.length }));
    while (answers.at(-1).stop === 'pause');
    expect(answers.at(-1).stop).toBe('time');
    answers.push(await ask({ last: 5, seconds: 1 }));
    expect(answers.at(-1)).toMatchObject({ last: 5, stop: null });
    for (const { last, values } of answers) expect(values).toEqual(table(last, (a, b) => a ^ b));
  });

  test('after less was asked for, the first pause shows all that was found before', async () => {
    const ask = asker(`export const start = 2;
export function moves(n) {
  const until = Date.now() + (n > 1000 ? 20 : 0);
  while (Date.now() < until);
  return n === 9 ? Array.from({ length: 200 }, (_, i) => 1001 + i) : n > 0 && n < 9 ? [n - 1] : [];
}`);
    await ask({ last: 8, seconds: 1 });
    await ask({ last: 3, seconds: 1 });
    expect(await ask({ last: 9, seconds: 2, round: 0 })).toMatchObject({ last: 8, stop: 'pause' });
  });

  test('a graph that is cut short by time has only true outcomes', async () => {
    const { last, stop, outcomes } = await asker(NIM, { misere: true })({ last: 500, seconds: 1 });
    expect(stop).toBe('time');
    const isLost = (a, b) => (Math.max(a, b) > 1 ? a === b : a !== b);
    expect(outcomes).toEqual(table(last, (a, b) => (isLost(a, b) ? 'loss' : 'win')));
  });

  test('it ends before the first member that passes a limit on size', async () => {
    const source = `export const start = 2;
export const moves = (n) => (n === 4 ? ['x'.repeat(3000)] : n > 0 ? [n - 1] : []);`;
    const short = await family(source, 9);
    expect(short).toMatchObject({ last: 3, stop: 'size', values: [0, 1, 0, 1] });
    expect(sequenceTitle(short)).toBe('Every position from 0 to 3, whatever the start.');
  });

  test('Grundy’s game in whole positions has the values that it has by heaps', async () => {
    const [byHeaps, whole] = [
      await family(template('grundy'), 16),
      await family(GRUNDY_IN_WHOLE, 16),
    ];
    expect(whole.values).toEqual(byHeaps.values);
    const said = (solved) => stopWords({ ...solved, stop: 'time' }, { last: 60, seconds: 10 });
    expect(said(whole)).toContain('export “splits”');
    expect(said(byHeaps)).not.toContain('splits');
  });

  test('heaps that split have a misère family too, which is Kayles’s known one', async () => {
    const { outcomes } = await family(template('kayles'), 21, { misere: true });
    const lost = [...outcomes.keys()].filter((heap) => outcomes[heap] === 'loss');
    expect(lost).toEqual([1, 4, 9, 12, 20]);
  });

  test('the template of Kayles has its known period', async () => {
    expect(periodsOf(await family(template('kayles'), 200)).values).toEqual({
      from: 71,
      length: 12,
    });
  });
});

describe('playing on the picture', () => {
  test('the rarer Chopsticks is the built-in game once its switches are off', async () => {
    for (const [preset, rollover] of [
      ['rollover', true],
      ['cutoff', false],
    ])
      expect(solved(await run(template('rare-chopsticks'), { meta: false, rollover }))).toEqual(
        solved(opened({ game: 'chopsticks', preset, rules: {} })),
      );
  });

  test.each([
    ['rare-chopsticks', { cherryBomb: true, selfAdding: true }],
    ['own-hand', {}],
    ['grundy', {}],
    ['family', {}],
    ['kayles', {}],
  ])('every move of %s has a gesture', async (name, rules) => {
    const { game, order } = (await run(template(name), rules)).solution;
    const moves = [...order.all].flatMap((position) => game.moves(position, 0));
    expect(moves.length).toBeGreaterThan(10);
    expect(moves.filter(({ gestures }) => gestures.length === 0)).toEqual([]);
  });

  test('a gesture is at what changed', () => {
    const between = (kind, before, after) =>
      gesturesBetween({ kind, ...before }, { kind, ...after }, 0, false);
    // Taking 2 from both heaps could be mistaken for taking 4 from the larger.
    expect(between('heaps', { heaps: [3, 5] }, { heaps: [1, 3] })).toEqual([
      [cellPart(0, 1)],
      [cellPart(1, 3)],
    ]);
    expect(between('heaps', { heaps: [3, 5] }, { heaps: [3, 2] })).toEqual([[cellPart(1, 2)]]);
    expect(between('marks', { rows: ['X.', '..'] }, { rows: ['O.', '.O'] })).toEqual([
      [cellPart(1, 1)],
    ]);
    expect(between('text', { text: 'a' }, { text: 'b' })).toEqual([]);
  });
});
