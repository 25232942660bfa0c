import { tooLarge } from '../../core/errors';
import { PROGRESS_MASK } from '../../core/progress';
import { formatCount, formatEstimate } from '../../core/text';
import type { Move } from '../../figure/pictures/move';
import type { Algebra } from '../../values/algebra/algebra';
import type { Notation, Summand } from '../../values/model/summand';
import {
  codingOf,
  formatPosition,
  movesIn,
  sizeOf,
  wordedMove,
  type Emit,
  type ListRules,
} from './list-rules';
import { numbersOf, readNumbers, type Numbers } from './numbers';

const MAX_SEARCHED_MOVES = 500_000_000;

interface Searched {
  bound: Numbers;
  valueAt: (position: Numbers) => number;
}

/** A move lowers a position's number, so one pass upward values them all. */
function search(rules: ListRules, bound: Numbers, { progress }: Algebra): Searched {
  const { positions, degree } = sizeOf(rules, bound);
  if (positions * degree > MAX_SEARCHED_MOVES) {
    throw tooLarge(
      `${rules.write(bound)} has about ${formatEstimate(positions)} positions, and its search would pass the limit of ${formatCount(MAX_SEARCHED_MOVES)} moves.`,
    );
  }
  const coding = codingOf(rules, bound);
  const values = new Uint16Array(coding.size);
  const seen = new Uint32Array(rules.mostMoves(bound) + 2);
  const buffer = new Uint32Array(seen.length);
  const moves = movesIn(rules, coding, bound);
  for (let position = 0; position < coding.size; position++) {
    if ((position & PROGRESS_MASK) === 0) progress('Finding Grundy values', position, coding.size);
    const count = moves.successors(position, buffer);
    for (let i = 0; i < count; i++) seen[values[buffer[i]]] = position + 1;
    while (seen[values[position]] === position + 1) values[position]++;
  }
  return {
    bound,
    valueAt: (position) => values[coding.encode(bound.map((_, i) => position.at(i) ?? 0))],
  };
}

/** The rules must be those of normal play. */
export function grundyOf(rules: ListRules, position: Numbers, algebra: Algebra): number {
  if (rules.grundy) return rules.grundy(position, algebra);
  const tables = algebra.table(rules.title, (): Searched[] => []);
  let table = tables.find(({ bound }) => position.every((n, i) => n <= (bound.at(i) ?? 0)));
  if (!table) {
    table = search(rules, position, algebra);
    tables.push(table);
  }
  return table.valueAt(position);
}

const ENOUGH = new Error('Enough moves have been listed.');

export function listSummand(
  rules: ListRules,
  position: Numbers,
  algebra: Algebra,
  bound = position,
): Summand {
  // A heap may have a billion moves, and only an exception can stop `eachMove` early.
  const gather = (max: number, each: (emit: Emit) => void): Move<Summand>[] => {
    const moves: Move<Summand>[] = [];
    const after = (to: Numbers): Summand => listSummand(rules, to, algebra, bound);
    try {
      each((...move) => {
        moves.push(wordedMove(rules, position, move, after));
        if (moves.length > max) throw ENOUGH;
      });
    } catch (error) {
      if (error !== ENOUGH) throw error;
    }
    return moves;
  };
  return {
    title: rules.title,
    impartial: true,
    text: () => rules.write(position),
    short: () => formatPosition(rules, position),
    value: () => algebra.nimber(grundyOf(rules, position, algebra)),
    moves: (_, max) => gather(max, (emit) => rules.eachMove(position, emit)),
    movesTo: (grundy, max) =>
      gather(max, (emit) => {
        if (rules.eachMoveTo) return rules.eachMoveTo(position, grundy, emit);
        rules.eachMove(position, (to, a, b) => {
          if (grundyOf(rules, to, algebra) === grundy) emit(to, a, b);
        });
      }),
    picture: () => rules.picture(position, bound),
    size: () => sizeOf(rules, position),
    explain: (terms) => rules.explain?.(position, algebra, terms) ?? [],
  };
}

/** A notation whose brackets hold one list of numbers. */
export function listNotation(
  name: string,
  example: string,
  rulesOf: (numbers: number[]) => ListRules,
): Notation {
  const { title, check } = rulesOf(numbersOf(example));
  return {
    name,
    title,
    example,
    read(text, algebra) {
      const rules = rulesOf(readNumbers(text, check));
      return listSummand(rules, rules.start, algebra);
    },
  };
}
