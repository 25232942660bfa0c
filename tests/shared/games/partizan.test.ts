import fc from 'fast-check';
import { expect, test } from 'vitest';
import { noProgress } from '../../../shared/core/progress';
import {
  formatHackenbush,
  parseHackenbush,
} from '../../../shared/figure/pictures/hackenbush-graph';
import { findGame } from '../../../shared/games';
import { exportText } from '../../../shared/graph/service/exports';
import { openGame } from '../../../shared/graph/service/open';
import { find } from '../../../shared/graph/service/positions';
import { formatValue } from '../../../shared/values/algebra/print';
import { nimberOf } from '../../../shared/values/algebra/value';
import { playSum, sizeTable } from '../../../shared/values/service/sums';
import {
  algebra,
  classOf,
  partOf,
  reportOn,
  searched,
  upTo,
  valueOf,
  worth,
} from '../../support/values';

const open = (game, rules, from) => openGame({ game, rules, from }, 2 ** 31, noProgress);
const size = (least, most) => fc.integer({ min: least, max: most });

/** Pictures with loops, parallel edges and cycles, in which every edge reaches the ground. */
function anyBush(colours, maxLength, fresh = fc.boolean()) {
  return fc
    .array(fc.tuple(fc.nat(), fc.nat(), fresh, fc.constantFrom(...colours)), {
      minLength: 1,
      maxLength,
      size: 'max',
    })
    .map((edges) => {
      let vertices = 1;
      return edges
        .map(
          ([a, b, grows, colour]) =>
            `${a % vertices}-${grows ? vertices++ : b % vertices}:${colour}`,
        )
        .join(',');
    });
}
const bush = (...kind) => anyBush(...kind).map((edges) => `hackenbush(${edges})`);
const anyBoard = fc
  .array(fc.stringMatching(/^[ooox]{4}$/), { minLength: 1, maxLength: 3 })
  .map((rows) => `domineering(${rows.join('/')})`);
const anyCake = fc.tuple(size(1, 4), size(1, 4)).map((sides) => `cutcake(${sides})`);

test.each([
  ['hackenbush(L)', '1'],
  ['hackenbush(LR)', '1/2'],
  ['Hackenbush(lrl)', '3/4'],
  ['hackenbush(LRRLRRRR)', '33/128'],
  ['hackenbush(LRLRLLR)', '45/64'],
  ['hackenbush(GL)', '^*'],
  ['hackenbush(0-1:L, 1-2:R, 2-2:G)', '1/2*'],
  ['hackenbush(0–1 : blue; 1−2 red)', '1/2'],
  ['hackenbush(LR) + hackenbush(LR) - hackenbush(L)', '0'],
  ['cutcake(1,9)', '8'],
  ['cutcake(4,8)', '1'],
  ['cut-cake(2x4, 3×1)', '-1'],
  ['domineering(2,1)', '1'],
  ['domineering(2,2)', '{1|-1}'],
  ['domineering(3,3)', '{1|-1}'],
  ['domineering(.#/..)', '*'],
  ['domineering(4,5)', '1'],
])('%s is %s', (text, value) => expect(worth(text)).toBe(value));

test('the tables by size have their known values', () => {
  const { cells, values } = sizeTable({ game: 'cutcake', largest: 8 }, algebra);
  expect(
    upTo(7)
      .map((row) => values[cells[8 * row + 1]].shown)
      .join(' '),
  ).toBe('−1 0 0 1 1 2 2 3');
  expect(
    sizeTable({ game: 'domineering', largest: 2 }, algebra).values.map(({ shown }) => shown),
  ).toEqual(['0', '−1', '1', '{1|−1}']);
});

test('Cut-Cake’s formula satisfies the rules at every size to 64 by 64', () => {
  for (const [width, height] of upTo(64, 1).flatMap((w) => upTo(64, 1).map((h) => [w, h]))) {
    const cake = partOf(`cutcake(${width},${height})`);
    const walk = cake.walk();
    const options = (side) => walk.next(walk.start, side).map((to) => walk.summand(to).value());
    expect(algebra.game(options(0), options(1))).toBe(cake.value());
  }
});

test.each([
  ['two-colour trees', bush('LR', 9, fc.constant(true))],
  ['two-colour pictures', bush('LR', 9)],
  ['green pictures', bush('G', 9)],
  ['three-colour pictures', bush('LRG', 8)],
  ['Domineering boards', anyBoard],
])('the shortcuts for %s agree with plain search, after any move too', (_, anyPart) => {
  fc.assert(
    fc.property(anyPart, (text) => {
      const [part, known] = [partOf(text), new Map()];
      for (const each of [
        part,
        ...[0, 1].flatMap((side) => part.moves(side, Infinity).map(({ to }) => to)),
      ]) {
        expect(each.value()).toBe(searched(each, known));
        expect(valueOf(each.text())).toBe(each.value());
        expect(algebra.sum(each.pieces().map((piece) => piece.value()))).toBe(each.value());
      }
    }),
    { numRuns: 150 },
  );
});

test('every step of a green reduction keeps the value, and the last is one stalk', () => {
  fc.assert(
    fc.property(bush('G', 14), (text) => {
      const { steps } = partOf(text).explain(null)[0].blocks[0];
      const values = steps.map(({ picture }) =>
        valueOf(`hackenbush(${formatHackenbush(picture.bush)})`),
      );
      expect(new Set(values)).toEqual(new Set([valueOf(text)]));
      expect(steps.at(-1).picture.standing).toHaveLength(nimberOf(values[0]));
    }),
  );
});

