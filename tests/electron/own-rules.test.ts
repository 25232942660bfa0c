import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { grundyAt } from '../../shared/graph/analysis/grundy';
import { TEMPLATES } from '../../shared/games/own/templates';
import { find, inspect } from '../../shared/graph/service/positions';
import { shapesSvg } from '../../shared/figure/svg';
import { drawPicture } from '../../shared/figure/pictures';
import { LIGHT } from '../../shared/figure/palette';
import { ROOT } from '../support/files';
import { fromFile, fromRules, opened, solved } from '../support/own';

const read = (file) => fs.readFileSync(path.join(ROOT, file), 'utf8');
const manual = read('docs/own-games.md') + read('docs/graph-files.md');
const rules = (moves, more = '') =>
  `export const start = 3;\nexport const moves = ${moves};\n${more}`;
const DOWN = '(n) => (n > 0 ? [n - 1] : [])';

test('expanded Chopsticks as rules agrees with the built-in game everywhere', async () => {
  const own = await fromRules(read('tests/fixtures/expanded-chopsticks.js'));
  expect(solved(own)).toEqual(
    solved(opened({ game: 'chopsticks', preset: 'expanded', rules: {} })),
  );
  expect(own.overview).toMatchObject({ positions: 208, moves: 673, cyclic: true });
  expect(find(own.solution, '41|32').line.at(-1).position).toBe('(4,1) (3,2)');
});

test.each([false, true])(
  'Nim as rules agrees with the built-in game, misère %s',
  async (misere) => {
    const own = await fromRules(read('tests/fixtures/nim.js'), undefined, misere);
    const nim = opened({ game: 'nim', rules: { heaps: '3,4,5', misere } });
    expect(solved(own)).toEqual(solved(nim));
    const values = ({ solution }) =>
      new Map(
        Array.from(solution.order.all, (each) => [
          solution.game.format(each),
          grundyAt(solution, each),
        ]),
      );
    expect(values(own)).toEqual(values(nim));
  },
);

test('the templates run, and Grundy’s game has its known values', async () => {
  const games = await Promise.all(TEMPLATES.map(({ rules }) => fromRules(rules.source)));
  expect(games.map(({ overview }) => overview.cyclic)).toEqual([
    false,
    true,
    false,
    true,
    false,
    false,
    true,
    false,
    false,
  ]);
  const values = [];
  for (let heap = 1; heap <= 13; heap++)
    values.push((await fromRules(TEMPLATES[2].rules.source, `[${heap}]`)).overview.start.grundy);
  expect(values).toEqual([0, 0, 1, 0, 2, 1, 0, 2, 1, 0, 2, 1, 3]);
});

describe('the manual', () => {
  const blocks = (language) =>
    [...manual.matchAll(new RegExp('```' + language + '\n([^`]|`(?!``))*', 'g'))].map(([text]) =>
      text.replace(/.*\n/, ''),
    );

  test('its rules give what their first lines say', async () => {
    expect(blocks('js')).toHaveLength(8);
    for (const source of blocks('js')) {
      const { start, positions } = (await fromRules(source)).overview;
      expect(source).toContain(
        `: ${start.outcome}${start.distance === null ? '' : ` in ${start.distance}`}, ${positions} positions\n`,
      );
    }
  });

  test('its list gives what it says', async () => {
    const { start, positions } = (await fromFile('a.csv', blocks('csv')[0])).overview;
    expect(manual).toContain(`That is a ${start.outcome} with ${positions} positions`);
  });

  test('each of its pictures is drawn', async () => {
    const pictures = [...manual.matchAll(/^\| `(\{ kind: '(\w+)'.*\})`/gm)];
    expect(pictures).toHaveLength(11);
    for (const [, picture, kind] of pictures) {
      const { solution } = await fromRules(
        rules(DOWN, `export const picture = () => (${picture});`),
      );
      const shown = inspect(solution, { position: '2', side: 1 }).picture;
      expect(shown.kind).toBe(['marks', 'counters'].includes(kind) ? 'board' : kind);
      for (const scale of ['small', 'large'])
        expect(shapesSvg(drawPicture(shown, scale, LIGHT).shapes)).toMatch(
          /^(?!.*(NaN|undefined|Infinity))<g[^>]*><\w/s,
        );
    }
  });
});

