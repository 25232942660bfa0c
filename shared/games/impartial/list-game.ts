import { keepingLast, type Words } from '../../conditions/vocabulary';
import type { Progress } from '../../core/progress';
import type { Move } from '../../figure/pictures/move';
import type { Estimate } from '../../graph/model/definition';
import type { Coordinate, Game } from '../../graph/model/game';
import { codingOf, movesIn, sizeOf, wordedMove, type ListRules } from './list-rules';
import {
  formatNumbers,
  listCoordinate,
  MISERE_HAS_NO_VALUES,
  parseNumbers,
  type Numbers,
} from './numbers';

const HEAP_AXES: [string, string] = ['first heap', 'second heap'];

function typed(rules: ListRules, text: string): ReturnType<typeof parseNumbers> {
  const { numbers, mover } = parseNumbers(text, formatNumbers(rules.start), rules.check);
  return { numbers: rules.tidy?.(numbers) ?? numbers, mover };
}

function boundOf(rules: ListRules, from: string | undefined): ReturnType<typeof parseNumbers> {
  return from === undefined ? { numbers: rules.start } : typed(rules, from);
}

function estimateOf(rules: ListRules, from: string | undefined): Estimate {
  const bound = boundOf(rules, from).numbers;
  const { positions, degree } = sizeOf(rules, bound);
  const tried = rules.triedMoves?.(bound);
  return {
    positions,
    moves: Math.ceil(positions * degree),
    triedMoves: tried && positions * Math.min(tried, degree),
    stores: rules.numbered ? 'nothing' : 'moves',
    expression: rules.grundy && !rules.stuckWins ? rules.write(bound) : undefined,
  };
}

/** Two numbers are a row and a column. One is split into tens and units, and of more the first is the column. */
function placeOf(rules: ListRules, numbers: Numbers): [Coordinate, Coordinate] {
  const [first, ...rest] = numbers;
  if (rest.length === 0)
    return [listCoordinate([first - (first % 10)]), listCoordinate([first % 10])];
  // As in the pictures, the corner is at the bottom left.
  if (rest.length === 1) return [{ label: String(first), order: [-first] }, listCoordinate(rest)];
  return [listCoordinate((rules.shown?.(numbers) ?? numbers).slice(1)), listCoordinate([first])];
}

/** `numbersAt` gives a position's numbers, in the order of its text. */
export function numberParts<P>(numbersAt: (position: P) => Numbers, isOne: boolean): Words<P> {
  const numbers = keepingLast(numbersAt);
  const list: Words<P> = {
    p: { type: 'list', read: numbers, about: 'the position’s numbers; p[0] is the first' },
  };
  if (!isOne) return list;
  const read = (position: P): number => numbers(position)[0];
  return { ...list, n: { type: 'number', read, about: 'the position’s number' } };
}

function gameOf(rules: ListRules, from: string | undefined, progress: Progress): Game {
  const { numbers: bound, mover: first = 0 } = boundOf(rules, from);
  const coding = codingOf(rules, bound);
  // A typed position outside the bound gets a number past the rest, and so counts as never reached.
  const outside: number[][] = [];
  const decode = (position: number): number[] =>
    position < coding.size ? coding.decode(position) : outside[position - coding.size];
  const written = (list: Numbers): Numbers => rules.shown?.(list) ?? list;
  const numberOf = (numbers: number[]): number => {
    const padded = bound.map((_, i) => numbers.at(i) ?? 0);
    const inside =
      String(written(padded)) === String(written(numbers)) &&
      padded.every((each, i) => each <= bound[i]);
    if (inside) return coding.encode(padded);
    outside.push(numbers);
    return coding.size + outside.length - 1;
  };
  const shownAt = (position: number): Numbers => written(decode(position));
  const format: Game['format'] = (position, mover) => formatNumbers(shownAt(position), mover);
  const { height } = rules;
  const formula = rules.grundyWithin?.(bound, progress);
  const noValues = rules.noValues ?? (rules.stuckWins ? MISERE_HAS_NO_VALUES : undefined);
  return {
    size: coding.size,
    ...movesIn(rules, coding, bound),
    start: coding.encode(bound),
    first,
    impartial: true,
    noValues,
    grundy: formula && ((position) => formula(decode(position))),
    height: height && ((position) => height(decode(position))),
    expression: noValues ? undefined : (position) => rules.write(decode(position)),
    explain: (position, ...rest) => rules.explain?.(decode(position), ...rest) ?? [],
    ending: () => (rules.stuckWins ? 'win' : 'loss'),
    moves(position) {
      const numbers = decode(position);
      const moves: Move<number>[] = [];
      rules.eachMove(numbers, (...move) =>
        moves.push(wordedMove(rules, numbers, move, (to) => coding.encode(to))),
      );
      return moves;
    },
    format,
    compact: (position) => format(position),
    state: (position) => format(position),
    parse(text) {
      const { numbers, mover } = typed(rules, text);
      return { position: numberOf(numbers), mover };
    },
    picture: (position) => rules.picture(decode(position), bound),
    parts: numberParts(shownAt, bound.length === 1),
    grid: {
      titles: gridTitles(rules, bound.length),
      place: (position) => placeOf(rules, decode(position)),
    },
  };
}

/** What the rows and the columns stand for, where a position is this many numbers. */
function gridTitles({ axes = HEAP_AXES }: ListRules, length: number): [string, string] {
  if (length === 1) return ['tens', 'units'];
  if (length === 2) return axes;
  const noun = axes[1].split(' ').slice(-1).join('');
  return [`the other ${noun}s`, axes[0]];
}

/** The parts of a game's definition that follow from its list rules. */
export function listGame<R>(rulesOf: (options: R) => ListRules): {
  listPositions: true;
  estimate: (options: R, from: string | undefined) => Estimate;
  build: (options: R, from: string | undefined, progress: Progress) => Game;
} {
  return {
    listPositions: true,
    estimate: (options, from) => estimateOf(rulesOf(options), from),
    build: (options, from, progress) => gameOf(rulesOf(options), from, progress),
  };
}
