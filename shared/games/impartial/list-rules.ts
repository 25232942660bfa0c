import type { Progress } from '../../core/progress';
import type { Explanation } from '../../document/blocks';
import type { Move } from '../../figure/pictures/move';
import type { Picture } from '../../figure/pictures/picture';
import type { Game } from '../../graph/model/game';
import type { Algebra } from '../../values/algebra/algebra';
import { fallingCoding, fallingCount, orderedCoding, type Coding } from './codings';
import { formatNumbers, type Check, type Numbers } from './numbers';
import { meritOf } from './preferences';

/** Takes a successor, with two numbers that say which move it is. `to` may be reused. */
export type Emit = (to: Numbers, a: number, b: number) => void;

export type Numbered = Required<Pick<Game, 'successors' | 'predecessors' | 'mostPredecessors'>> &
  Pick<Game, 'spread'>;

/** A game whose position is a list of numbers, which no move raises. */
export interface ListRules {
  title: string;
  start: number[];
  /** Whether positions never rise along the list. */
  falling: boolean;
  /** The most moves that a position within `bound` can have. */
  mostMoves(bound: Numbers): number;
  /** Gives each distinct successor. */
  eachMove(from: Numbers, emit: Emit): void;
  /** The same moves by arithmetic on positions' numbers, which is quicker and stores none. */
  numbered?(coding: Coding, bound: Numbers): Numbered;
  /** How many moves a solve looks at for each position, where a `spread` and `grundyWithin` spare it most of them. */
  triedMoves?(bound: Numbers): number | undefined;
  word(from: Numbers, a: number, b: number): Omit<Move<never>, 'to'>;
  picture(position: Numbers, bound: Numbers): Picture;
  /** Whether the player who cannot move has won. */
  stuckWins: boolean;
  /** Why Grundy values do not apply, if there is a reason besides `stuckWins`. */
  noValues?: string;
  check?: Check;
  /** A typed list as the game holds it. */
  tidy?(numbers: number[]): number[];
  /** A position as it is written, if that leaves something out. */
  shown?(position: Numbers): Numbers;
  /** What the first two numbers are, if they are not two heaps. */
  axes?: [string, string];
  /** A position as an expression. */
  write(position: Numbers): string;
  /** The value by the game's theory. Without it, every position beneath is searched. */
  grundy?(position: Numbers, algebra: Algebra): number;
  /** `grundy` again, for the graph of all within `bound`. Undefined where a pass over its moves would be quicker. */
  grundyWithin?(bound: Numbers, progress: Progress): ((position: Numbers) => number) | undefined;
  /** The most moves that play can last. */
  height?: (position: Numbers) => number;
  /** Gives the moves that leave this value, where there are too many to try each. */
  eachMoveTo?(from: Numbers, grundy: number, emit: Emit): void;
  explain?(position: Numbers, algebra: Algebra, terms: number | null): Explanation[];
}

export function codingOf({ falling }: ListRules, bound: Numbers): Coding {
  return falling ? fallingCoding(bound) : orderedCoding(bound);
}

export function movesIn(
  rules: ListRules,
  coding: Coding,
  bound: Numbers,
): Pick<Game, 'successors' | 'predecessors' | 'mostPredecessors' | 'spread' | 'bufferSize'> {
  return {
    bufferSize: rules.mostMoves(bound),
    successors(position, out) {
      let count = 0;
      rules.eachMove(coding.decode(position), (to) => {
        out[count++] = coding.encode(to);
      });
      return count;
    },
    ...rules.numbered?.(coding, bound),
  };
}

export function sizeOf(rules: ListRules, bound: Numbers): { positions: number; degree: number } {
  const positions = rules.falling ? fallingCount(bound) : orderedCoding(bound).size;
  return { positions, degree: rules.mostMoves(bound) / 2 };
}

export function formatPosition(rules: ListRules, position: Numbers): string {
  return formatNumbers(rules.shown?.(position) ?? position);
}

export function wordedMove<P>(
  rules: ListRules,
  from: Numbers,
  [to, a, b]: Parameters<Emit>,
  make: (to: Numbers) => P,
): Move<P> {
  const after = [...to];
  return { to: make(after), ...rules.word(from, a, b), merit: (name) => meritOf(name, after) };
}