test('key order does not matter, and a number is not its text', async () => {
  const source = `export const start = [];
    export const moves = (p) => (p.length ? [] : [[{ a: 1, b: 2 }], [{ b: 2, a: 1 }], [1], ['1']]);`;
  expect(Object.keys(solved(await fromRules(source)))).toEqual([
    '[]',
    '[{"a":1,"b":2}]',
    '[1]',
    '["1"]',
  ]);
});

test('a node shows the fields that tell long positions apart', async () => {
  const { overview } =
    await fromRules(`export const start = { board: [[0, 0, 0], [0, 0, 0]], stones: 2 };
    export const moves = (p) => (p.stones ? [{ ...structuredClone(p), stones: p.stones - 1 }] : []);`);
  expect(overview.start.label).toBe('stones:2');
});

test('a rule may change the position that it is given', async () => {
  const source = 'export const start = [2]; export const moves = (p) => (p[0]-- > 0 ? [p] : []);';
  expect((await fromRules(source)).overview.positions).toBe(3);
});

test('another start is any JSON, or a label', async () => {
  const labelled = rules(DOWN, 'export const label = (n) => `heap ${n}`;');
  expect((await fromRules(labelled, 'heap 2')).overview.positions).toBe(3);
  expect((await fromRules(labelled, 'B: 9')).overview.start.named).toBe('B: heap 9');
  await expect(fromRules(labelled, 'pile')).rejects.toThrow('There is no position “pile”');
  expect(find((await fromRules(rules(DOWN))).solution, '40').unreached).toBe('40');
});

test('rules see nothing of the machine', async () => {
  const source = `export const start = [typeof process, typeof require, typeof fetch, typeof std, typeof os,
    typeof (() => {}).constructor('return globalThis.process')()].join(' '); export const moves = () => [];`;
  expect((await fromRules(source)).overview.start.position).toBe('undefined '.repeat(6).trim());
});

test.each([
  [
    rules('(n) => { while (n === 2); return [n - 1]; }'),
    2,
    /position 2: moves ran for more than 3 seconds/,
  ],
  [rules('(n) => n === 1 ? n.a.b : [n - 1]'), 2, /position 1: moves stopped with TypeError/],
  [rules('() => { throw "no"; }'), 2, /position 3: moves threw 'no'/],
  [rules('(n) => moves(n)'), 2, /position 3: moves went too deep/],
  [
    rules('(n) => n - 1'),
    2,
    /position 3: moves must return an array of positions, and it returned 2/,
  ],
  [rules('(n) => { n - 1; }'), 2, /it returned nothing/],
  [rules('async () => []'), 2, /it returned a Promise/],
  [rules('(n) => [n.x]'), 2, /gave undefined, which is not JSON/],
  [rules('() => [[0 / 0]]'), 2, /gave NaN/],
  [rules('() => [new Map()]'), 2, /gave a Map/],
  [rules('() => [Math.random()]'), 2, /position 3: moves gave different moves on two calls/],
  [rules('[2]'), 2, /moves must be a function, and it is an array/],
  [rules('(n) => [n - 1'), 2, /syntax error/],
  [
    rules(DOWN, 'export const ending = () => "lose";'),
    3,
    /position 0: ending must return "win", "loss", "draw" or a number/,
  ],
  [rules(DOWN, 'export function label() {}'), 3, /position 3: label must return a text/],
  [
    rules(DOWN, 'export const picture = () => ({ kind: "heaps", heaps: [-1] });'),
    3,
    /position 3: picture .* heaps.0 is wrong/,
  ],
  [
    rules('(s) => ["xxxxxxxxxx" + s]'),
    undefined,
    /more than 2,000 characters.*It may never end.*position "xxx/,
  ],
  [
    rules(DOWN, 'export const Ending = () => "win";'),
    3,
    /Ending is exported, but nothing reads it/,
  ],
  [
    'export const start = [1]; export const moves = (p) => [p, p];',
    1,
    /Copy it before each change/,
  ],
  ['export const start = 1;', undefined, /moves is not exported/],
  ['import fs from "fs";', undefined, /cannot import/],
])('a fault names its cause and its place: %s', async (source, line, message) => {
  const error = await fromRules(source).catch((thrown) => thrown);
  expect(error.message).toMatch(message);
  expect(error.details.line).toBe(line);
});
