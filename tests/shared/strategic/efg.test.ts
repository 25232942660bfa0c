import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { treeJson } from '../../../electron/cli/tree-json';
import { decodeText } from '../../../electron/storage/text';
import { USUAL_LOOK } from '../../../shared/document/look';
import { writeEfg } from '../../../shared/strategic/formats/efg-writer';
import { strategicService } from '../../../shared/strategic/service';
import { exportTree } from '../../../shared/strategic/service/exports';
import { sliceOf } from '../../../shared/strategic/service/slice';
import { solutionReport } from '../../../shared/strategic/service/solution';
import { naturalSvg } from '../../support/svg';
import { anyEfg, fromText } from '../../support/trees';
import { reportOn } from '../../support/values';

const written = (text) => [...writeEfg(fromText(text).tree)].join('');
const TREE = { view: 'tree', look: USUAL_LOOK, steps: false };
const drawn = async (open) => naturalSvg((await strategicService.figures(open, TREE))[0]);

const EVERY_FORM = `EFG 2 D "Café \\"Noir\\"" { "Zoë" "" }
"Two
lines"
c "deal" 7 "" { "low" .25 "high" 75e-2 "never" 0 } 1 "ante" { -1, 1, }
p "" 1 3 "guess" { "" "" } 0
  t "" 2 "win" { 123456789012345678901234567890 -123456789012345678901234567890 }
  t "" 0
p "" 1 3 0
  t "" 1
  p "" 2 3 { "only" } 2 "win" { 123456789012345678901234567890, -123456789012345678901234567890 }
    t "" 1
p "" 1 3 "guess" { "" "" } 0 t "" 0 t "" 0`;

test('a file with every form reads exactly, and survives being written', () => {
  const open = fromText(EVERY_FORM);
  expect(open.overview).toMatchObject({
    title: 'Café "Noir"',
    players: ['Zoë', 'Player 2'],
    nodes: 11,
    informationSets: [1, 1],
  });
  // The second guess gets −1 a quarter of the time, and otherwise the win less 2.
  expect(treeJson(open).value).toBe(`${123456789012345678901234567890n * 3n - 7n}/4`);
  expect(treeJson(fromText(written(EVERY_FORM)))).toEqual(treeJson(open));
  fc.assert(
    fc.property(anyEfg(), (text) => void expect(written(written(text))).toBe(written(text))),
  );
});

