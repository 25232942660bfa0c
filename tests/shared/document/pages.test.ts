import path from 'node:path';
import fc from 'fast-check';
import { openSync } from 'fontkit';
import { expect, test } from 'vitest';
import { blockChart } from '../../../shared/document/explanation-charts';
import { pictureFigure } from '../../../shared/document/figure';
import { PLACES } from '../../../shared/document/places';
import { wrapText } from '../../../shared/document/prose';
import { tableFigure } from '../../../shared/document/table-figure';
import { cutTree, nodesOfPart } from '../../../shared/document/tree-pages';
import { typesetFigure } from '../../../shared/document/typeset';
import { textWidth } from '../../../shared/figure/font';
import { LIGHT } from '../../../shared/figure/palette';
import { drawPicture } from '../../../shared/figure/pictures';
import { labelsIn } from '../../../shared/figure/shapes';
import { ROOT } from '../../support/files';

const textsOf = ({ shapes }) => Array.from(labelsIn(shapes), ({ content }) => content);

test.each([
  ['400Regular', false],
  ['600SemiBold', true],
])('widths are those of Inter %s', (name, bold) => {
  const font = openSync(
    path.join(ROOT, `node_modules/@expo-google-fonts/inter/${name}/Inter_${name}.ttf`),
  );
  for (const character of 'Wi1(4|→¹⁴αé≥') {
    const { advanceWidth } = font.glyphForCodePoint(character.codePointAt(0));
    expect(textWidth(character, 1, bold)).toBeCloseTo(advanceWidth / font.unitsPerEm, 2);
  }
});

test('wrapping loses no letter, and no line is too long', () => {
  fc.assert(
    fc.property(
      fc.string({ maxLength: 200, size: 'max' }),
      fc.integer({ min: 15, max: 200 }),
      (text, width) => {
        const lines = wrapText(text, width, 13);
        expect(lines.join('').replace(/\s/g, '')).toBe(text.replace(/\s/g, ''));
        for (const line of lines) expect(textWidth(line, 13)).toBeLessThan(width + 0.1);
      },
    ),
  );
});

test('the parts of any tree fit their limits, and hold each move once', () => {
  const limits = fc.record({
    rows: fc.integer({ min: 2, max: 8 }),
    columns: fc.integer({ min: 2, max: 6 }),
  });
  fc.assert(
    fc.property(
      fc.array(fc.nat(), { maxLength: 80, size: 'max' }),
      limits,
      (picks, { rows, columns }) => {
        const children = [[]];
        for (const pick of picks) {
          children[pick % children.length].push(children.length);
          children.push([]);
        }
        const parts = cutTree(0, {
          childrenOf: (node) => children[node],
          rows,
          columns,
          cutColumns: Math.max(2, columns - 1),
        });
        const reached = [];
        for (const part of parts) {
          const members = nodesOfPart(part);
          expect(members.filter(({ at }) => at.children.length === 0)).toHaveLength(part.rows);
          expect(part.rows).toBeLessThanOrEqual(rows);
          for (const { at, column } of members) {
            expect(column).toBeLessThan(columns);
            if (at.children.length === 0 && children[at.node].length > 0)
              expect(at.continued.root.node).toBe(at.node);
            for (const child of at.children) reached.push([child.node, at.node]);
          }
        }
        const moves = children.flatMap((below, node) => below.map((child) => [child, node]));
        expect(reached.sort()).toEqual(moves.sort());
      },
    ),
  );
});

test('a wide and long table goes on in bands and pages, each with its headings', () => {
  const columns = ['Name', ...Array.from({ length: 25 }, (_, column) => `c${column}`)];
  const rows = Array.from({ length: 70 }, (_, row) => [
    `r${row}`,
    ...columns.slice(1).map((name) => `${name}r${row}`),
  ]);
  const { pages, labelPoints } = typesetFigure(
    [tableFigure('Cells', '', [{ table: { columns, rows } }])],
    { place: PLACES.text },
  );
  expect(labelPoints).toBeGreaterThanOrEqual(8);
  for (const [index, page] of pages.entries()) {
    expect(textsOf(page)).toContain('Name');
    expect(textsOf(page).includes(`continues on page ${index + 2}`)).toBe(index < pages.length - 1);
  }
  const cells = pages.flatMap(textsOf).filter((text) => /^c\d+r\d+$/.test(text));
  expect(cells.sort()).toEqual(rows.flatMap((row) => row.slice(1)).sort());
});

test('words that would leave no room are refused', () => {
  const figure = tableFigure('', 'word '.repeat(900), [{ table: { columns: ['a'], rows: [[1]] } }]);
  expect(() => typesetFigure([figure], { place: PLACES.beamer })).toThrow('leave no room');
  expect(typesetFigure([figure], { place: PLACES.beamer, caption: '' }).pages).toHaveLength(1);
});

const HEAPS = { kind: 'heaps', piece: 'counter', heaps: [19, 13, 10], longest: 19 };

test('a picture alone takes only its own room', () => {
  const [page] = typesetFigure([pictureFigure(HEAPS)], { place: PLACES.text }).pages;
  expect(textsOf(page)).toEqual(['19', '13', '10']);
  expect(page.width * page.pointsPerUnit).toBeLessThan(PLACES.text.width / 2);
});

test('taking 12 from 19 marks 12 counters, though the heap wraps', () => {
  const { parts } = drawPicture(HEAPS, 'large', LIGHT);
  const heap = parts.filter(({ id }) => id.startsWith('0.'));
  expect(new Set(heap.map(({ y }) => y)).size).toBeGreaterThan(1);
  const chart = blockChart(
    { kind: 'frames', name: '', frames: [{ picture: HEAPS, caption: '', marked: ['0.7'] }] },
    LIGHT,
  );
  const rings = chart.shapes[0].shapes.filter(({ stroke }) => stroke === LIGHT.walked);
  const isRinged = ({ x, y }) =>
    rings.some(
      (ring) => Math.abs(x - ring.x) < ring.width / 2 && Math.abs(y - ring.y) < ring.height / 2,
    );
  expect(parts.filter(isRinged)).toEqual(heap.slice(7));
});
