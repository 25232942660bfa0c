import { describe, expect, test } from 'vitest';
import { noProgress } from '../../../shared/core/progress';
import { USUAL_LOOK } from '../../../shared/document/look';
import { PLACES } from '../../../shared/document/places';
import { typesetFigure } from '../../../shared/document/typeset';
import { GAMES } from '../../../shared/games';
import { overlap } from '../../../shared/figure/metrics';
import { LIGHT } from '../../../shared/figure/palette';
import { drawPicture } from '../../../shared/figure/pictures';
import { Painter } from '../../../shared/graph/drawing/painter';
import { plainMarks } from '../../../shared/graph/figures/view-figure';
import { graphService } from '../../../shared/graph/service';
import { drawingOf, viewOf } from '../../../shared/graph/views';
import { WHOLE_NETWORK } from '../../../shared/graph/views/network';
import { wholeTree } from '../../../shared/graph/views/tree';
import { from2 } from '../../../shared/study/migrations/from-2';
import { setupSchema } from '../../../shared/study/graph-state';

const open = (game, rules = {}) => graphService.open({ game, rules }, 2 ** 31, noProgress);
const treeOf = ({ solution, overview }, more = {}) =>
  viewOf(solution, { ...wholeTree(overview.start), whole: false, generations: 3, ...more });
const shown = ({ nodes }) => [...new Set(nodes.map(({ shows }) => shows))];
const ticTacToe = open('in-a-row');

function expectApart({ nodes }) {
  expect(nodes.filter((a, i) => nodes.some((b, j) => j < i && overlap(a, b)))).toEqual([]);
}

test('a board game has pictures unless told otherwise, and Chopsticks has text', () => {
  const networkOf = (game, more = {}) => viewOf(open(game).solution, { ...WHOLE_NETWORK, ...more });
  expect(shown(networkOf('domineering'))).toEqual(['pictures']);
  expect(shown(networkOf('domineering', { positions: 'text' }))).toEqual(['text']);
  expect(shown(networkOf('chopsticks'))).toEqual(['text']);
  expect(networkOf('chopsticks').nodes[0].picture.anonymous).toBe(true);
});

test.each([
  ['wythoff', { heaps: '20,30' }],
  ['chomp', { rows: 1, columns: 60 }],
])('%s with %j has too many cells for a node, and so has text', (game, rules) => {
  const opened = open(game, rules);
  for (const positions of [undefined, 'pictures'])
    expect(shown(treeOf(opened, { generations: 2, positions }))).toEqual(['text']);
});

describe.each(['chopsticks', 'nim', 'domineering', 'hackenbush'])('%s', (game) => {
  const opened = open(game);
  test.each(['pictures', 'both'])('has room for %s in every view', (positions) => {
    const requests = [WHOLE_NETWORK, { kind: 'map', aspect: 1.4 }, { kind: 'trap' }];
    const possible = game === 'hackenbush' ? requests.slice(0, 2) : requests;
    for (const view of [
      ...possible.map((request) => viewOf(opened.solution, { ...request, positions })),
      ...['right', 'down', 'sheet'].map((layout) => treeOf(opened, { positions, layout })),
    ]) {
      expect(shown(view)).toEqual([positions]);
      expectApart(view);
    }
  });
});

test('a tree opens the way that fits its pane, and keeps to it however it is folded', () => {
  const isDown = (game, more) => treeOf(game, { generations: null, ...more }).downward;
  expect([2, 0.6].map((aspect) => isDown(ticTacToe, { aspect }))).toEqual([true, false]);
  expect(isDown(open('toads'), { aspect: 1.5 })).toBe(true);
  for (const more of [{ closed: ['t'] }, { opened: ['t.0', 't.0.0'] }, { generations: 3 }])
    expect(isDown(ticTacToe, { aspect: 2, ...more })).toBe(true);
  expect(isDown(ticTacToe, { aspect: 2, layout: 'right' })).toBe(false);
  expect(from2.parse({ view: {} }).view.layout).toBe('right');
  expect(from2.parse({ view: { layout: 'down' } }).view.layout).toBe('down');
});

