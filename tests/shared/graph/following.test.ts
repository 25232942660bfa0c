import { expect, test } from 'vitest';
import { noProgress } from '../../../shared/core/progress';
import { overlap } from '../../../shared/figure/metrics';
import { LIGHT } from '../../../shared/figure/palette';
import { drawPicture } from '../../../shared/figure/pictures';
import { beginsAs } from '../../../shared/figure/pictures/gestures';
import { cellOf, runsOf } from '../../../shared/figure/pictures/picture';
import { openGame } from '../../../shared/graph/service/open';
import { inspect } from '../../../shared/graph/service/positions';
import { neighbourhoodView } from '../../../shared/graph/views/board/neighbourhood';

const open = (game, rules = {}, preset = undefined, from = undefined) =>
  openGame({ game, preset, rules, from }, 2 ** 31, noProgress);

/** Plays gestures from the start, and inspects where they lead. */
function played({ solution, overview }, ...gestures) {
  const passed = [];
  let here = inspect(solution, overview.start);
  for (const parts of gestures) {
    const move = here.moves.find((each) => each.gestures.some((way) => beginsAs(way, parts)));
    passed.push({ ...here.solved, parts });
    here = inspect(solution, move.to, undefined, passed);
  }
  return here;
}

const handsIn = ({ picture }) => picture.players.map(({ hands }) => hands);

test('a heap keeps its row, and of equal heaps the chosen one shrinks', () => {
  const nim = open('nim');
  expect(played(nim, ['0.3']).picture.heaps).toEqual([3, 4, 3]);
  expect(played(nim, ['0.3'], ['2.1']).picture.heaps).toEqual([3, 4, 1]);
  expect(played(nim, ['0.3'], ['0.0']).picture.heaps).toEqual([0, 4, 3]);
});

test('pins leave a gap where they were hit, and not at its mirror image', () => {
  const kayles = open('octal');
  const [row] = played(kayles).picture.heaps;
  const sizesAfter = (pin) =>
    runsOf(played(kayles, [`0.${pin}`, `0.${pin}`]).picture).map(({ size }) => size);
  expect(sizesAfter(1)).toEqual([1, row - 2]);
  expect(sizesAfter(row - 2)).toEqual([row - 2, 1]);
});

test('a hit is named for the hand that made it, and the hand that is out stays put', () => {
  const game = open('chopsticks', {}, 'base', 'A(3,2) B(4,1)');
  const [withThree, withTwo] = ['0.0', '0.1'].map((hand) => played(game, [hand, '1.0']));
  expect(withThree.lastMove).toMatchObject({ label: 'hit 4 with 3', gesture: ['0.0', '1.0'] });
  expect(withTwo.lastMove.label).toBe('hit 4 with 2');
  expect(handsIn(withThree)).toEqual([
    [3, 2],
    [0, 1],
  ]);
});

test('fingers go from the first hand to the second', () => {
  const game = open('chopsticks', {}, 'expanded');
  expect(handsIn(played(game, ['0.0', '0.1']))[0]).toEqual([0, 2]);
  expect(handsIn(played(game, ['0.1', '0.0']))[0]).toEqual([2, 0]);
});

test.each([
  ['chopsticks', {}, 'expanded'],
  ['chopsticks', { players: 3 }, 'base'],
  ['chopsticks', { hands: 3, selfHits: true, swaps: true, passes: true }, 'expanded'],
  ['nim', { heaps: [4, 4, 6, 7] }],
  ['octal', {}],
])('in %s %j, a move changes only what its gesture touches', (...choice) => {
  const { solution, overview } = open(...choice);
  const countsIn = (picture) =>
    picture.kind === 'hands'
      ? picture.players.map(({ hands }) => hands.toSorted())
      : runsOf(picture)
          .flatMap(({ size }) => size || [])
          .sort();
  const partsIn = (picture) => drawPicture(picture, 'board', LIGHT).parts;
  for (let game = 0; game < 30; game++) {
    const passed = [];
    let here = inspect(solution, overview.start);
    for (let step = 1; step < 20 && here.moves.length > 0; step++) {
      const move = here.moves[(game * step + game) % here.moves.length];
      const parts = move.gestures[(game + step) % move.gestures.length] ?? [];
      const before = partsIn(here.picture);
      expect(before.map(({ id }) => id)).toEqual(expect.arrayContaining(parts));
      passed.push({ ...here.solved, parts });
      here = inspect(solution, move.to, undefined, passed);
      expect(countsIn(here.picture)).toEqual(countsIn(inspect(solution, move.to).picture));
      const isTouched = ({ id }) =>
        here.picture.kind === 'hands' ? parts.includes(id) : cellOf(id)[0] === cellOf(parts[0])[0];
      const untouched = (all) => all.filter((part) => !isTouched(part));
      expect(untouched(partsIn(here.picture))).toEqual(untouched(before));
    }
  }
});

test.each([
  [{ width: 700, height: 100 }, 'y'],
  [{ width: 170, height: 400 }, 'x'],
])('in %j the neighbourhood has one rank of moves, and counts those left out', (room, axis) => {
  const { solution, overview } = open('nim', { heaps: [7, 9, 11] });
  const { nodes, note } = neighbourhoodView(solution, { kind: 'board', at: overview.start, room });
  const moves = nodes.slice(1);
  expect(new Set(moves.map((node) => node[axis])).size).toBe(1);
  expect(moves.filter((node, index) => overlap(node, nodes[index]))).toEqual([]);
  expect(note).toBe(`${moves.length} of 27 moves`);
});
