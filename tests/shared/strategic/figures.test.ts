import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { articlePages } from '../../../shared/document/article-pages';
import { MAX_PAGES, TooManyPages } from '../../../shared/document/figure';
import { USUAL_LOOK } from '../../../shared/document/look';
import { PLACES } from '../../../shared/document/places';
import { typesetFigure } from '../../../shared/document/typeset';
import { boundsOf, overlap } from '../../../shared/figure/metrics';
import { LIGHT } from '../../../shared/figure/palette';
import { LAYER } from '../../../shared/figure/scene';
import { textRect } from '../../../shared/figure/scene-shapes';
import { labelsIn } from '../../../shared/figure/shapes';
import { TREE_SECTION_NAMES, treeArticle } from '../../../shared/strategic/report';
import { strategicService } from '../../../shared/strategic/service';
import { tightSpacing } from '../../../shared/strategic/views/tree/fitting';
import { layOutSlice, NARROW, ROOMY } from '../../../shared/strategic/views/tree/layout';
import { NUMBERS_KEY, sliceKey } from '../../../shared/strategic/views/tree/key';
import { paintSlice } from '../../../shared/strategic/views/tree/paint';
import { countFrames } from '../../../shared/strategic/views/tree/figure';
import { anyTree, builtIn, fromText } from '../../support/trees';

const { queries } = strategicService;
const HORSE = `EFG 2 R "Selten's horse" { "1" "2" "3" }
  p "" 1 1 "" { "C" "D" } 0
  p "" 2 1 "" { "c" "d" } 0 t "" 1 "" { 1 1 1 }
  p "" 3 1 "" { "L" "R" } 0 t "" 2 "" { 4 4 0 } t "" 3 "" { 0 0 1 }
  p "" 3 1 0 t "" 4 "" { 3 3 2 } t "" 5 "" { 0 0 0 }`;
const ABSENT_MINDED = `EFG 2 R "" { "Driver" }
  p "" 1 1 "" { "exit" "on" } 0 t "" 1 "" { 0 } p "" 1 1 0 t "" 2 "" { 4 } t "" 3 "" { 1 }`;
const COUNT = { kind: 'count', player: 0, step: 99 };

function onScreen(open, levels = 99, overlay = { kind: 'none' }) {
  const folds = { root: 0, levels, opened: [], closed: [] };
  return queries.treeSlice(open, { folds, overlay, answers: true, chosen: 0 });
}

const figuresOf = (open, look = {}, steps = false) =>
  strategicService.figures(open, { view: 'tree', look: { ...USUAL_LOOK, ...look }, steps });
const typeset = (figures, place) => typesetFigure(figures, { place: PLACES[place] });
const wordsOn = ({ shapes }) => [...labelsIn(shapes)].map(({ content }) => content);

