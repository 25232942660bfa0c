import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { noProgress } from '../../../shared/core/progress';
import { captionRect, contains, overlap } from '../../../shared/figure/metrics';
import { LIGHT } from '../../../shared/figure/palette';
import { GAMES } from '../../../shared/games';
import { pathwaysOf } from '../../../shared/graph/service/findings';
import { openGame } from '../../../shared/graph/service/open';
import { trapList } from '../../../shared/graph/service/traps';
import { DEFAULT_HIGHLIGHTS } from '../../../shared/graph/drawing/highlights';
import { Painter } from '../../../shared/graph/drawing/painter';
import { placeNetwork } from '../../../shared/graph/views/network/place';
import { anyGraph, chopsticks } from '../../support/games';
import { viewOf } from '../../../shared/graph/views';

const open = (game, preset) => openGame({ game, preset, rules: {} }, 2 ** 31, noProgress);
const network = (solution, more = {}) =>
  viewOf(solution, { kind: 'network', seated: false, aspect: 1.4, nearby: null, ...more });

function marksOf(solution) {
  const traps = trapList(solution, 5).rows.map(({ solved }) => solved.position);
  return {
    highlights: { ...DEFAULT_HIGHLIGHTS, bestPlay: true },
    features: { sides: ['A', 'B'], pathways: pathwaysOf(solution), traps, trapCount: traps.length },
    walked: [],
    chosen: undefined,
  };
}

/** Whether a line enters a rectangle, found by clipping it to each pair of sides in turn. */
function enters(a, b, rect) {
  const left = (rect.x - rect.width / 2 - a.x) / (b.x - a.x);
  const right = (rect.x + rect.width / 2 - a.x) / (b.x - a.x);
  const top = (rect.y - rect.height / 2 - a.y) / (b.y - a.y);
  const bottom = (rect.y + rect.height / 2 - a.y) / (b.y - a.y);
  const from = Math.max(0, Math.min(left, right), Math.min(top, bottom));
  return from < Math.min(1, Math.max(left, right), Math.max(top, bottom));
}

/** What is wrong with the arrows of these scenes. */
function faultsOf(painter, scenes) {
  const { view, locator } = painter;
  const rects = [...view.nodes, ...view.captions.map(captionRect)].map(
    ({ id, text, x, y, width, height }) => ({ id, text, x, y, width, height }),
  );
  const arrows = scenes.flat();
  const faults = [];
  for (const [route, { id, from, to }] of new Map(arrows.map((arrow) => [arrow.route, arrow]))) {
    if (!Array.isArray(route)) {
      faults.push(`${id} is not routed`);
      continue;
    }
    const [last, tip] = route.slice(-2);
    const touches = (end, { x, y }) => {
      const node = locator.nodes.get(end);
      return contains({ ...node, width: node.width + 0.1, height: node.height + 0.1 }, { x, y });
    };
    if (!touches(from, route[0]) || !touches(to, tip)) faults.push(`${id} misses an end`);
    if (Math.hypot(tip.x - last.x, tip.y - last.y) < 8.5)
      faults.push(`${id} has no room for a head`);
    if (!route.every((point) => contains(view.bounds, point))) faults.push(`${id} leaves the view`);
    for (let leg = 1; leg < route.length; leg++) {
      const own = (rect) =>
        (leg === 1 && rect.id === from) || (leg === route.length - 1 && rect.id === to);
      const crossed = rects.find((rect) => !own(rect) && enters(route[leg - 1], route[leg], rect));
      if (crossed) faults.push(`${id} crosses ${crossed.text ?? 'a caption'}`);
    }
  }
  return faults;
}

/** With every highlight on, and each of up to `most` nodes chosen in turn. */
function expectClear(view, marks, most) {
  const painter = new Painter(view);
  const step = Math.max(1, Math.ceil(view.nodes.length / most));
  const chosen = view.nodes.filter((_, index) => index % step === 0);
  // Only faint edges may lie behind the nodes.
  const scenes = chosen.map((node) =>
    painter
      .paint({ ...marks, chosen: node, focus: node }, LIGHT)
      .arrows.filter(({ kind }) => !kind.startsWith('faint')),
  );
  expect(scenes.length).toBeGreaterThan(0);
  expect(faultsOf(painter, scenes)).toEqual([]);
}

describe('no arrow passes through a node or a caption', () => {
  // PLYSCOPE_EVERY_NODE chooses every node and not a sample, and solves Connect Four too.
  const most = process.env.PLYSCOPE_EVERY_NODE ? Infinity : 4;
  const largest = process.env.PLYSCOPE_EVERY_NODE ? Infinity : 1e6;
  const presets = GAMES.flatMap((game) =>
    game.listing.presets
      .filter(({ name }) => game.ruleSet({}, name).estimate(undefined).positions < largest)
      .map(({ name }) => [game.listing.name, name]),
  );

  test.each(presets)('in %s, %s', { timeout: 300_000 }, (game, preset) => {
    const { solution, overview } = open(game, preset);
    const marks = marksOf(solution);
    const view = network(solution);
    expectClear(view, marks, most);
    if (overview.seatable && !overview.seated)
      expectClear(network(solution, { seated: true }), marks, most);
    if (view.slice || view.optional) {
      const centre = view.nodes[view.nodes.length >> 1];
      expectClear(network(solution, { nearby: true, centre }), marks, most);
    }
  });

  test('in any graph without a move to the same position', () => {
    fc.assert(
      fc.property(anyGraph, (solution) => {
        const view = network(solution);
        const edges = view.edges.filter(({ from, to }) => from !== to);
        expectClear({ ...view, edges }, marksOf(solution), Infinity);
      }),
      { numRuns: 40 },
    );
  });
});