test('a tree that cannot run down its pages says so', () => {
  const room = { width: 600, height: 400, pageWord: 'page' };
  const saysSo = (layout) => {
    const tree = treeOf(ticTacToe, { layout });
    const { view, pages } = drawingOf(tree).place(tree, room, false);
    const scene = new Painter(view, true).paint(plainMarks(null), LIGHT);
    return JSON.stringify(pages(scene)[0]).includes('drawn left to right');
  };
  expect(['down', 'right', null].map(saysSo)).toEqual([true, false, false]);
});

test('in a tree, every domino that was laid has its player’s colour', () => {
  const { picture } = treeOf(open('domineering')).nodes.at(-1);
  const fills = drawPicture(picture, 'small', LIGHT).shapes.map(({ fill }) => fill);
  expect(fills.filter(Boolean)).toEqual([LIGHT.raised, LIGHT.firstStrong, LIGHT.secondStrong]);
});

test('a tree marks the one cell that each move has filled', () => {
  const { nodes, edges } = treeOf(ticTacToe);
  const pictureOf = (id) => nodes.find((node) => node.id === id).picture;
  for (const { from, to } of edges) {
    const [row, column] = pictureOf(to).lastMove[0].split('.').map(Number);
    const site = 3 * row + column;
    expect(pictureOf(from).contents[site] + pictureOf(to).contents[site]).toMatch(/^\.[ab]$/);
  }
});

test.each(['slide', 'text', 'a4'])('three generations of tic-tac-toe fit one %s', (place) => {
  const look = { ...USUAL_LOOK, generations: 3 };
  const figures = graphService.figures(ticTacToe, { view: 'tree', look, traps: [], steps: false });
  const { pages, labelPoints } = typesetFigure(figures, { place: PLACES[place] });
  expect(pages).toHaveLength(1);
  expect(labelPoints).toBeGreaterThan(7.99);
});

test('a tree on a page takes the direction that fits, unless one was chosen', () => {
  const placed = (width, height, more) => {
    const view = treeOf(ticTacToe, more);
    return drawingOf(view).place(view, { width, height, pageWord: 'page' }, false).view;
  };
  expect(placed(900, 300, { generations: 2 }).downward).toBe(true);
  expect(placed(300, 900, { generations: 2 }).downward).toBe(false);
  expect(placed(900, 300, { generations: 2, layout: 'right' }).downward).toBe(false);
  const shelved = placed(700, 500);
  expect([shelved.nodes.length, ...shown(shelved)]).toEqual([82, 'pictures']);
  expectApart(shelved);
});

test('on a page, no end stands in the column of a later generation', () => {
  const view = treeOf(open('domineering'), { generations: 9, layout: 'right' });
  const { nodes } = drawingOf(view).place(
    view,
    { width: 700, height: 1000, pageWord: 'page' },
    false,
  ).view;
  const deepest = Math.max(...nodes.map(({ generation }) => generation));
  const earlier = nodes.filter(({ generation }) => generation === deepest - 1);
  const isBeside = (a, b) => a.y === b.y && a.x < b.x && b.x - a.x < 1.5 * a.width;
  expect(earlier.filter((a) => earlier.some((b) => isBeside(a, b)))).toEqual([]);
});

test.each(GAMES.map(({ listing }) => listing.name))(
  'no arrow of %s repeats its position',
  (game) => {
    const { nodes, edges } = treeOf(open(game), { generations: 2 });
    for (const { to, action } of edges) {
      expect(action).not.toMatch(/^(\d+: )?→\D/);
      expect(action.endsWith(`→${nodes.find(({ id }) => id === to).label}`)).toBe(false);
    }
  },
);

test('values come when asked for', () => {
  const nim = open('nim');
  expect(treeOf(nim).nodes[0].tag).toBeUndefined();
  expect(treeOf(nim, { values: true }).nodes[0].tag).toBe(String(3 ^ 4 ^ 5));
});

test('an older study keeps its values, and its highlights in trees', () => {
  const setupOf = (study) => setupSchema.parse(from2.parse(study).view);
  const highlights = {
    regions: false,
    traps: true,
    shortest: false,
    longest: true,
    bestPlay: true,
  };
  const study = { game: 'nim', rules: {} };
  expect(setupOf({ ...study, view: { highlights } })).toMatchObject({
    values: true,
    treeHighlights: highlights,
  });
  expect(setupOf(study).treeHighlights).toEqual(setupOf(study).highlights);
});