describe('the line of an information set', () => {
  /** Whatever overlaps a node or any text, or lies on a line that is not its own. */
  function collisions(layout) {
    const { boxes, arrows } = paintSlice(layout, null, LIGHT);
    const solids = boxes.flatMap((box) => {
      if (box.layer === LAYER.panel || box.id.startsWith('ring')) return [];
      if (box.shape !== 'none') return box;
      return box.text ? { ...textRect(box, box.text), id: box.id } : [];
    });
    const found = solids.flatMap((solid, index) =>
      solids
        .slice(0, index)
        .filter((other) => overlap(solid, other))
        .map(({ id }) => `${solid.id} on ${id}`),
    );
    for (const { id, from, to } of arrows.filter(({ kind }) => kind === 'link')) {
      const ends = boxes.filter((box) => box.id === from || box.id === to);
      const line = boundsOf(
        ends.map((end) => ({ ...end, width: 2, height: 2 })),
        0,
      );
      if (Math.min(line.width, line.height) > 2.01) found.push(`${id} slants`);
      const crossed = solids.filter((solid) => !ends.includes(solid) && overlap(line, solid));
      found.push(...crossed.map((solid) => `${id} through ${solid.id}`));
    }
    return found;
  }

  function expectTidy(slice) {
    for (const direction of ['right', 'down']) {
      for (const spacing of [ROOMY, NARROW, tightSpacing(14)])
        expect(
          collisions(layOutSlice(slice, direction, spacing)),
          `${direction} ${spacing.row}`,
        ).toEqual([]);
    }
  }

  test('joins nodes of different depths in one straight line', () => {
    const slice = onScreen(fromText(HORSE));
    expect(layOutSlice(slice, 'auto').links).toEqual([[3, 6]]);
    expectTidy(slice);
  });

  test('passes through no other node and no text, however a tree is folded and marked', () => {
    expectTidy(onScreen(builtIn('poker'), 99, COUNT));
    expectTidy(onScreen(builtIn('poker'), 2));
    const picks = { reduced: true, indices: [] };
    const overlays = fc.constantFrom({ kind: 'none' }, { kind: 'chance', picks }, COUNT);
    fc.assert(
      fc.property(anyTree(), fc.integer({ min: 2, max: 5 }), overlays, (open, levels, overlay) =>
        expectTidy(onScreen(open, levels, overlay)),
      ),
      { numRuns: 40 },
    );
  });

  test('gives way to numbers where one of its nodes lies under another', () => {
    const slice = onScreen(fromText(ABSENT_MINDED));
    const { boxes } = paintSlice(layOutSlice(slice, 'auto'), null, LIGHT);
    expect(boxes.filter(({ text }) => text?.content === 'D #1')).toHaveLength(2);
    expect(sliceKey(slice).map(({ text }) => text)).toEqual(['Driver', NUMBERS_KEY]);
  });
});

