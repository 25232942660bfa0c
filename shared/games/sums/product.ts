import { badInput, quote } from '../../core/errors';
import { longestList } from '../../core/lists';
import { otherSide, type Side } from '../../core/players';
import type { Estimate, Preference } from '../../graph/model/definition';
import type { Coordinate, Game } from '../../graph/model/game';
import { partizanGame } from '../../graph/model/with-mover';
import type { Algebra } from '../../values/algebra/algebra';
import type { Value } from '../../values/algebra/value';
import { isImpartial, shortSum, textOf, totalOf, type Summand } from '../../values/model/summand';
import { orderedCoding } from '../impartial/codings';
import { MISERE_HAS_NO_VALUES, sum, withMover, withoutMover } from '../impartial/numbers';
import { numberPart } from './numbered-part';
import { inPart, sizeOfSum } from '../../values/model/parts';

export const PREFERENCES = [
  { name: 'fewest', label: 'Leave the opponent the fewest moves' },
  { name: 'most', label: 'Keep the most moves for yourself' },
] satisfies Preference[];

export const MISERE_HAS_NO_SUMS =
  'Values, and so temperatures, hold only in normal play, where whoever cannot move loses. This is misère play, so there are only outcomes.';

/** Splits at each plus that is outside all brackets. */
function splitSum(text: string): string[] {
  const pieces = [''];
  let depth = 0;
  for (const character of text) {
    if ('({'.includes(character)) depth++;
    if (')}'.includes(character)) depth--;
    if (character === '+' && depth === 0) pieces.push('');
    else pieces[pieces.length - 1] += character;
  }
  return pieces;
}

export function productEstimate(parts: readonly Summand[]): Estimate {
  const { positions, degree } = sizeOfSum(parts);
  const sizes = parts.map((part) => part.size());
  const kept = sum(sizes.map((size) => size.positions));
  const listedMoves = sum(sizes.map((size) => size.positions * size.degree));
  const sides = isImpartial(parts) ? 1 : 2;
  // Each part's positions are kept as values, which matters when one part is most of the game.
  const stores = kept > 100_000 || parts.length === 1 ? 'values' : 'nothing';
  return { positions: positions * sides, moves: positions * degree, stores, listedMoves };
}

/** The parts played as one game. Each part is numbered alone, and is one digit of a position. */
export function productGame(
  parts: readonly Summand[],
  { stuckWins, first }: { stuckWins: boolean; first: Side },
  algebra: Algebra,
): Game {
  const numbered = parts.map((part) => numberPart(part, algebra.progress));
  const coding = orderedCoding(numbered.map(({ size }) => size - 1));
  const scales = parts.map((_, index) => coding.drop(index, 0));
  const statesAt = (position: number): Summand[] =>
    coding.decode(position).map((digit, index) => numbered[index].stateAt(digit));
  const neighbours =
    (way: 'forward' | 'backward', side: Side) => (position: number, out: Uint32Array) => {
      let count = 0;
      numbered.forEach((part, index) => {
        const digit = Math.floor(position / scales[index]) % part.size;
        const { first: starts, values } = part[way][side];
        for (let i = starts[digit]; i < starts[digit + 1]; i++) {
          out[count] = position + (values[i] - digit) * scales[index];
          count++;
        }
      });
      return count;
    };
  const compact = (position: number): string => shortSum(statesAt(position));
  const degreeOf = (position: number, side: Side): number =>
    neighbours('forward', side)(position, new Uint32Array(game.bufferSize));
  const expressionAt = (position: number): string => textOf(statesAt(position));
  const single = parts.length === 1;
  const game: Game = {
    size: coding.size,
    bufferSize: sum(
      numbered.map(({ forward, backward }) =>
        Math.max(...[...forward, ...backward].map(longestList)),
      ),
    ),
    start: 0,
    first: 0,
    impartial: true,
    noValues: stuckWins ? MISERE_HAS_NO_VALUES : undefined,
    expression: stuckWins ? undefined : expressionAt,
    ending: () => (stuckWins ? 'win' : 'loss'),
    successors: neighbours('forward', 0),
    predecessors: neighbours('backward', 0),
    moves: (position, mover) =>
      coding.decode(position).flatMap((digit, index) =>
        numbered[index]
          .stateAt(digit)
          .moves(mover, Infinity)
          .map((move) => {
            const to = position + (numbered[index].numberOf(move.to) - digit) * scales[index];
            const merit = (name: string): number =>
              name === 'most' ? degreeOf(to, mover) : -degreeOf(to, otherSide(mover));
            return single ? { ...move, to, merit } : { ...inPart(move, index, to), merit };
          }),
      ),
    identity: expressionAt,
    grid: single
      ? undefined
      : {
          titles: [parts.length > 2 ? 'the other parts' : 'the first part', 'the last part'],
          place(position) {
            const digits = coding.decode(position);
            const states = statesAt(position);
            const coordinate = (from: number, to?: number): Coordinate => ({
              label: shortSum(states.slice(from, to)),
              order: digits.slice(from, to),
            });
            return [coordinate(0, -1), coordinate(-1)];
          },
        },
    format: (position, mover) => withMover(compact(position), mover),
    compact,
    state: compact,
    parse(text) {
      const { rest, mover } = withoutMover(text);
      const digits = splitSum(rest).map((piece, index) => numbered.at(index)?.find(piece) ?? NaN);
      if (digits.length !== parts.length || digits.includes(NaN)) {
        throw badInput(
          `${quote(text)} is not a position that can arise in this game. Write one like ${quote(compact(0))}.`,
        );
      }
      return { position: coding.encode(digits), mover };
    },
    picture(position) {
      const pictures = statesAt(position).map((state) => state.picture());
      return single ? pictures[0] : { kind: 'sum', parts: pictures };
    },
  };
  if (isImpartial(parts)) return game;
  const value = (position: number): Value => totalOf(statesAt(position), algebra);
  return partizanGame(
    {
      ...game,
      first,
      impartial: false,
      ...(stuckWins ? { noValues: MISERE_HAS_NO_SUMS } : { value, algebra }),
    },
    { successors: neighbours('forward', 1), predecessors: neighbours('backward', 1) },
  );
}
