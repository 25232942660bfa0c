import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compactTable, reportOf, sectionBlock } from '../../../shared/document/article';
import { articlePages } from '../../../shared/document/article-pages';
import { captionFor, referring } from '../../../shared/document/outline';
import { pageGraphic, placePieces } from '../../../shared/document/pagination';
import { withoutColumn } from '../../../shared/document/table';
import { blank } from '../../../shared/figure/graphics';
import { labelsIn } from '../../../shared/figure/shapes';

const PAGE = 100;
const line = (name, more = {}) => ({ ...blank(8), gap: 2, name, ...more });
const heading = (name) => line(name, { keepWithNext: true, isHeading: true });
const figure = (name, height, more = {}) => line(name, { height, floats: true, ...more });
const lines = (count) => Array.from({ length: count }, () => line('text'));
const namesOn = (pages) => pages.map((page) => page.map(({ piece }) => piece.name));

test('every piece is placed once and in its order, within its page, and no heading ends a page', () => {
  const part = fc.tuple(fc.boolean(), fc.option(fc.integer({ min: 10, max: 85 }), { freq: 2 }));
  const property = fc.property(fc.array(part, { maxLength: 40 }), (parts) => {
    const pieces = parts.flatMap(([isHeaded, height], index) => [
      ...(isHeaded ? [heading(`heading ${index}`)] : []),
      ...(isHeaded && height ? [line(`lead ${index}`, { keepWithNext: true })] : []),
      height ? figure(`figure ${index}`, height) : line(`text ${index}`),
    ]);
    const pages = placePieces(pieces, PAGE);
    const placed = pages.flat().map(({ piece }) => piece);
    for (const floats of [true, undefined]) {
      const ofKind = (all) => all.filter((piece) => piece.floats === floats);
      expect(ofKind(placed)).toEqual(ofKind(pieces));
    }
    for (const page of pages) {
      expect(pageGraphic(page).height).toBeLessThanOrEqual(PAGE);
      expect(page.at(-1)?.piece.isHeading).toBeUndefined();
    }
  });
  fc.assert(property);
});

test('text fills the page that a figure has no room on, but does not come between its sheets', () => {
  const pieces = [...lines(6), figure('sheet 1', 70), figure('sheet 2', 70), ...lines(6)];
  expect(namesOn(placePieces(pieces, PAGE))).toEqual([
    Array(10).fill('text'),
    ['sheet 1'],
    ['sheet 2', 'text', 'text'],
  ]);
});

test('a figure keeps its place if leaving it would save no page', () => {
  const pages = namesOn(placePieces([...lines(6), figure('f', 50), ...lines(2)], PAGE));
  expect(pages[1]).toEqual(['f', 'text', 'text']);
});

test('a figure that nearly fits is laid out for the rest of the page', () => {
  const refit = (height) => figure('smaller', height);
  const pagesWith = (height) => placePieces([...lines(5), figure('f', height, { refit })], PAGE);
  expect(pageGraphic(pagesWith(60)[0]).height).toBe(PAGE);
  expect(namesOn(pagesWith(90))[1]).toEqual(['f']);
});

const numbers = (count) => Array.from({ length: count }, (_, row) => [`row ${row}`, 'x']);

test('a long narrow table runs in columns, and the contents give each section’s page', () => {
  const names = ['One', 'Two', 'Three'];
  const blocks = names.flatMap((name) => {
    const caption = captionFor('Table', `Of ${name}`);
    const table = { columns: ['Name', 'Mark'], rows: numbers(300) };
    return [sectionBlock(name), referring`See ${caption}.`, { kind: 'table', caption, table }];
  });
  const article = { ...reportOf('Title', blocks), author: 'Ada', opening: 'First.\n\nSecond.' };
  const pages = articlePages(article, 'a4').map(({ shapes }) =>
    [...labelsIn(shapes)].map(({ content }) => content),
  );
  // In one column these 900 rows would take 16 pages.
  expect(pages).toHaveLength(5);
  const rows = pages.flat().filter((text) => text.startsWith('row'));
  expect(rows).toEqual(names.flatMap(() => numbers(300).map(([name]) => name)));

  const pageOf = (text) => String(1 + pages.findIndex((page) => page.includes(text)));
  const contents = names.flatMap((name, index) => [name, pageOf(`See Table ${index + 1}.`)]);
  expect(pages[0].slice(0, 11)).toEqual([
    'Title',
    'Ada',
    'First.',
    'Second.',
    'Contents',
    ...contents,
  ]);
  expect(pages[1][0]).toBe('Table 1, continued');
});

test('only a long table gives up a column to save room', () => {
  const chosenFor = (count) => {
    const rows = numbers(count).map((row) => [...row, 'a remark that is long '.repeat(3)]);
    const full = { columns: ['Name', 'Mark', 'Remark'], rows };
    return compactTable(full, withoutColumn(full, 'Remark')).columns;
  };
  expect(chosenFor(10)).toEqual(['Name', 'Mark', 'Remark']);
  expect(chosenFor(40)).toEqual(['Name', 'Mark']);
});
