import { describe, expect, test } from 'vitest';
import { noProgress } from '../../../shared/core/progress';
import { USUAL_LOOK } from '../../../shared/document/look';
import { PLACES } from '../../../shared/document/places';
import { typesetFigure } from '../../../shared/document/typeset';
import { pageSvg } from '../../../shared/document/writers/page-svg';
import { GAMES } from '../../../shared/games';
import { LIGHT } from '../../../shared/figure/palette';
import { labelsIn } from '../../../shared/figure/shapes';
import { graphService } from '../../../shared/graph/service';
import { plainMarks, viewFigure } from '../../../shared/graph/figures/view-figure';
import { chopsticks } from '../../support/games';
import { featuresOf } from '../../../shared/graph/service/findings';
import { WHOLE_NETWORK } from '../../../shared/graph/views/network';

const base = chopsticks('base');
const expanded = chopsticks('expanded');

function figures(open, view, look = {}, steps = false) {
  return graphService.figures(open, { view, look: { ...USUAL_LOOK, ...look }, traps: [], steps });
}

const textsOf = (pages) =>
  pages.flatMap(({ shapes }) => Array.from(labelsIn(shapes), ({ content }) => content));
const svgOf = (frames, setting = {}) =>
  typesetFigure(frames, { place: PLACES.text, ...setting })
    .pages.map((page) => pageSvg(page, ''))
    .join('');

describe.each(GAMES.map(({ listing }) => listing))('$name', ({ name, presets }) => {
  test.each(['map', 'trap', 'tree'])(
    'its %s has labels of 8 pt, at text width and on a slide',
    (view) => {
      const open = graphService.open(
        { game: name, preset: presets[0].name, rules: {} },
        2 ** 31,
        noProgress,
      );
      const hasNoTraps = featuresOf(open).trapCount === 0;
      const frames = figures(open, view === 'trap' && hasNoTraps ? 'strategy' : view, {
        generations: 3,
      });
      for (const place of [PLACES.text, PLACES.slide]) {
        const { pages, labelPoints } = typesetFigure(frames, { place });
        expect(labelPoints).toBeGreaterThan(7.99);
        for (const { width, height, pointsPerUnit } of pages) {
          expect(width * pointsPerUnit).toBeLessThan(place.width + 0.01);
          expect(height * pointsPerUnit).toBeLessThan(place.height + 0.01);
        }
      }
    },
  );
});

test.each(['network', 'map', 'table'])('the expanded %s is one figure at text width', (view) => {
  const { pages, labelPoints } = typesetFigure(figures(expanded, view), { place: PLACES.text });
  expect(pages).toHaveLength(1);
  expect(labelPoints).toBeGreaterThan(7.99);
});

test.each(['network', 'trap', 'tree'])(
  'a small game’s %s is one uncut figure at half width',
  (view) => {
    const bricks = graphService.open({ game: 'bricks', rules: { heap: 5 } }, 2 ** 31, noProgress);
    const frames = figures(bricks, view, {
      isNarrow: true,
      generations: view === 'tree' ? 3 : null,
    });
    const { pages, labelPoints } = typesetFigure(frames, { place: PLACES.half });
    expect(pages).toHaveLength(1);
    expect(labelPoints).toBeGreaterThan(7.99);
    expect(textsOf(pages).join(' ')).not.toContain('continues');
  },
);

test('a network that must be cut keeps every node whole, or is reduced if asked', () => {
  const frames = figures(expanded, 'network');
  const setting = { place: PLACES.slide };
  const cut = typesetFigure(frames, setting);
  expect(cut.pages.length).toBeGreaterThan(1);
  expect(new Set(textsOf(cut.pages).filter((text) => /^\d\d\|\d\d$/.test(text))).size).toBe(208);
  const reduced = typesetFigure(frames, { ...setting, onePage: true });
  expect(reduced.pages).toHaveLength(1);
  expect(reduced.labelPoints).toBeLessThan(8);
});

test.each(['slide', 'beamer'])('the expanded Map, and each step of a trap, is one %s', (name) => {
  const setting = { place: PLACES[name], title: name === 'beamer' ? '' : undefined, caption: '' };
  expect(typesetFigure(figures(expanded, 'map'), setting).pages).toHaveLength(1);
  expect(typesetFigure(figures(expanded, 'trap', {}, true), setting).pages).toHaveLength(27);
});

test('a legend says who wins where every win is certain', () => {
  const open = graphService.open(
    { game: 'hackenbush', rules: { picture: 'LRL' } },
    2 ** 31,
    noProgress,
  );
  expect(figures(open, 'network')[0].legend[0].entries[0].text).toBe(
    'Left wins, whatever anyone plays',
  );
});