describe('a tree’s figure', () => {
  test.each(['text', 'a4', 'slide'])('of Kuhn poker is one page at 8 pt: %s', async (place) => {
    const { pages, labelPoints } = typeset(await figuresOf(builtIn('poker')), place);
    expect(pages).toHaveLength(1);
    expect(labelPoints).toBeGreaterThan(7.99);
  });

  test.each([
    [4, 'slide'],
    [6, 'text'],
  ])(
    'of poker with %i cards is cut for %s, with every end once and its sets numbered',
    async (cards, place) => {
      const open = builtIn('poker', { cards });
      const { pages, labelPoints } = typeset(await figuresOf(open, { answers: false }), place);
      const words = pages.map(wordsOn);
      expect(labelPoints).toBeGreaterThan(7.99);
      expect(words.flat().filter((word) => /^−?\d, −?\d$/.test(word))).toHaveLength(
        open.overview.leaves,
      );
      const cuts = words
        .flat()
        .flatMap((word) => [...word.matchAll(/^continues on page (\d+), part (\d+)$/g)]);
      expect(cuts.length).toBeGreaterThan(0);
      for (const [, page, part] of cuts)
        expect(words[page - 1].join('\n')).toContain(`Part ${part}, from`);
      expect(words[1].join('\n')).toMatch(/ #\d+\n[^]*same #number/);
    },
  );

  test('of too many pages is refused, with generations that are not', async () => {
    const open = builtIn('chopsticks');
    const refusal = await figuresOf(open, {}, true)
      .then((figures) => typeset(figures, 'text'))
      .catch((error) => error);
    expect(refusal).toBeInstanceOf(TooManyPages);
    const { pages } = typeset(
      await figuresOf(open, { generations: refusal.generations }, true),
      'text',
    );
    expect(pages.length).toBeLessThanOrEqual(MAX_PAGES);
  });

  test('explains only what it holds, and gives away no hidden answer', async () => {
    const open = builtIn('poker');
    expect((await figuresOf(open))[0].caption).toMatch(/−1\/18.*Payoffs.*Heavy/);
    expect((await figuresOf(open, { generations: 2 }))[0].caption).not.toMatch(/Payoffs|Heavy/);
    const [page] = typeset(await figuresOf(open, { answers: false }), 'text').pages;
    expect(wordsOn(page).join(' ')).not.toMatch(/best play|1\/18|1\/3/);
  });

  test('of a board game shows its positions, with pictures while it is small', async () => {
    const [page] = typeset(await figuresOf(builtIn('nim', { heaps: '2,2' })), 'text').pages;
    expect(wordsOn(page)).toEqual(expect.arrayContaining(['2,2', '2,1', '0,0']));
    expect(onScreen(builtIn('nim', { heaps: '2,2' })).nodes[0].picture.kind).toBe('heaps');
    const [large] = onScreen(builtIn('nim', { heaps: '3,4' })).nodes;
    expect([large.position, large.picture]).toEqual(['4,3', undefined]);
  });
});

describe('a replay', () => {
  const ROOM = { width: 900, height: 900, pageWord: 'page' };
  const labelsAt = (shapes) =>
    shapes.flatMap((shape) => {
      if (shape.kind === 'group') return labelsAt(shape.shapes);
      return shape.kind === 'label' ? `${shape.content} ${shape.x} ${shape.y}` : [];
    });

  function expectSteady(frames) {
    const drawings = frames.map((frame) => frame.layOut(ROOM)[0]);
    for (const [index, drawing] of drawings.slice(1).entries()) {
      const before = labelsAt(drawings[index].shapes);
      expect([drawing.width, drawing.height]).toEqual([drawings[0].width, drawings[0].height]);
      expect(labelsAt(drawing.shapes)).toEqual(expect.arrayContaining(before));
      expect(labelsAt(drawing.shapes).length).toBeGreaterThan(before.length);
    }
  }

  test('of the levels moves nothing, and on the screen keeps its direction', async () => {
    const open = builtIn('poker');
    const frames = await figuresOf(open, {}, true);
    expect(frames.map(({ step }) => step).slice(-2)).toEqual([
      'Level 3 of 4 has 24 nodes.',
      'Level 4 of 4 has 12 nodes.',
    ]);
    expectSteady(frames);
    expect(typeset(frames, 'slide').pages).toHaveLength(5);
    for (const levels of [0, 1, 4])
      expect(layOutSlice(onScreen(open, levels), 'auto').downward).toBe(false);
  });

  test('of a count moves nothing, and words each step', () => {
    const open = builtIn('poker');
    const drawing = queries.treeDrawing(open, {
      overlay: COUNT,
      answers: false,
      generations: null,
      payoffs: false,
    });
    const reports = [1, 2, 3].map((step) => queries.treeCount(open, { player: 0, step }));
    const frames = countFrames(
      { ...drawing, direction: 'auto', title: 'Poker', words: reports[0].rule },
      reports,
    );
    expect(typeset(frames, 'slide').pages).toHaveLength(3);
    expect(frames[2].step).toBe('Step 3 of 3. The sets that can come first: 3 × 3 × 3 = 27.');
    expectSteady(frames);
  });
});

describe('a report', () => {
  const textOf = (open, sections = TREE_SECTION_NAMES) =>
    articlePages(treeArticle(queries.treeFacts(open, {}), sections), 'a4')
      .flatMap(wordsOn)
      .join(' ');

  test('has the verdict, the counts, the solution, the outcomes and the tree', () => {
    expect(textOf(builtIn('poker'))).toMatch(
      /worth −1\/18.*55 nodes and 30 ends.*pass 2\/3, bet 1\/3.*13\/27.*27 by 64.*the whole tree/,
    );
  });

  test('has only the sections that are ticked, and a small normal form', () => {
    const text = textOf(fromText(HORSE), ['matrix']);
    expect(text).toMatch(/2 pure equilibria.*3, 3, 2 \*/);
    expect(text).not.toContain('The rules');
  });

  test('of a large tree has only its first generations', () => {
    const { overview, appendix } = queries.treeFacts(builtIn('nim', { heaps: '2,3,4' }, false), {});
    expect(overview.nodes).toBeGreaterThan(2500);
    expect(appendix.nodes.length).toBeLessThanOrEqual(2500);
  });
});
