import { tooLarge } from '../../core/errors';
import { LONGEST_EXPRESSION } from '../../core/limits';
import type { Side } from '../../core/players';
import { abridge, formatCount } from '../../core/text';
import type { Move } from '../../figure/pictures/move';
import { cellPart, partOfSum } from '../../figure/pictures/picture';
import type { Algebra } from '../algebra/algebra';
import { cooled } from '../algebra/cooling';
import { formatDyadic, numberBirthday, type Dyadic } from '../algebra/dyadic';
import { formatValue, showValue, typeset } from '../algebra/print';
import { fractionOf } from '../algebra/thermograph';
import { followersOf, isNumber, nimberOf, type Value } from '../algebra/value';
import { isImpartial, textOf, totalOf, type Summand } from './summand';

function moveTo(to: Summand, written: string): Move<Summand> {
  return {
    to,
    label: `move to ${abridge(written)}`,
    action: `→${abridge(written, 12)}`,
    arrow: '',
    gestures: [],
  };
}

/** At least as many as the positions that play can reach. */
function countFollowers(value: Value, algebra: Algebra): number {
  let count = 0;
  for (const { compact } of followersOf(value)) {
    count += compact
      ? Number(numberBirthday(compact.number)) + Math.abs(compact.ups) + compact.star + 3
      : 1;
    algebra.step();
  }
  return count;
}

function titleOf(value: Value): string {
  const heap = nimberOf(value);
  if (heap !== null) return heap === 0 ? 'Zero' : 'Nim heap';
  return isNumber(value) ? 'Number' : 'Game';
}

/** A value, played in its canonical form. */
export function valuePart(value: Value, algebra: Algebra): Summand {
  const heap = nimberOf(value);
  const move = (option: Value): Move<Summand> => ({
    ...moveTo(valuePart(option, algebra), showValue(option)),
    gestures: heap === null ? [] : [[cellPart(0, nimberOf(option) ?? 0)]],
  });
  return {
    title: titleOf(value),
    impartial: heap !== null,
    text: () => formatValue(value),
    short: () => formatValue(value),
    value: () => value,
    negative: () => valuePart(algebra.negate(value), algebra),
    moves: (side, most) => algebra.optionsOf(value, side, most + 1).map(move),
    movesTo(star) {
      const { compact } = value;
      const able = compact?.ups === 0 && star < compact.star;
      return able ? [move(algebra.compact(compact.number, 0, star))] : [];
    },
    picture: () =>
      heap === null
        ? { kind: 'text', text: showValue(value) }
        : { kind: 'heaps', piece: 'counter', heaps: [heap], longest: heap },
    size: () => ({
      positions: heap === null ? countFollowers(value, algebra) : heap + 1,
      degree: (value.compact?.star ?? 0) / 2 + 2,
    }),
  };
}

/** A game with a tax on every move, played in its canonical form. It is worked out only when that is needed. */
export function cooledPart(game: Summand, tax: Dyadic, algebra: Algebra): Summand {
  let part: Summand | undefined;
  const worked = (): Summand =>
    (part ??= valuePart(cooled(game.value(), fractionOf(tax), algebra), algebra));
  const text = (): string => `cool(${game.text()}, ${formatDyadic(tax)})`;
  return {
    title: 'Cooled game',
    impartial: false,
    text,
    short: text,
    value: () => worked().value(),
    negative: () => cooledPart(negatePart(game), tax, algebra),
    moves: (side, most) => worked().moves(side, most),
    picture: () => worked().picture(),
    size: () => worked().size(),
  };
}

/** Any letter but the v of a down arrow shows that a game is named. */
export function namesAGame(text: string): boolean {
  return /[a-uw-z]/.test(text);
}

/** Only a value is typeset. */
function showOption(option: Summand): string {
  const text = option.text();
  return namesAGame(text) ? text : typeset(text);
}

/** A game given by its options, and played as it was written. */
export function bracedPart(options: [Summand[], Summand[]], algebra: Algebra): Summand {
  let written: string | undefined;
  let worth: Value | undefined;
  function text(): string {
    written ??= `{${options.map((side) => side.map((option) => option.text()).join(',')).join('|')}}`;
    if (written.length <= LONGEST_EXPRESSION) return written;
    throw tooLarge(
      `Written out in full, an expression is limited to ${formatCount(LONGEST_EXPRESSION)} characters.`,
    );
  }
  const distinct = (side: Side): Summand[] => [
    ...new Map(options[side].map((option) => [option.text(), option])).values(),
  ];
  const values = (side: Side): Value[] => options[side].map((option) => option.value());
  return {
    title: 'Game',
    impartial: false,
    text,
    short: text,
    value() {
      worth ??= algebra.game(values(0), values(1));
      return worth;
    },
    negative() {
      // Writing it out refuses a game that ± has doubled too often.
      text();
      return bracedPart([options[1].map(negatePart), options[0].map(negatePart)], algebra);
    },
    moves: (side) => distinct(side).map((option) => moveTo(spellOut(option), showOption(option))),
    picture: () => ({ kind: 'text', text: text() }),
    size() {
      const sizes = options.flat().map((option) => option.size());
      return {
        positions: sizes.reduce((total, { positions }) => total + positions, 1),
        degree: Math.max(1, ...sizes.map(({ degree }) => degree)),
      };
    },
  };
}

/** Options may be of different games, whose short forms would be mistaken for each other. */
function spellOut(part: Summand): Summand {
  const carried = (moves: Move<Summand>[]): Move<Summand>[] =>
    moves.map((move) => ({ ...move, to: spellOut(move.to) }));
  return {
    ...part,
    short: () => part.text(),
    walk: undefined,
    moves: (side, most) => carried(part.moves(side, most)),
  };
}

export function negatePart(part: Summand): Summand {
  return part.negative?.() ?? part;
}

/** A move in one part, worded as a move of the whole. */
export function inPart<P>(move: Move<unknown>, index: number, to: P): Move<P> {
  return {
    to,
    label: `in part ${index + 1}, ${move.label}`,
    action: `${index + 1}: ${move.action}`,
    arrow: move.arrow === '' ? `part ${index + 1}` : `${index + 1}: ${move.arrow ?? move.action}`,
    gestures: move.gestures.map((gesture) => gesture.map((part) => partOfSum(index, part))),
  };
}

export function sizeOfSum(parts: readonly Summand[]): ReturnType<Summand['size']> {
  const sizes = parts.map((part) => part.size());
  return {
    positions: sizes.reduce((product, { positions }) => product * positions, 1),
    degree: sizes.reduce((total, { degree }) => total + degree, 0),
  };
}

/** Several parts as one, for where a single game is wanted: as an option, say. */
export function joinParts(parts: readonly Summand[], algebra: Algebra): Summand {
  if (parts.length === 1) return parts[0];
  const text = (): string => `(${textOf(parts)})`;
  const replaced = (index: number, to: Summand): Summand =>
    joinParts(parts.with(index, to), algebra);
  return {
    title: 'Sum',
    impartial: isImpartial(parts),
    text,
    short: text,
    value: () => totalOf(parts, algebra),
    moves: (side, most) =>
      parts.flatMap((part, index) =>
        part.moves(side, most).map((move) => inPart(move, index, replaced(index, move.to))),
      ),
    picture: () => ({ kind: 'sum', parts: parts.map((part) => part.picture()) }),
    negative: () => joinParts(parts.map(negatePart), algebra),
    size: () => sizeOfSum(parts),
  };
}
