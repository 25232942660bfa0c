import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { noProgress } from '../../../shared/core/progress';
import { boundsOf, captionRect, contains, overlap } from '../../../shared/figure/metrics';
import { GAMES } from '../../../shared/games';
import { bestPlayFrom } from '../../../shared/graph/analysis/pathways';
import { qualityOf } from '../../../shared/graph/analysis/ranking';
import { deepestTraps } from '../../../shared/graph/analysis/traps';
import { sideAfter } from '../../../shared/graph/model/game';
import { openGame } from '../../../shared/graph/service/open';
import { successorsOf } from '../../../shared/graph/solver/explore';
import { placeMap } from '../../../shared/graph/views/map/place';
import { pointsAlong } from '../../../shared/graph/views/map/layout/routes';
import { anyGraph, chopsticks } from '../../support/games';
import { positionOf } from '../../../shared/graph/analysis/subgame';
import { viewOf } from '../../../shared/graph/views';
import { isLargePreset } from '../../support/presets';

const ROOMS = [
  { width: 708, height: 880 },
  { width: 1183, height: 660 },
  { width: 1000, height: 430 },
];
const expanded = chopsticks('expanded').solution;

const mapOf = (solution, traps = undefined) =>
  viewOf(solution, { kind: 'map', aspect: 1.5, traps });
const nodeOf = (view, id) => view.nodes.find((node) => node.id === id);
const words = (view) => view.captions.map(({ text }) => text);
const rewritten = (view, field) => ({
  ...view,
  nodes: view.nodes.map((node) => ({ ...node, text: node[field] })),
});

/** Points every few units along an arrow, from just clear of one node to just clear of the other. */
function samples(view, { from, to, drawn }) {
  const corners = pointsAlong(drawn.route, nodeOf(view, from), nodeOf(view, to));
  return corners.slice(1).flatMap((end, index) => {
    const start = corners[index];
    const count = Math.ceil(Math.hypot(end.x - start.x, end.y - start.y) / 4);
    return Array.from({ length: count }, (_, step) => ({
      x: start.x + ((end.x - start.x) * (step + 0.5)) / count,
      y: start.y + ((end.y - start.y) * (step + 0.5)) / count,
    }));
  });
}

function expectTidy(view) {
  const captions = view.captions.map((caption) => ({ ...caption, ...captionRect(caption) }));
  const rects = [...view.nodes, ...captions];
  const clashes = (list) => list.filter((a, i) => list.some((b, j) => j < i && overlap(a, b)));
  expect([...clashes(rects), ...clashes(view.panels)]).toEqual([]);
  const whole = boundsOf([view.bounds, ...rects, ...view.panels], 0);
  expect(whole.width + whole.height).toBeCloseTo(view.bounds.width + view.bounds.height);
  const points = view.edges.flatMap((edge) => samples(view, edge));
  expect(rects.filter((rect) => points.some((point) => contains(rect, point)))).toEqual([]);

  const homeOf = ({ winner }) =>
    view.panels[view.map.regions.findIndex((each) => each.winner === winner)];
  expect(view.nodes.filter((node) => !overlap(homeOf(node), node))).toEqual([]);
  const count = (pattern) => words(view).filter((text) => pattern.test(text)).length;
  expect([count(/^Start$/), count(/more moves$/), count(/^loses /)]).toEqual([
    1,
    view.edges.filter(({ moves }) => moves).length,
    view.edges.filter(({ trap }) => trap).length,
  ]);
}

/** Every arrow is a real move of the kind that it claims, or a true count of best moves. */
function expectTrue(solution, view) {
  for (const { from, to, role, moves = 1, action } of view.edges) {
    const [first, last] = [nodeOf(view, from), nodeOf(view, to)];
    const [a, b] = [first, last].map(({ position }) => positionOf(solution, position));
    if (moves === 1) {
      const move = solution.game.moves(a, 0).find(({ to }) => to === b);
      expect(move.arrow ?? move.action).toBe(action);
      expect(qualityOf(solution, a, b)).toBe(role === 'trap' ? 'trap' : 'best');
      expect(last.side).toBe(sideAfter(solution.game, first.side, b));
    } else if (role === 'core') {
      let reached = [a];
      for (let move = 0; move < moves; move++) {
        const next = reached.flatMap((at) =>
          successorsOf(solution, at).filter((each) => qualityOf(solution, at, each) === 'best'),
        );
        reached = [...new Set(next)];
      }
      expect(reached).toContain(b);
    } else {
      expect([bestPlayFrom(solution, a)[moves], last.winner]).toEqual([b, first.winner]);
    }
  }
  const unfinished = view.nodes.filter(
    ({ id, distance }) =>
      distance > 0 && !view.edges.some(({ from, trap }) => from === id && !trap),
  );
  expect(unfinished).toEqual([]);
}

