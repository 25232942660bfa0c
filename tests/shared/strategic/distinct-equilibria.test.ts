import { expect, test } from 'vitest';
import { strategicService } from '../../../shared/strategic/service';
import { fromText } from '../../support/trees';

const { queries } = strategicService;
const playsIn = (open) =>
  queries.treeEquilibria(open, {}).rows.map(({ plays }) => plays.join(' | '));
const countOf = (items) => new Set(items).size;
const LONG = 'Raise the price of the product by';

test.each([
  ['repeated', '"a" "a" "b"'],
  ['empty', '"" "1" "2"'],
  ['numbered already', '"a" "a" "a #2"'],
  ['long', `"${LONG} one" "${LONG} two" "${LONG} six"`],
  ['invisibly different', '"é" "e\u0301" "é\u200d"'],
])('strategies with %s names are told apart', (_, names) => {
  const open = fromText(`NFG 1 R "" { "A" "B" } { { ${names} } { "x" } } 1 1 1 1 1 1`);
  const [rows] = queries.treeNormalForm(open, { reduced: true }).strategies;
  expect([countOf(playsIn(open)), countOf(rows.map(({ name }) => name))]).toEqual([3, 3]);
});

test('mixes that round alike are given exactly', () => {
  // The row player is indifferent, and “z” is best only in a narrow band round a half.
  const paid = (payoffs) => payoffs.map((each) => `0 ${each}`).join(' ');
  const cells = paid([2, 0, 0, 2, '1.000000000001', '1.000000000001']);
  const open = fromText(`NFG 1 R "" { "A" "B" } { { "u" "d" } { "x" "y" "z" } } ${cells}`);
  const plays = playsIn(open);
  expect([plays.length, countOf(plays)]).toEqual([6, 6]);
  expect(plays).toContain('u 1000000000001/2000000000000, d 999999999999/2000000000000 | z');
});

test('equilibria of a tree that differ only late in a long line are told apart', () => {
  const early = Array.from(
    { length: 8 },
    (_, set) =>
      `p "" 1 ${set + 1} "" { "Stop here and go home" "Carry on with the game" } 0 t "" 0`,
  );
  const last = 'p "" 1 9 "the end" { "red" "blue" } 0 t "" 1 "" { 1 0 } t "" 1';
  const plays = playsIn(fromText(`EFG 2 R "" { "A" "B" } ${early.join(' ')} ${last}`));
  expect(plays).toEqual([
    expect.stringContaining('(the end: red)'),
    expect.stringContaining('(the end: blue)'),
  ]);
});
