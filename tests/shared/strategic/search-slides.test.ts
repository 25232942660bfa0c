import { expect, test } from 'vitest';
import { USUAL_LOOK } from '../../../shared/document/look';
import { PLACES } from '../../../shared/document/places';
import { typesetFigure } from '../../../shared/document/typeset';
import { listTree } from '../../../shared/lessons/set/search';
import { searchSettingsSchema } from '../../../shared/search/settings';
import { strategicService } from '../../../shared/strategic/service';
import { fromText } from '../../support/trees';

const SIXTEEN = '[[[[3,17],[2,12]],[[15,4],[25,0]]],[[[2,5],[3,8]],[[2,14],[9,-6]]]]';
const WIDE = JSON.stringify(
  [9, 5, 7].map((a) => [10, 30, 20].map((b) => [a + b + 2, a + b + 1, a + b])),
);
const folds = { root: 0, levels: 99, opened: [], closed: [] };

async function pagesOf(list, place, { steps = false, ...settings } = {}) {
  const search = { settings: searchSettingsSchema.parse(settings), folds, step: 999 };
  const open = fromText(listTree('Week 3', list).efg);
  const request = { view: 'search', look: USUAL_LOOK, steps, search };
  return typesetFigure(await strategicService.figures(open, request), { place, caption: '' });
}

/** Each label, with its place and its size on the page. */
function placedLabels(shapes, at = { x: 0, y: 0, scale: 1 }) {
  return shapes.flatMap((shape) => {
    const place = { x: at.x + shape.x * at.scale, y: at.y + shape.y * at.scale };
    if (shape.kind === 'group')
      return placedLabels(shape.shapes, { ...place, scale: at.scale * (shape.scale ?? 1) });
    if (shape.kind !== 'label') return [];
    return { ...place, text: shape.content, size: shape.size * at.scale };
  });
}

const labelOn = ({ shapes }, pattern) =>
  placedLabels(shapes).find(({ text }) => pattern.test(text));

test.each([
  ['alpha-beta', 'Alpha-beta search: Week 3'],
  ['minimax', 'Minimax search: Week 3'],
  ['mcts', 'Monte Carlo search: Week 3'],
])('slides of %s name it, have large words, and keep the tree still', async (algorithm, title) => {
  const { pages } = await pagesOf(SIXTEEN, PLACES.slide, { steps: true, algorithm });
  const roots = pages.map((page) => JSON.stringify([labelOn(page, /^A$/), labelOn(page, /^O$/)]));
  expect(new Set(roots).size).toBe(1);
  expect(labelOn(pages[1], /search:/).text).toBe(title);
  expect(labelOn(pages[1], /^(Step|Round) 1/).size * pages[1].pointsPerUnit).toBeGreaterThan(18);
});

test.each([
  ['a4', SIXTEEN],
  ['slide', SIXTEEN],
  ['beamer', SIXTEEN],
  ['text', SIXTEEN],
  ['a4', WIDE],
  ['slide', WIDE],
  ['beamer', WIDE],
])('a search runs from the top down on %s: %s', async (name, list) => {
  const { pages, labelPoints } = await pagesOf(list, PLACES[name]);
  const [root, left, right] = [/^A$/, /^B$/, /^C$/].map((letter) => labelOn(pages[0], letter));
  expect(pages).toHaveLength(1);
  expect(left.y).toBeGreaterThan(root.y);
  expect(right.y).toBeCloseTo(left.y);
  expect(labelPoints).toBeGreaterThan(name === 'beamer' ? 4.99 : 7.99);
});
