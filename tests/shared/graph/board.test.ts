import { expect, test } from 'vitest';
import { noProgress } from '../../../shared/core/progress';
import { encloses } from '../../../shared/figure/geometry';
import { overlap, rectBetween } from '../../../shared/figure/metrics';
import { LIGHT } from '../../../shared/figure/palette';
import { drawPicture } from '../../../shared/figure/pictures';
import { fitPicture, placedParts } from '../../../shared/figure/pictures/fit';
import { movesMade, stepAmong } from '../../../shared/figure/pictures/gestures';
import { layersBetween } from '../../../shared/figure/pictures/motion';
import { openGame } from '../../../shared/graph/service/open';
import { inspect } from '../../../shared/graph/service/positions';
import { judgementOf } from '../../../shared/graph/views/board/draw';
import { placeMarks } from '../../../shared/graph/views/board/marks';
import { neighbourhoodView } from '../../../shared/graph/views/board/neighbourhood';

const OTHERS = [
  'bricks',
  'chomp',
  'chocolate',
  'octal',
  'in-a-row',
  'domineering',
  'cutcake',
  'clobber',
  'toads',
];

const open = (game, rules = {}, preset = undefined) =>
  openGame({ game, preset, rules }, 2 ** 31, noProgress);

/** The positions nearest the start. */
function firstPositions({ solution, overview }, count) {
  const found = new Map([[overview.start.named, overview.start]]);
  const inspected = [];
  for (const at of found.values()) {
    if (inspected.length === count) break;
    inspected.push(inspect(solution, at));
    for (const { to } of inspected.at(-1).moves) found.set(to.named, to);
  }
  return inspected;
}

test.each([
  ['chopsticks', {}, 'expanded'],
  ['chopsticks', { players: 3 }, 'base'],
  ['nim', { heaps: [15, 17, 19] }],
  ['wythoff', { heaps: [18, 20] }],
  ['hackenbush', {}, 'apple-tree'],
  ...OTHERS.map((game) => [game, {}]),
])('every move of %s %j is marked, and no two marks meet', (...choice) => {
  for (const { picture, moves, solved } of firstPositions(open(...choice), 150)) {
    for (const room of [
      { width: 540, height: 380 },
      { width: 1100, height: 800 },
    ]) {
      const fitted = fitPicture(picture, drawPicture(picture, 'board', LIGHT), room);
      const { marks } = placeMarks(fitted, moves, judgementOf);
      expect(new Set(marks.map(({ move }) => move)).size, solved.named).toBe(moves.length);
      const chips = marks.map(({ chip }) => chip);
      const hands = picture.kind === 'hands' ? placedParts(fitted) : [];
      const misplaced = chips.filter(
        (chip, index) =>
          !encloses(rectBetween(0, 0, room.width, room.height), chip) ||
          [...chips.slice(0, index), ...hands].some((other) => overlap(chip, other)),
      );
      expect(misplaced, solved.named).toEqual([]);
    }
  }
});

test('a gesture is cut short only when it can go on in one way', () => {
  const step = { label: 'step', gestures: [['a', 'b']] };
  const hit = {
    label: 'hit',
    gestures: [
      ['c', 'd'],
      ['c', 'e'],
    ],
  };
  const [two, ten] = ['give 2', 'give 10'].map((label) => ({ label, gestures: [['f', 'g']] }));
  const moves = [step, hit, ten, two];
  expect(movesMade(moves, ['a'])).toEqual([step]);
  expect(movesMade(moves, ['c'])).toEqual([]);
  expect(movesMade(moves, ['c', 'e'])).toEqual([hit]);
  expect(movesMade(moves, ['f', 'g'])).toEqual([two, ten]);
});

test('the right arrow reaches every place, and the down arrow stops at the foot', () => {
  const places = [
    { x: 9, y: 5 },
    { x: 0, y: 0 },
    { x: 1, y: 5 },
  ];
  expect(places.map((from) => places.indexOf(stepAmong(places, from, { x: 1, y: 0 })))).toEqual([
    1, 2, 0,
  ]);
  expect(places.map((from) => places.indexOf(stepAmong(places, from, { x: 0, y: 1 })))).toEqual([
    0, 2, 2,
  ]);
});

test('the queen slides from her old square, and taken counters fade', () => {
  const queen = { kind: 'queen', row: 3, column: 3, rows: 4, columns: 4 };
  const [cell] = drawPicture(queen, 'board', LIGHT).parts;
  const slides = layersBetween(queen, { ...queen, column: 1 }, 'board', LIGHT).filter(
    ({ offset }) => offset,
  );
  expect(slides.map(({ offset }) => offset)).toEqual([
    { x: expect.closeTo(2 * cell.width), y: expect.closeTo(0) },
  ]);

  const heap = { kind: 'heaps', piece: 'counter', heaps: [5], longest: 5 };
  const gone = layersBetween(heap, { ...heap, heaps: [2] }, 'board', LIGHT).find(
    ({ motion }) => motion === 'vanish',
  );
  expect(gone.shapes.filter(({ kind }) => kind !== 'label')).toHaveLength(3);
});

test('a neutral neighbourhood does not put the best move first', () => {
  const { solution, overview } = open('nim', { heaps: [3, 4, 5] });
  const request = { kind: 'board', at: overview.start, room: { width: 700, height: 120 } };
  const [judged, neutral] = [false, true].map((neutral) =>
    neighbourhoodView(solution, { ...request, neutral })
      .nodes.slice(1)
      .map(({ position }) => position),
  );
  expect(judged[0]).toBe('5,4,1');
  expect(neutral).toEqual([...neutral].sort());
});