function expectSound(solution, view) {
  expectTrue(solution, view);
  expectTidy(view);
  expectTidy(placeMap(rewritten(view, 'label'), ROOMS[0]));
  expectTidy(placeMap(view, ROOMS[2]));
}

describe('the map of expanded', () => {
  test('has the core with a loop, and five traps of which four share a tail', () => {
    const view = mapOf(expanded);
    expect(words(view)).toEqual(expect.arrayContaining(['100 of 208 positions', 'B wins']));
    expect(view.map.traps.map((id) => nodeOf(view, id).trapDepth)).toEqual([25, 21, 17, 15, 1]);
    expect(view.edges.filter(({ role }) => role === 'core')).toHaveLength(4);
    expect(view.nodes.filter(({ distance }) => distance === 0)).toHaveLength(2);
    expect(new Set(view.nodes.map(({ named }) => named)).size).toBe(view.nodes.length);
    expect(view.note).toMatch(/5 of 139 traps.*wins 73 positions and loses 35/);
    expect(view.ownTraps.key.map(({ text }) => text)).toEqual([
      'trap move',
      'escape',
      'best move',
      'several best moves',
    ]);
  });

  test.each(['label', 'position', 'named'])(
    'fits each place, with the %s of each node',
    (field) => {
      const view = rewritten(mapOf(expanded), field);
      const before = structuredClone(view);
      for (const room of ROOMS) {
        const placed = placeMap(view, room);
        expect(placed.bounds.width).toBeLessThanOrEqual(room.width);
        expect(placed.bounds.height).toBeLessThanOrEqual(room.height);
        expectTidy(placed);
      }
      expect(view).toEqual(before);
    },
  );

  test('shows the classic trap with both of its trap moves and its escape', () => {
    const usual = mapOf(expanded);
    const picks = usual.map.traps.map((id) => nodeOf(usual, id).named);
    for (const view of [mapOf(expanded, ['11|32']), mapOf(expanded, [...picks, '11|32'])]) {
      const moves = view.edges.filter(({ from }) => from === view.map.traps.at(-1));
      expect(moves.map(({ role, to }) => `${role} ${nodeOf(view, to).named}`)).toEqual([
        'trap B(4,2) A(1,1)',
        'trap B(3,2) A(2,0)',
        'escape B(3,3) A(1,1)',
      ]);
      expect(words(view)).toEqual(expect.arrayContaining(['loses in 7', 'loses in 1']));
    }
  });

  test('takes any traps, drawn or won, with either mover', () => {
    const pick = fc.tuple(fc.constantFrom(...deepestTraps(expanded, 139)), fc.constantFrom(0, 1));
    fc.assert(
      fc.property(fc.array(pick, { minLength: 1, maxLength: 8 }), (picks) => {
        const names = picks.map(([position, side]) => expanded.game.format(position, side));
        const view = mapOf(expanded, names);
        expect(view.map.traps.map((id) => nodeOf(view, id).named)).toEqual([...new Set(names)]);
        expectSound(expanded, view);
      }),
      { numRuns: 15 },
    );
  });

  test('refuses a position that is no trap', () => {
    expect(() => mapOf(expanded, ['00|40'])).toThrow('(0,0) (4,0) is not a trap.');
  });
});

test('a game with no draws has two win regions, and trap moves that cross each way', () => {
  const view = mapOf(chopsticks('base').solution);
  expect(view.map.regions.map(({ title, details }) => [title, ...details])).toEqual([
    ['B wins', '86 of 165 positions'],
    ['A wins', '79 of 165 positions'],
  ]);
  const winners = view.edges.filter(({ trap }) => trap).map(({ to }) => nodeOf(view, to).winner);
  expect(new Set(winners).size).toBe(2);
});

const CHOICES = GAMES.flatMap(({ listing }) =>
  [undefined, ...listing.presets.map(({ name }) => name)]
    .filter((preset) => !isLargePreset(listing.name, preset ?? listing.presets[0].name))
    .map((preset) => ({ game: listing.name, preset, rules: {} })),
);

test.each([
  ...CHOICES,
  { game: 'chopsticks', preset: 'cutoff', rules: { players: 3, fingers: 3 } },
])('the map of $game $preset is true and tidy', (choice) => {
  const { solution } = openGame(choice, 2 ** 31, noProgress);
  const view = mapOf(solution);
  expect(view.nodes.length).toBeLessThanOrEqual(40);
  expectSound(solution, view);
  // The window gives the traps back by these names, once the user has changed them.
  const names = view.map.traps.map((id) => nodeOf(view, id).named);
  expect(mapOf(solution, names)).toEqual(view);
});

test('the map of any graph is true and tidy', () => {
  fc.assert(
    fc.property(anyGraph, (solution) => {
      expectSound(solution, mapOf(solution));
      expectSound(
        solution,
        mapOf(
          solution,
          deepestTraps(solution, 8).map((trap) => solution.game.format(trap)),
        ),
      );
    }),
  );
});