test.each([
  ['a byte-order mark and CRLF', Buffer.from(`\ufeff${EVERY_FORM.replaceAll('\n', '\r\n')}`)],
  ['UTF-16', Buffer.from(`\ufeff${EVERY_FORM}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(EVERY_FORM, 'utf16le').swap16()],
  ['Latin-1', Buffer.from(EVERY_FORM, 'latin1')],
  ['tabs and blank lines', Buffer.from(`\n${EVERY_FORM.replaceAll(' } ', '}\t\n\n')}\n\n`)],
])('saved with %s, it reads the same', (_, bytes) =>
  expect(written(decodeText(bytes))).toBe(written(EVERY_FORM)),
);

const HEAD = 'EFG 2 R "" { "A" "B" }\n';

test.each([
  ['', /line 1, column 1: the file is cut short/],
  ['XFG 1 R', /line 1, column 1: “EFG”/],
  [
    `${HEAD}p "" 1 1 "" { "a" "b" } 0\nt "" 0\n`,
    /line 3, column 7: the file is cut short where a node/,
  ],
  [`${HEAD}p "" 1 1 "" { "a" "b`, /line 2, column 19: .*no closing quote/],
  [`${HEAD}p "" 2 4 0`, /line 2, column 8: set 4 of B has not been described/],
  [`${HEAD}c "" 1 "" { "a" 1/3 "b" 0.333 } 0`, /line 2, column 6: .*sum to 1999\/3000/],
  [`${HEAD}c "" 1 "" { "a" 2 "b" -1 } 0`, 'negative probability'],
  [
    `${HEAD}t "" 1 "" { 1 2 3 }`,
    /line 2, column 6: outcome 1 has 3 payoffs, but the game has 2 players/,
  ],
  [`${HEAD}t "" 1`, 'outcome 1 has not been described'],
  [`${HEAD}t "" 1 "" { 1 x }`, /column 15: “x” is not a number/],
  [`${HEAD}t "" 1 "" { 1 1e9999 }`, 'more than 1,200 digits'],
  [`${HEAD}p "" 3 1 "" { "a" } 0`, 'there is no player 3'],
  [
    `${HEAD}p "" 1 1 "" { "a" } 0 p "" 1 1 "" { "a" "b" } 0`,
    'has 2 actions here, and had 1 before',
  ],
  [`${HEAD}t "" 0\nt "" 0`, /line 3, column 1: the tree is complete/],
])('fault %# is placed and named', (text, fault) => expect(() => fromText(text)).toThrow(fault));

test('a tree 50,000 moves deep is read, counted, solved, drawn and written', () => {
  const turns = Array.from(
    { length: 50_000 },
    (_, i) => `p "" ${(i % 2) + 1} ${i + 1} "" { "stop" "on" } 0 t "" 1 "" { 0 0 }`,
  );
  const open = fromText(`${HEAD}${turns.join('\n')} t "" 2 "" { 1 -1 }`);
  expect(treeJson(open)).toMatchObject({
    nodes: 100_001,
    value: '0',
    reducedStrategies: ['25001', '25001'],
    strategies: Array(2).fill(String(2n ** 25_000n)),
  });
  const folds = { root: 99_990, levels: null, opened: [], closed: [] };
  expect(
    sliceOf(open, {
      folds,
      overlay: { kind: 'count', player: 0, step: 9 },
      answers: true,
      chosen: 0,
    }).nodes,
  ).toHaveLength(11);
  expect([...writeEfg(open.tree)]).toHaveLength(100_002);
});

test('fractions that grow without end are refused, and the tree is still counted', () => {
  const open = fromText(
    `${HEAD}${'c "" 1 "" { "a" 1/3 "b" 2/3 } 0 t "" 0\n'.repeat(5000)} t "" 1 "" { 1 -1 }`,
  );
  expect(solutionReport(open).paragraphs[0]).toMatch('more than 1,200 digits');
  expect(open.overview.nodes).toBe(10_001);
});

test('labels stay text in every format', async () => {
  const open = fromText(
    'EFG 2 R "<b>&" { "=1+1" } p "<i>" 1 1 "" { "a\\" -> <x>" "@b" } 0 t "" 0 t "" 0',
  );
  const as = (format, table) => [...exportTree(open, { format, table })].join('');
  for (const text of [await drawn(open), as('graphml')]) expect(text).not.toMatch(/<[bix]>/);
  expect(as('dot')).toContain('"a\\" -> <x> 1"');
  expect(as('csv', 'moves')).toContain("'@b");
});

function answersOrRefuses(work) {
  try {
    work();
    return true;
  } catch (error) {
    if (['bad-input', 'too-large', 'ambiguous'].includes(error.code)) return false;
    throw error;
  }
}

function damaged(sound, pieces) {
  const change = fc.tuple(fc.nat(), fc.nat(4), fc.constantFrom('', ...pieces));
  return fc
    .tuple(sound, fc.array(change, { minLength: 1, maxLength: 3 }))
    .map(([text, changes]) =>
      changes.reduce(
        (now, [at, length, piece]) =>
          now.slice(0, at % (now.length + 1)) + piece + now.slice((at % (now.length + 1)) + length),
        text,
      ),
    );
}

test('a damaged file gets an answer or a clear error', () => {
  const results = new Set();
  const files = damaged(fc.oneof(anyEfg(), fc.constant(EVERY_FORM)), [
    ...'"{}\\,/-.0129e pct\n\0é',
    '99999999999999999999',
    '1/0',
  ]);
  fc.assert(
    fc.property(
      files,
      (text) => void results.add(answersOrRefuses(() => solutionReport(fromText(text)))),
    ),
    { numRuns: 3000 },
  );
  expect(results.size).toBe(2);
});

test('a damaged expression gets an answer or a clear error', () => {
  const results = new Set();
  const sound = fc.constantFrom(
    '{0,*|1/2^} - 3/4 + ±(1+*2)',
    'nim(3,4) + bricks(7,[1,3]) - chomp([2,1])',
    'hackenbush(0-1:L,1-2:G,2-0:R,1@[0,1])',
    'domineering(oo/ox) + cutcake(2x3) + octal(0.77,5)',
  );
  const expressions = damaged(sound, [...'{}|,()[]*^v+-/.:@±↑½²0 xL', '||']);
  fc.assert(
    fc.property(expressions, (text) => void results.add(answersOrRefuses(() => reportOn(text)))),
    { numRuns: 3000 },
  );
  expect(results.size).toBe(2);
});

// Gambit's own files are under another licence, and so are not kept here.
const corpus = process.env.PLYSCOPE_EFG;
const expected = corpus
  ? JSON.parse(fs.readFileSync(path.join(corpus, 'expected.json'), 'utf8'))
  : {};

test.runIf(corpus).each(Object.keys(expected))(
  '%s matches, and again when it has been written',
  async (file) => {
    const text = decodeText(fs.readFileSync(path.join(corpus, file)));
    expect([text, written(text)].map((each) => treeJson(fromText(each)))).toEqual([
      expected[file],
      expected[file],
    ]);
    expect(await drawn(fromText(text))).not.toContain('NaN');
  },
);
