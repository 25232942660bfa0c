import type { Estimate } from '../../model/definition';
import type { Game, Move } from '../../model/game';
import type { Picture } from '../../model/picture';
import { fallingCoding, fallingCount, orderedCoding } from './codings';
import { formatNumbers, parseNumbers, type Check } from './numbers';

export type Numbers = readonly number[];

/** A game whose position is a list of numbers, which no move raises. */
export interface ListRules {
  start: number[];
  /** Whether positions never rise along the list. */
  falling: boolean;
  /** The most moves that a position within `bound` can have. */
  mostMoves(bound: Numbers): number;
  /** Gives each distinct successor, with two numbers that say which move it is. `to` may be reused. */
  eachMove(from: Numbers, emit: (to: Numbers, a: number, b: number) => void): void;
  word(from: Numbers, a: number, b: number): Omit<Move<never>, 'to'>;
  picture(position: Numbers, bound: Numbers): Picture;
  /** Whether the player who cannot move has won. */
  stuckWins: boolean;
  check?: Check;
  /** A typed list as the game holds it. */
  tidy?(numbers: number[]): number[];
  /** A position as it is written, if that leaves something out. */
  shown?(position: Numbers): Numbers;
  /** What the two numbers are, if they make a table. */
  axes?: [string, string];
}

function typed(rules: ListRules, text: string): ReturnType<typeof parseNumbers> {
  const { numbers, mover } = parseNumbers(text, formatNumbers(rules.start), rules.check);
  return { numbers: rules.tidy?.(numbers) ?? numbers, mover };
}

function boundOf(rules: ListRules, from: string | undefined): ReturnType<typeof parseNumbers> {
  return from === undefined ? { numbers: rules.start } : typed(rules, from);
}

function estimateOf(rules: ListRules, from: string | undefined): Estimate {
  const bound = boundOf(rules, from).numbers;
  const positions = rules.falling ? fallingCount(bound) : orderedCoding(bound).size;
  return { positions, moves: Math.ceil((positions * rules.mostMoves(bound)) / 2), stores: 'moves' };
}

function gameOf(rules: ListRules, from: string | undefined): Game {
  const { numbers: bound, mover: first = 0 } = boundOf(rules, from);
  const coding = rules.falling ? fallingCoding(bound) : orderedCoding(bound);
  // A typed position outside the bound gets a number past the rest, and so counts as never reached.
  const outside: number[][] = [];
  const decode = (position: number): number[] =>
    position < coding.size ? coding.decode(position) : outside[position - coding.size];
  const numberOf = (numbers: number[]): number => {
    const written = (list: Numbers): Numbers => rules.shown?.(list) ?? list;
    const padded = bound.map((_, i) => numbers.at(i) ?? 0);
    const inside =
      String(written(padded)) === String(written(numbers)) &&
      padded.every((each, i) => each <= bound[i]);
    return inside ? coding.encode(padded) : coding.size + outside.push(numbers) - 1;
  };
  const format: Game['format'] = (position, mover) => {
    const numbers = decode(position);
    return formatNumbers(rules.shown?.(numbers) ?? numbers, mover);
  };
  const { axes } = rules;
  return {
    size: coding.size,
    bufferSize: rules.mostMoves(bound),
    start: coding.encode(bound),
    first,
    impartial: !rules.stuckWins,
    ending: () => (rules.stuckWins ? 'win' : 'loss'),
    successors(position, out) {
      let count = 0;
      rules.eachMove(coding.decode(position), (to) => (out[count++] = coding.encode(to)));
      return count;
    },
    moves(position) {
      const numbers = decode(position);
      const moves: Move<number>[] = [];
      rules.eachMove(numbers, (to, a, b) =>
        moves.push({ to: coding.encode(to), ...rules.word(numbers, a, b) }),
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
    grid:
      axes && bound.length === 2
        ? {
            titles: axes,
            place(position) {
              const [row, column] = decode(position).map((each) => ({
                label: String(each),
                order: [each],
              }));
              return [row, column];
            },
          }
        : undefined,
  };
}

/** The parts of a game's definition that follow from its list rules. */
export function listGame<R>(rulesOf: (options: R) => ListRules): {
  estimate: (options: R, from: string | undefined) => Estimate;
  build: (options: R, from: string | undefined) => Game;
} {
  return {
    estimate: (options, from) => estimateOf(rulesOf(options), from),
    build: (options, from) => gameOf(rulesOf(options), from),
  };
}

export function sum(numbers: Numbers): number {
  return numbers.reduce((total, each) => total + each, 0);
}
