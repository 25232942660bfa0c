import fc from 'fast-check';
import { expect, test } from 'vitest';
import '../../support/seed';
import { USUAL_LOOK } from '../../../shared/document/look';
import { PLACES } from '../../../shared/document/places';
import { typesetFigure } from '../../../shared/document/typeset';
import { textWidth } from '../../../shared/figure/font';
import { LIGHT } from '../../../shared/figure/palette';
import { graphService } from '../../../shared/graph/service';
import { chopsticks } from '../../support/games';

const GAMES = { base: chopsticks('base'), expanded: chopsticks('expanded') };

/** Each shape with points that cover it, in the page's coordinates. This shares nothing with the placing. */
function* flattened(shapes, toPage = (point) => point) {
  for (const shape of shapes) {
    if (shape.kind !== 'group') {
      const points = pointsOf(shape).map(toPage);
      const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
      const box = {
        left: Math.min(...xs),
        right: Math.max(...xs),
        top: Math.min(...ys),
        bottom: Math.max(...ys),
      };
      yield { shape, points, box };
      continue;
    }
    const { scale = 1, degrees = 0, mirrored } = shape;
    const [cos, sin] = [Math.cos, Math.sin].map((f) => scale * f((degrees * Math.PI) / 180));
    yield* flattened(shape.shapes, ({ x, y }) => {
      const across = mirrored ? -x : x;
      return toPage({ x: shape.x + across * cos - y * sin, y: shape.y + across * sin + y * cos });
    });
  }
}

function bezier(points, t) {
  if (points.length === 1) return points[0];
  const between = (a, b) => ({ x: a.x + (b.x - a.x) * t, y: a.y + (b.y - a.y) * t });
  return bezier(
    points.slice(1).map((point, index) => between(points[index], point)),
    t,
  );
}

function pointsOf(shape) {
  if (shape.kind === 'path')
    return shape.steps.flatMap(({ kind, controls = [], to }, index) => {
      if (kind === 'move') return [to];
      const from = shape.steps[index - 1].to;
      const count = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / 5) + 1;
      return Array.from({ length: count }, (_, n) =>
        bezier([from, ...controls, to], (n + 1) / count),
      );
    });
  const width = shape.width ?? textWidth(shape.content, shape.size, shape.bold);
  const height = shape.height ?? shape.size;
  const x = shape.x + ({ start: width / 2, end: -width / 2 }[shape.align] ?? 0);
  return [-1, 1].map((side) => ({ x: x + (side * width) / 2, y: shape.y + (side * height) / 2 }));
}

const holds = ({ left, right, top, bottom }, { x, y }, margin = 0) =>
  x > left - margin && x < right + margin && y > top - margin && y < bottom + margin;
const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
const isLeader = ({ shape }) => shape.kind === 'path' && String(shape.dash) === '1.3,2';

/** A callout is a leader, a border, a badge with its number, and then its lines of text. */
function calloutsOn(page) {
  const all = [...flattened(page.shapes)];
  const callouts = all.flatMap((leader, index) => {
    if (!isLeader(leader)) return [];
    const { box } = all[index + 1];
    let end = index + 4;
    while (all[end]?.shape.kind === 'label' && all[end].points.every((point) => holds(box, point)))
      end++;
    const text = all
      .slice(index + 4, end)
      .map(({ shape }) => shape.content)
      .join(' ');
    const number = all[index + 3].shape.content;
    return [{ leader, box, number, text, others: [...all.slice(0, index), ...all.slice(end)] }];
  });
  return { all, callouts };
}

function pagesWith(game, view, place, noted, look = {}) {
  const request = {
    view,
    look: { ...USUAL_LOOK, notes: true, ...look },
    traps: [],
    steps: false,
    noted,
  };
  const [figure] = graphService.figures(GAMES[game], request);
  return { notes: figure.notes ?? [], ...typesetFigure([figure], { place: PLACES[place] }) };
}

const positionsOf = ({ solution }) =>
  Array.from(solution.order.all, (each) => solution.game.format(each));