describe('a node in focus', () => {
  const { solution } = chopsticks('expanded');
  const marks = marksOf(solution);
  const view = network(solution);
  const focus = view.nodes.find(({ label }) => label === '11|32');
  const painter = new Painter(view);
  const before = painter.paint(marks, LIGHT).arrows;
  const after = painter.paint({ ...marks, focus }, LIGHT).arrows;

  test('has its moves in and out brought out, and the highlights stand back', () => {
    const count = (kind) => after.filter((arrow) => arrow.kind === kind && !arrow.dim).length;
    expect(count('moveOut')).toBe(3);
    expect(count('moveIn')).toBe(view.edges.filter(({ to }) => to === focus.id).length);
    expect(count('shortest') + count('longest')).toBe(0);
    expect(before.filter(({ dim }) => dim)).toEqual([]);
  });

  test('moves no other arrow, and leaves no trace', () => {
    const routes = (arrows) => arrows.slice(0, before.length).map(({ route }) => route);
    expect(routes(after)).toEqual(routes(before));
    expect(painter.paint(marks, LIGHT).arrows).toEqual(before);
  });
});

test('two highlights on one move have a lane each', () => {
  const { solution } = chopsticks('base');
  const { arrows } = new Painter(network(solution)).paint(marksOf(solution), LIGHT);
  const [a, b] = ['shortest', 'longest'].map((kind) => arrows.find((arrow) => arrow.kind === kind));
  expect([a.from, a.to]).toEqual([b.from, b.to]);
  const [tipA, tipB] = [a, b].map(({ route }) => route.at(-1));
  expect(Math.hypot(tipA.x - tipB.x, tipA.y - tipB.y)).toBeGreaterThan(5);
});

test('the winning moves of Nim are those that leave a Grundy value of 0', () => {
  const { solution } = open('nim', 'classic');
  const marks = { ...marksOf(solution), features: null, winningOnly: true };
  for (const seated of [false, true]) {
    const painter = new Painter(network(solution, { seated }));
    const balanced = ({ to }) =>
      painter.locator.nodes
        .get(to)
        .label.match(/\d+/g)
        ?.reduce((sum, heap) => sum ^ heap, 0) ?? 0;
    const wanted = painter.view.edges.filter((edge) => balanced(edge) === 0);
    const { arrows } = painter.paint(marks, LIGHT);
    expect(arrows.map(({ id }) => id)).toEqual(wanted.map(({ from, to }) => `${from} ${to}`));
    expect(painter.noteOn(marks)).toContain('only those that win');
  }
});

describe('a network placed for a page', () => {
  function expectPlaced(view, width) {
    const rects = [...view.nodes, ...view.captions.map(captionRect)];
    expect(rects.filter((a, i) => rects.some((b, j) => j < i && overlap(a, b)))).toEqual([]);
    expect(view.captions.filter(({ scale }) => scale !== 1)).toEqual([]);
    expect(view.bounds.width).toBeLessThanOrEqual(width);
  }

  test.each([
    ['chopsticks', 'expanded', 797, 1020],
    ['chopsticks', 'expanded', 1183, 660],
    ['chopsticks', 'expanded', 708, 880],
    ['chopsticks', 'base', 708, 880],
    ['chopsticks', 'base', 1000, 430],
    ['chomp', 'classic', 708, 880],
    ['chomp', 'classic', 1000, 430],
    ['bricks', 'twenty-one', 708, 880],
    ['in-a-row', 'connect-three', 708, 880],
  ])('%s, %s fits %i by %i', (game, preset, width, height) => {
    const { solution } = open(game, preset);
    const placed = placeNetwork(network(solution), { width, height });
    expectPlaced(placed, width);
    expect(placed.bounds.height).toBeLessThanOrEqual(height);
    expectClear(placed, marksOf(solution), 4);
  });

  test.each([false, true])('grows down in rows if it must (neutral: %s)', (neutral) => {
    const view = network(chopsticks('expanded').solution, { neutral });
    const renamed = { ...view, nodes: view.nodes.map((node) => ({ ...node, text: node.named })) };
    const copy = structuredClone(renamed);
    const placed = placeNetwork(renamed, { width: 708, height: 880 });
    expect(renamed).toEqual(copy);
    expectPlaced(placed, 708);
    expect(placed.nodes[0].width).toBeGreaterThan(view.nodes[0].width);
    const levels = [...new Set(placed.nodes.map(({ y }) => y))].sort((a, b) => a - b);
    expect(levels.filter((y, i) => y - levels[i - 1] < 30)).toEqual([]);
  });
});