test('pictures of 2,000 edges are valued by their theorems', () => {
  expect(worth(`hackenbush(L${'R'.repeat(1999)})`)).toBe(`1/${2n ** 1999n}`);
  const ring = upTo(1998).map((i) => `${i}-${(i + 1) % 1999}:G`);
  expect(worth(`hackenbush(${ring})`)).toBe('*');
});

test('the class of a sum is who wins its graph, and its winning moves are the graph’s', () => {
  const anyPart = fc.oneof(
    bush('LRG', 4),
    anyBoard,
    anyCake,
    fc.constantFrom('*2', '-3/4', '^', '{2|1||0}', 'kayles(3)'),
  );
  fc.assert(
    fc.property(anyPart, fc.constantFrom('+', '-'), anyPart, (a, sign, b) => {
      const parts = `${a} ${sign} (${b})`;
      const { value, sides, impartial } = reportOn(parts);
      const games = ['left', 'right'].map((first) => open('sum', { parts, first }));
      expect(value.outcome).toBe(
        classOf(...games.map(({ overview }) => overview.start.outcome === 'win')),
      );
      sides.forEach(({ moves }, side) => {
        const { game, outcome } = games[side].solution;
        const lost = game.moves(game.start, side).filter(({ to }) => outcome[to] === 2);
        const after = ({ part, index }) =>
          worth(playSum({ expression: parts, side, part, index }, algebra));
        expect(moves.filter(({ wins }) => wins).map(after)).toEqual(
          lost.map(({ to }) => (impartial ? '0' : formatValue(game.value(to)))),
        );
      });
    }),
    { numRuns: 60 },
  );
});

test('positions name their mover, are found as typed, and export with values and players', () => {
  const cake = open('cutcake', { width: 2, height: 4, first: 'right' });
  expect(cake.overview.start).toMatchObject({ position: 'Right 2x4', value: '1', winner: 0 });
  expect(find(cake.solution, 'r: 1×2 1X4, 1x2').line.at(-1).position).toBe('Right 1x4,1x2,1x2');
  const text = [...exportText(open('hackenbush', { picture: 'LR' }), { format: 'graphml' })].join(
    '',
  );
  expect(text).toMatch(/"node_value">1\/2<[^]*"edge_player">Left</);
});

test('the gallery is worth what it says, and a picture’s text survives being read', () => {
  const pictures = findGame('hackenbush').listing.presets.map(({ rules }) => rules.picture);
  expect(pictures.map((picture) => worth(`hackenbush(${picture})`))).toEqual([
    '3/4',
    '1/2',
    '4',
    '0',
    '*7',
  ]);
  expect(pictures.map((picture) => formatHackenbush(parseHackenbush(picture)))).toEqual(pictures);
});

test.each([
  ['hackenbush(0-1:L, 2-3:R)', 'edge 2, 2-3:R, does not reach the ground'],
  ['hackenbush(LRX)', 'letter 3, “X”, is not L, R or G'],
  ['hackenbush(0-1:Q)', 'the colour of “0-1:q”'],
  ['hackenbush(0-1)', 'is not an edge'],
  [`hackenbush(${'L'.repeat(2001)})`, 'limited to 2,000 edges'],
  [`hackenbush(${'0-1:L,'.repeat(40)})`, 'limited to 24 edges'],
  [`hackenbush(G${'L'.repeat(1500)})`, 'born by day'],
  ['cutcake(0,3)', 'empty'],
  ['cutcake(3)', 'a width and a height'],
  ['domineering(8,8)', 'squares in one piece'],
  ['domineering(oo/o)', 'row 2'],
])('bad input %# is refused', (text, cause) => expect(() => worth(text)).toThrow(cause));

test.each(['clobber(xox/o.o/xox)', 'toads(TT..FF)', 'domineering(3,4)', 'cutcake(3,4)'])(
  'a walk from %s meets the positions that its moves do',
  (text) => {
    const parts = new Map([[partOf(text).short(), partOf(text)]]);
    for (const part of parts.values()) {
      const walk = part.walk();
      for (const side of [0, 1]) {
        const moved = part.moves(side, Infinity).map(({ to }) => to.short());
        const walked = walk.next(walk.start, side).map(walk.summand);
        expect(walked.map((to) => to.short())).toEqual(moved);
        for (const to of walked) parts.set(to.short(), to);
      }
    }
    expect(parts.size).toBeGreaterThan(20);
  },
);

test.each(['xoxo/oxox', 'xxo/o.x/xoo', 'xo./oox/.xx', 'xxoxoox'])(
  'Clobber’s value of %s, which goes by groups and their reflections, is that of its moves',
  (board) => {
    const known = new Map();
    const byMoves = (part) => {
      const options = (side) => part.moves(side, Infinity).map(({ to }) => byMoves(to));
      if (!known.has(part.short())) known.set(part.short(), algebra.game(options(0), options(1)));
      return known.get(part.short());
    };
    byMoves(partOf(`clobber(${board})`));
    for (const [text, value] of known) expect(partOf(`clobber(${text})`).value()).toBe(value);
  },
);