test.each([
  ['base', 'network', 'text', 92],
  ['base', 'tree', 'text', 92],
  ['base', 'strip', 'slide', 4],
  ['expanded', 'network', 'a4', 208],
  ['expanded', 'map', 'natural', 12],
])('callouts on the %s %s, for %s, cover nothing and lose no note', (game, view, place, among) => {
  const positions = positionsOf(GAMES[game]).slice(0, among);
  const notes = fc.array(fc.tuple(fc.constantFrom(...positions), fc.integer({ min: 1, max: 25 })), {
    minLength: 3,
    maxLength: 6,
  });
  let checked = 0;
  const property = fc.property(notes, (picks) => {
    const noted = picks.map(([position, words], index) => ({
      position,
      text: `#${index}#${' word'.repeat(words)}`,
    }));
    const { pages, notes: drawn, labelPoints } = pagesWith(game, view, place, noted);
    let written = '';
    let badgesOnNodes = 0;
    for (const page of pages) {
      const { all, callouts } = calloutsOn(page);
      const badges = all.filter(
        ({ shape }) => shape.colour === LIGHT.paper && /^\d+$/.test(shape.content),
      );
      badgesOnNodes += badges.length - callouts.length;
      written += all.map(({ shape }) => shape.content ?? '').join(' ');
      for (const { leader, box, number, others } of callouts) {
        checked++;
        const covered = others.filter(({ shape, points, box: other }) => {
          if (shape.isGround || !meet(box, other)) return false;
          return shape.kind !== 'path' || shape.closed || points.some((point) => holds(box, point));
        });
        expect(covered.map(({ shape }) => shape)).toEqual([]);
        expect([
          box.left >= 0,
          box.top >= 0,
          box.right <= page.width,
          box.bottom <= page.height,
        ]).not.toContain(false);

        const nodes = others.filter(({ shape }) => shape.node !== undefined);
        const own = nodes.filter((node) => holds(node.box, leader.points[0], 1));
        expect(own).toHaveLength(1);
        const [badge] = others.filter(
          ({ shape }) => shape.content === number && shape.colour === LIGHT.paper,
        );
        expect(badge.points.some((point) => holds(own[0].box, point, 14))).toBe(true);
        const grazed = nodes.filter(
          (node) =>
            node !== own[0] && leader.points.slice(1).some((point) => holds(node.box, point, 3)),
        );
        expect(grazed.map(({ shape }) => shape)).toEqual([]);
        const solids = [...nodes, ...others.filter(({ shape }) => shape.kind === 'label')];
        const crossed = solids.filter(
          (each) =>
            each !== own[0] && leader.points.slice(1).some((point) => holds(each.box, point)),
        );
        expect(crossed.map(({ shape }) => shape)).toEqual([]);
      }
      if (PLACES[place])
        expect(page.width * page.pointsPerUnit).toBeLessThan(
          Math.max(PLACES[place].width, PLACES[place].turns ? PLACES[place].height : 0) + 0.01,
        );
    }
    expect(badgesOnNodes).toBe(drawn.length);
    for (const text of drawn) expect(written.split(text.slice(0, 3))).toHaveLength(2);
    if (PLACES[place]) expect(labelPoints).toBeGreaterThan(7.99);
  });
  fc.assert(property, { numRuns: 3, endOnFailure: true });
  expect(checked).toBeGreaterThan(0);
});

test('a callout leads to its own position, and a long note is listed under the drawing', () => {
  const long = 'Why this matters. '.repeat(30).trim();
  const noted = [
    { position: '(2,1) (1,1)', text: '<b>50%</b> & more' },
    { position: '(1,1) (1,1)', text: long },
  ];
  const { pages } = pagesWith('base', 'tree', 'text', noted, {
    generations: 3,
    positions: 'text',
    notation: 'short',
  });
  const { all, callouts } = calloutsOn(pages[0]);
  const nameAt = (start) => {
    const node = all.find(({ shape, box }) => shape.node !== undefined && holds(box, start, 1));
    return all.find(({ shape, points }) => shape.kind === 'label' && holds(node.box, points[0]))
      .shape.content;
  };
  expect(callouts.map(({ leader, text }) => [nameAt(leader.points[0]), text])).toEqual([
    ['21|11', '<b>50%</b> & more'],
  ]);
  expect(all.flatMap(({ shape }) => shape.content ?? []).join(' ')).toContain(
    `Note 2, on A(1,1) B(1,1): ${long}`,
  );
});
