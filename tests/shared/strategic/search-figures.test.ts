import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { noProgress } from '../../../shared/core/progress';
import { USUAL_LOOK } from '../../../shared/document/look';
import { PLACES } from '../../../shared/document/places';
import { typesetFigure } from '../../../shared/document/typeset';
import { NODE_FONT, NOTE_FONT, overlap } from '../../../shared/figure/metrics';
import { LIGHT } from '../../../shared/figure/palette';
import { LAYER } from '../../../shared/figure/scene';
import { textRect } from '../../../shared/figure/scene-shapes';
import { labelsIn } from '../../../shared/figure/shapes';
import { listTree } from '../../../shared/lessons/set/search';
import { searchSettingsSchema } from '../../../shared/search/settings';
import { strategicService } from '../../../shared/strategic/service';
import { openTree } from '../../../shared/strategic/service/open';
import { monteCarloSlides } from '../../../shared/strategic/views/search';
import { tightSpacing } from '../../../shared/strategic/views/tree/fitting';
import { COMPACT, layOutSlice, NARROW, ROOMY } from '../../../shared/strategic/views/tree/layout';
import { paintSlice } from '../../../shared/strategic/views/tree/paint';
import { layOutForPane } from '../../../shared/strategic/views/tree/pane';
import { builtIn, fromText } from '../../support/trees';

const { queries } = strategicService;
const TEXTBOOK = '[[4,11,7],[2,9,6],[13,5,1]]';
const TIED = '[[4,4],[4,1],[4,9]]';
const DEEP = '[[[5,6],[7,4,5]],[[3]],[[6],[6,9]]]';
const RAGGED = '[5,[[2,9],1],[[7,[3,8]],6]]';
const CHOPSTICKS = { game: 'chopsticks', rules: {}, symmetry: true };
const folds = { root: 0, levels: 99, opened: [], closed: [] };

const listed = (text) => fromText(listTree('A tree', text).efg);
const searchAt = (step, settings = {}) => ({
  settings: searchSettingsSchema.parse(settings),
  folds,
  step,
});
const lastStepOf = (open, settings) => queries.treeSearchStep(open, searchAt(0, settings)).lastStep;
const sliceOf = (open, overlay = { kind: 'none' }) =>
  queries.treeSlice(open, { folds, overlay, answers: true, chosen: 0 });
const sliceAt = (open, step, settings) =>
  sliceOf(open, { kind: 'search', ...searchAt(step, settings) });
const boxesOf = (slice, ...how) => paintSlice(layOutSlice(slice, ...how), null, LIGHT).boxes;
const bodiesIn = (boxes) => boxes.filter(({ id }) => /^n\d+$/.test(id));

describe('a tree with no search on it', () => {
  const shapesOf = (slice) => bodiesIn(boxesOf(slice, 'down')).map(({ shape }) => shape);
  const paying = (first, second) =>
    fromText(`EFG 2 R "" { "Ann" "Bob" } p "" 1 1 "" { "a" } 0
      p "" 2 1 "" { "x" "y" } 0 t "" 1 "" { ${first} } t "" 2 "" { ${second} }`);

  test('has a triangle for each mover and one number at a node, if it is zero-sum', () => {
    const slice = sliceOf(listed('[[3, -2], [1/2: 1, 1/2: MAX: [4]]]'));
    expect(shapesOf(slice).join(' ')).toBe('triangle wedge round round pill round triangle round');
    expect(slice.nodes.map(({ text, note }) => note || text).join(' ')).toBe(
      '5/2 −2 3 −2 5/2 1 4 4',
    );
    expect(sliceOf(paying('3 -3', '1 -1')).notes).toContain('Values are for Ann.');
  });

  test.each([
    ['3 1', '0 2', '0, 2'],
    ['3 1', '0 4', '0, 4'],
  ])('keeps both payoffs if its ends pay %s and %s', (first, second, worth) => {
    const slice = sliceOf(paying(first, second));
    expect(shapesOf(slice)).toEqual(['round', 'hexagon', 'pill', 'pill']);
    expect([slice.nodes[0].note, slice.nodes[2].text]).toEqual([worth, '3, 1']);
  });

  test('has no triangles if a move is hidden', () => {
    expect(shapesOf(sliceOf(builtIn('poker')))).not.toContain('triangle');
  });
});

describe('the marks of alpha-beta', () => {
  const cutLeaves = ({ nodes }) =>
    nodes
      .filter(({ role, search }) => role === 'end' && search?.status === 'cut')
      .map(({ text }) => Number(text));

  test('are the window, a bound and a cut, each from its own step', () => {
    const open = listed(TEXTBOOK);
    // C is node 5. Step 7 goes down to it, step 8 reads its 2, and step 9 cuts.
    const atC = (step) => {
      const { note, remarks } = sliceAt(open, step).nodes[5];
      return [...remarks, note].join('; ');
    };
    expect([6, 7, 8].map(atC)).toEqual(['', 'α 4; β +∞; ', 'α 4; β 2; ≤ 2']);
    expect([8, 9].map((step) => cutLeaves(sliceAt(open, step)))).toEqual([[], [9, 6]]);
    const crosses = boxesOf(sliceAt(open, 9), 'down').filter(({ text }) => text?.content === '×');
    expect(crosses.map(({ id }) => id)).toEqual(['strike 7', 'strike 8']);
    const reasonsAt = (step) =>
      boxesOf(sliceAt(open, step), 'down')
        .map(({ text }) => text?.content ?? '')
        .filter((text) => /α.*β/.test(text));
    expect([8, 9].map(reasonsAt)).toEqual([[], ['α = 4 > β = 2']]);
    expect(sliceAt(open, 7).nodes[0].note).toBe('≥ 4');
    expect(
      sliceAt(open, 7)
        .nodes.filter(({ lit }) => lit)
        .map(({ id }) => id),
    ).toEqual([5]);
  });

  test.each([
    [TEXTBOOK, '4', [9, 6], 'a1'],
    [TIED, '4', [1, 9], 'a1'],
    [DEEP, '6', [4, 5, 6, 9], 'a1'],
    [RAGGED, '6', [8], 'a3'],
  ])('end on %s with its value, its cuts and its move', (text, value, cut, move) => {
    const slice = sliceAt(listed(text), 999);
    const chosen = slice.nodes.filter(({ level, weight }) => level === 1 && weight === 'strong');
    expect([slice.nodes[0].note, cutLeaves(slice)]).toEqual([value, cut]);
    expect(chosen.map(({ action }) => action)).toEqual([move]);
  });
});

