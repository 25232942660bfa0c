// Random options for the built-in games, small enough for the naive solver.

import fc from 'fast-check';
import { NOTATIONS } from '../../shared/games';

const between = (min, max) => fc.integer({ min, max });
const listOf = (item, minLength, maxLength) => fc.array(item, { minLength, maxLength });
const joinedList = (item, minLength, maxLength, separator = ',') =>
  listOf(item, minLength, maxLength).map((items) => items.join(separator));

const octalCode = joinedList(between(0, 7), 1, 4, '').map((digits) => `0.${digits}`);
const colour = fc.constantFrom('L', 'R', 'G');

/** Each edge leaves a vertex that stands, for a new vertex or an old one, which closes a cycle. */
function hackenbushPicture(maxEdges) {
  const edge = fc.record({ from: fc.nat(99), to: fc.nat(99), grows: fc.boolean(), colour });
  const graph = listOf(edge, 1, maxEdges).map((edges) => {
    const texts = [];
    let vertices = 1;
    for (const { from, to, grows, colour } of edges) {
      texts.push(`${from % vertices}-${grows ? vertices : to % vertices}:${colour}`);
      if (grows) vertices++;
    }
    return texts.join(', ');
  });
  const stalk = joinedList(colour, 1, maxEdges, '');
  return fc.oneof({ arbitrary: graph, weight: 4 }, { arbitrary: stalk, weight: 1 });
}

/** Some squares are already covered. */
const domineeringBoard = between(2, 3).chain((columns) => {
  const row = joinedList(fc.constantFrom('o', 'o', 'o', 'x'), columns, columns, '');
  return joinedList(row, 1, 3, '/');
});

const toadsStrip = (most) => joinedList(fc.constantFrom('T', 'F', '.'), 1, most, '');
const clobberBoard = between(2, 3).chain((columns) =>
  joinedList(joinedList(fc.constantFrom('x', 'o', 'x', 'o', '.'), columns, columns, ''), 1, 2, '/'),
);

/** What goes between the brackets of each game that can be part of a sum. */
const ARGUMENTS = {
  nim: joinedList(between(0, 3), 1, 2),
  bricks: between(0, 6),
  chomp: joinedList(between(1, 3), 2, 2),
  wythoff: joinedList(between(0, 3), 2, 2),
  chocolate: joinedList(between(1, 3), 2, 2),
  kayles: between(0, 5),
  dawson: between(0, 7),
  octal: fc.tuple(octalCode, between(0, 6)).map((both) => both.join(', ')),
  hackenbush: hackenbushPicture(4),
  cutcake: joinedList(between(1, 3), 2, 2),
  domineering: domineeringBoard,
  toads: toadsStrip(5),
  clobber: joinedList(fc.constantFrom('x', 'o'), 1, 4, ''),
};

const namedPart = fc.oneof(
  ...NOTATIONS.map(({ name, example }) =>
    (ARGUMENTS[name] ?? fc.constant(example)).map((inside) => `${name}(${inside})`),
  ),
);
const literal = fc.constantFrom('0', '1', '-2', '1/2', '-3/4', '*', '*3', '^', 'v*', '1*');
const braces = fc
  .tuple(joinedList(literal, 0, 2), joinedList(literal, 0, 2))
  .map(([left, right]) => `{${left}|${right}}`);
const part = fc.oneof({ arbitrary: namedPart, weight: 5 }, literal, braces);
const term = fc.tuple(fc.constantFrom('', '', '-'), part).map(([sign, text]) => sign + text);

/** A generator for each text option, by game and option. */
const TEXTS = {
  nim: { heaps: joinedList(between(0, 6), 1, 4) },
  bricks: { take: joinedList(between(1, 9), 1, 4) },
  wythoff: { heaps: joinedList(between(0, 12), 2, 2) },
  octal: { code: octalCode },
  hackenbush: { picture: hackenbushPicture(7) },
  toads: { strip: toadsStrip(8) },
  clobber: { board: clobberBoard },
  sum: { parts: joinedList(term, 1, 3, ' + ') },
};

/** Other ranges, for a game that has few small rule sets near its usual one. */
const WHOLES = {
  kalah: { seeds: between(1, 8), moveLimit: between(0, 5) },
  'in-a-row': { rows: between(1, 4), columns: between(1, 4) },
  hexapawn: { rows: between(3, 4), columns: between(2, 4) },
  'dots-and-boxes': { rows: between(1, 2), columns: between(1, 2) },
};

function anyValue(game, option) {
  if (WHOLES[game]?.[option.name]) return WHOLES[game][option.name];
  if (option.type === 'switch') return fc.boolean();
  if (option.type === 'choice') return fc.constantFrom(...option.choices);
  if (option.type === 'integer')
    return between(option.least, Math.min(option.most, option.default + 2));
  const text = TEXTS[game]?.[option.name];
  if (text) return text;
  throw new Error(
    `The text option “${option.name}” of ${game} has no generator. Add one to TEXTS in tests/support/random-rules.ts.`,
  );
}

/** Any values for a listed game's options. The game may still refuse the combination. */
export function anyRules({ name, options }) {
  return fc.record(
    Object.fromEntries(options.map((option) => [option.name, anyValue(name, option)])),
  );
}
