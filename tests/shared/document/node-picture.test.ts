import { expect, test } from 'vitest';
import { imageIn, sizeAround } from '../../../shared/figure/node-picture';

const grid = (size) => ({
  kind: 'board',
  layout: { form: 'cells', pieces: 'counters', sites: { rows: size, columns: size } },
  contents: '.'.repeat(size * size),
});

test.each([3, 4, 5, 6, 7])('in a node, a board of %i rows has room for its pieces', (rows) => {
  const picture = grid(rows);
  const { width, height } = imageIn(sizeAround(picture, 0), picture, false);
  expect(Math.min(width, height) / rows).toBeGreaterThan(9.5);
});