test('a title gives nothing away, and a caption explains only what is drawn', () => {
  const [network] = figures(expanded, 'network');
  expect(network.title).toBe('Chopsticks, expanded: the network of 208 positions');
  expect(network.caption).toContain('11|11 is short for (1,1) (1,1).');
  expect(network.caption).not.toContain('hitting');
  expect(figures(base, 'tree')[0].caption).toMatch(/²3 is a 2 hitting a 3\.$/);
  // An arrow says “transfer” in words.
  expect(figures(expanded, 'tree')[0].caption).not.toContain('→');
  const entries = figures(base, 'trap')[0].legend.flatMap((section) => section.entries);
  expect(entries.map(({ text }) => text)).not.toContain('Drawn');
});

test.each(['network', 'tree', 'table'])(
  'with its answers hidden, a %s tells nothing of who wins',
  (view) => {
    const svg = svgOf(figures(base, view, { answers: false, generations: 5 }));
    expect(svg).not.toMatch(/wins in \d+ moves|to move wins|>[WL] \d+<|Win regions/);
    for (const colour of [
      'firstSoft',
      'secondSoft',
      'secondStrong',
      'winSoft',
      'lossSoft',
      'trap',
      'shortest',
    ])
      expect(svg).not.toContain(LIGHT[colour]);
  },
);

test('only the certain wins can be coloured', () => {
  const [figure] = figures(base, 'tree', { certainOnly: true, generations: 5 });
  const svg = svgOf([figure]);
  expect(svg).toContain(LIGHT.secondStrong);
  expect(svg).not.toContain(LIGHT.secondSoft);
  expect(figure.legend[0].entries.map(({ text }) => text)).toEqual([
    'A wins',
    'B wins',
    'undecided',
  ]);
  expect(figure.caption).not.toContain('wins in');
});

test.each([
  ['short', /^\d\d\|\d\d$/],
  ['full', /^\(\d,\d\) \(\d,\d\)$/],
  ['named', /^[AB]\(\d,\d\) [AB]\(\d,\d\)$/],
])('every node can be written in the %s notation', (notation, form) => {
  const { pages } = typesetFigure(figures(base, 'tree', { notation, generations: 4 }), {
    place: PLACES.text,
  });
  expect(textsOf(pages).filter((text) => form.test(text))).toHaveLength(1 + 1 + 2 + 8);
});

test.each(['network', 'tree', 'trap'])(
  'each frame of a %s has its nodes where the last has them',
  (view) => {
    const open = chopsticks('base', { fingers: 4 });
    const { pages } = typesetFigure(
      figures(open, view, { notation: 'short', generations: 5 }, true),
      {
        place: PLACES.a4,
        title: '',
        caption: '',
      },
    );
    const nodesOn = (page) =>
      pageSvg(page, '')
        .match(/<text [^>]*>\d\d\|\d\d</g)
        .map((text) => text.replace(/ fill="[^"]*"/, ''));
    const last = pages.at(-1);
    expect(pages.length).toBeGreaterThan(3);
    for (const page of pages) {
      expect([page.width, page.height]).toEqual([last.width, last.height]);
      expect(nodesOn(last)).toEqual(expect.arrayContaining(nodesOn(page)));
    }
  },
);

test('a visible part cuts through no node', () => {
  const view = graphService.queries.view(expanded, { request: WHOLE_NETWORK });
  const { x, y } = view.nodes[0];
  const visible = { x, y, width: 233, height: 171 };
  const figure = viewFigure({ view, marks: plainMarks(null), subject: expanded.overview, visible });
  const [{ clip, shapes }] = figure.layOut(null)[0].shapes[0].shapes;
  const bodies = shapes.filter(
    ({ kind, height }) => kind === 'rectangle' && height === view.nodes[0].height,
  );
  expect(bodies.length).toBeGreaterThan(4);
  expect(bodies.length).toBeLessThan(40);
  for (const body of bodies) {
    expect(Math.abs(body.x - clip.x) + body.width / 2).toBeLessThanOrEqual(clip.width / 2);
    expect(Math.abs(body.y - clip.y) + body.height / 2).toBeLessThanOrEqual(clip.height / 2);
  }
});

test('a tree past 200 pages is refused, and the smaller one that is offered fits', () => {
  const open = graphService.open(
    { game: 'chomp', rules: { rows: 4, columns: 7 } },
    2 ** 31,
    noProgress,
  );
  const set = (generations) =>
    typesetFigure(figures(open, 'tree', { generations }), { place: PLACES.text });
  let offered;
  try {
    set(null);
  } catch (error) {
    offered = error.generations;
  }
  expect(set(offered).pages.length).toBeLessThanOrEqual(200);
  expect(() => set(offered + 1)).toThrow(`first ${offered} generations would fit`);
});
