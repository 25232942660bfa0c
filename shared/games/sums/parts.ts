import { tooLarge } from '../../model/errors';
import { otherSide, type Move, type Side } from '../../model/game';
import { cellPart, partOfSum } from '../../model/picture';
import { writeSum } from '../../model/sum-text';
import type { Summand } from '../../model/summand';
import type { Algebra } from '../../model/values/algebra';
import { numberBirthday } from '../../model/values/dyadic';
import { formatValue, LONGEST_EXPRESSION, showValue } from '../../model/values/print';
import { isNumber, nimberOf, type Value } from '../../model/values/value';
import { abridged, grouped } from '../../model/words';

function moveTo(to: Summand, written: string): Move<Summand> {
  return {
    to,
    label: `move to ${abridged(written)}`,
    action: `→${abridged(written, 12)}`,
    gestures: [],
  };
}

function followers(value: Value, algebra: Algebra): number {
  const seen = new Set([value]);
  let count = 0;
  for (const { compact, options } of seen) {
    count += compact
      ? Number(numberBirthday(compact.number)) + Math.abs(compact.ups) + compact.star + 3
      : 1;
    for (const option of options.flat()) seen.add(option);
    algebra.step();
  }
  return count;
}

/** A value, played in its canonical form. */
export function valuePart(value: Value, algebra: Algebra): Summand {
  const heap = nimberOf(value);
  const move = (option: Value): Move<Summand> => ({
    ...moveTo(valuePart(option, algebra), showValue(option)),
    gestures: heap === null ? [] : [[cellPart(0, nimberOf(option) ?? 0)]],
  });
  return {
    title: heap === 0 ? 'Zero' : heap ? 'Nim heap' : isNumber(value) ? 'Number' : 'Game',
    impartial: heap !== null,
    text: () => formatValue(value),
    short: () => formatValue(value),
    value: () => value,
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
      positions: heap === null ? followers(value, algebra) : heap + 1,
      degree: (value.compact?.star ?? 0) / 2 + 2,
    }),
  };
}

/** A game given by its options, and played as it was written. */
export function bracedPart(options: [Summand[], Summand[]], algebra: Algebra): Summand {
  let written: string | undefined;
  let worth: Value | undefined;
  function text(): string {
    written ??= `{${options.map((side) => side.map((option) => option.text()).join(',')).join('|')}}`;
    if (written.length <= LONGEST_EXPRESSION) return written;
    throw tooLarge(
      `Written out in full, an expression is limited to ${grouped(LONGEST_EXPRESSION)} characters.`,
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
    value: () => (worth ??= algebra.game(values(0), values(1))),
    moves: (side) => distinct(side).map((option) => moveTo(spelledOut(option), option.text())),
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
function spelledOut(part: Summand): Summand {
  return mapped(part, spelledOut, { short: () => part.text() });
}

/** A part with some changes, which `onward` makes to every position that follows too. */
function mapped(
  part: Summand,
  onward: (to: Summand) => Summand,
  changes: Partial<Summand>,
): Summand {
  const carried = (moves: Move<Summand>[]): Move<Summand>[] =>
    moves.map((move) => ({ ...move, to: onward(move.to) }));
  const changed = { ...part, ...changes };
  return {
    ...changed,
    next: undefined,
    moves: (side, most) => carried(changed.moves(side, most)),
    movesTo: part.movesTo && ((grundy, most) => carried(part.movesTo?.(grundy, most) ?? [])),
  };
}

/** The same game with the players' roles swapped. */
export function negated(part: Summand, algebra: Algebra): Summand {
  if (part.impartial) return part;
  const text = (): string =>
    /^[a-z{](?!v|$)/.test(part.text()) ? `-${part.text()}` : `-(${part.text()})`;
  return mapped(part, (to) => negated(to, algebra), {
    title: `${part.title}, roles swapped`,
    text,
    value: () => algebra.negate(part.value()),
    moves: (side, most) => part.moves(otherSide(side), most),
    explain: undefined,
    pieces: part.pieces && (() => part.pieces?.().map((piece) => negated(piece, algebra)) ?? []),
  });
}

/** A move in one part, worded as a move of the whole. */
export function inPart<P>(move: Move<unknown>, index: number, to: P): Move<P> {
  return {
    to,
    label: `in part ${index + 1}, ${move.label}`,
    action: `${index + 1}: ${move.action}`,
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
export function joined(parts: readonly Summand[], algebra: Algebra): Summand {
  if (parts.length === 1) return parts[0];
  const text = (): string => `(${writeSum(parts.map((part) => part.text()))})`;
  const replaced = (index: number, to: Summand): Summand =>
    joined(
      parts.map((part, i) => (i === index ? to : part)),
      algebra,
    );
  return {
    title: 'Sum',
    impartial: parts.every(({ impartial }) => impartial),
    text,
    short: text,
    value: () => algebra.sum(parts.map((part) => part.value())),
    moves: (side, most) =>
      parts.flatMap((part, index) =>
        part.moves(side, most).map((move) => inPart(move, index, replaced(index, move.to))),
      ),
    picture: () => ({ kind: 'sum', parts: parts.map((part) => part.picture()) }),
    size: () => sizeOfSum(parts),
  };
}