describe('on random trees', () => {
  const value = fc.oneof(fc.integer({ min: -9, max: 20 }), fc.integer({ min: -9999, max: 9999 }));
  const below = (depth) => (depth === 0 ? value : fc.oneof(value, inner(depth), inner(depth)));
  const inner = (depth) => fc.array(below(depth - 1), { minLength: 1, maxLength: 3 });
  const anySettings = fc.constantFrom(
    {},
    { order: 'best' },
    { algorithm: 'minimax' },
    { algorithm: 'mcts', rounds: 12 },
  );

  function collisions(boxes) {
    const solids = boxes.flatMap((box) => {
      // A ring lies round its node, and a cross on its branch.
      if (box.layer === LAYER.panel || /^(ring|strike)/.test(box.id)) return [];
      if (box.shape !== 'none') return box;
      return box.text ? { ...textRect(box, box.text), id: box.id } : [];
    });
    return solids.flatMap((solid, index) =>
      solids
        .slice(0, index)
        .filter((other) => overlap(solid, other))
        .map(({ id }) => `${solid.id} on ${id}`),
    );
  }

  test.each(['down', 'right'])('no mark lies on another in a game that runs %s', (way) => {
    const open = openTree({ ...CHOPSTICKS, searchFrom: '' }, 2 ** 31, noProgress);
    const search = { ...searchAt(999, { depth: 4 }), folds: { ...folds, levels: 3 } };
    const slice = sliceOf(open, { kind: 'search', ...search });
    // A position's triangle lies on its own corner.
    const isBadge = (clash) => /^seat (\d+) on n\1$/.test(clash);
    for (const spacing of [ROOMY, COMPACT])
      expect(collisions(boxesOf(slice, way, spacing)).filter((each) => !isBadge(each))).toEqual([]);
    expect(slice.notes).toContain('²1 is “hit 1 with 2”.');
  });

  test('a pane gets the layout that is larger in it, unless the roomy one is large enough', () => {
    const side = fc.integer({ min: 50, max: 1500 });
    fc.assert(
      fc.property(inner(3), anySettings, side, side, (list, settings, width, height) => {
        const slice = sliceAt(listed(JSON.stringify(list)), 5, settings);
        const zoomOf = ({ bounds }) => Math.min(width / bounds.width, height / bounds.height);
        const roomy = zoomOf(layOutSlice(slice, 'down', ROOMY));
        const compact = zoomOf(layOutSlice(slice, 'down', COMPACT));
        const wanted = roomy >= NODE_FONT / NOTE_FONT ? roomy : Math.max(roomy, compact);
        expect(zoomOf(layOutForPane(slice, 'down', { width, height }))).toBe(wanted);
      }),
    );
  });

  test('no node moves between steps, and no mark lies on another', () => {
    const directions = fc.constantFrom('down', 'right');
    const spacings = fc.constantFrom(ROOMY, NARROW, COMPACT, tightSpacing(14));
    fc.assert(
      fc.property(inner(3), anySettings, directions, spacings, (list, settings, ...how) => {
        const open = listed(JSON.stringify(list));
        const places = new Set();
        for (let step = lastStepOf(open, settings); step >= 0; step--) {
          const boxes = boxesOf(sliceAt(open, step, settings), ...how);
          places.add(String(bodiesIn(boxes).map(({ x, y }) => [x, y])));
          expect(collisions(boxes)).toEqual([]);
        }
        expect(places.size).toBe(1);
      }),
      { numRuns: 60 },
    );
  });
});

describe('slides', () => {
  const slidesOf = (open, settings) =>
    strategicService.figures(open, {
      view: 'search',
      look: USUAL_LOOK,
      steps: true,
      search: searchAt(0, settings),
    });

  test.each([TEXTBOOK, TIED, DEEP, RAGGED])(
    'of %s are one to a step, at 8 pt or more',
    async (text) => {
      const open = listed(text);
      const { pages, labelPoints } = typesetFigure(await slidesOf(open), { place: PLACES.slide });
      expect(pages).toHaveLength(lastStepOf(open) + 1);
      expect(labelPoints).toBeGreaterThan(7.99);
      for (const [step, { shapes }] of pages.entries()) {
        const words = [...labelsIn(shapes)].map(({ content }) => content).join(' ');
        expect(words).toContain(queries.treeSearchStep(open, searchAt(step)).sentence);
      }
    },
  );

  test('of Monte Carlo are four rounds in phases, and then ever fewer', async () => {
    expect(monteCarloSlides(1)).toEqual([0, 1, 2, 3, 4]);
    expect(
      monteCarloSlides(60)
        .slice(16)
        .map((step) => step / 4),
    ).toEqual([4, 5, 10, 20, 50, 60]);
    const slides = await slidesOf(listed(TEXTBOOK), { algorithm: 'mcts', rounds: 60 });
    expect([slides.length, slides.at(-1).step]).toEqual([22, expect.stringContaining('Round 60')]);
  });
});
