import type { Estimate } from '../../model/definition';
import { badInput, quoted } from '../../model/errors';
import { SIDES, type Game, type Side } from '../../model/game';
import { ListBuilder, listsFromPairs, longestList, type Lists } from '../../model/lists';
import type { Pulse } from '../../model/pulse';
import { writeSum } from '../../model/sum-text';
import type { Summand } from '../../model/summand';
import { orderedCoding } from '../impartial/codings';
import { MISERE_HAS_NO_VALUES, sum, withMover, withoutMover } from '../impartial/numbers';
import { inPart, sizeOfSum } from './parts';

/** Every position of one part, whoever moves and in whatever order. */
interface Numbered {
  states: Summand[];
  numberOf: (short: string) => number | undefined;
  forward: [Lists, Lists];
  backward: [Lists, Lists];
}

/** Spacing, letter case and the shape of a sign make no difference. */
function plain(short: string): string {
  return short
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll('×', 'x')
    .replaceAll('−', '-')
    .replace(/(?<=\d)\s+(?=\d)/g, ',')
    .replace(/\s/g, '');
}

function numberPart(start: Summand, pulse: Pulse): Numbered {
  const states = [start];
  const numbers = new Map([[plain(start.short()), 0]]);
  const numbered = (state: Summand): number => {
    const key = plain(state.short());
    if (!numbers.has(key)) numbers.set(key, states.push(state) - 1);
    return numbers.get(key) ?? 0;
  };
  const builders = (start.impartial ? ([0] as const) : SIDES).map((side) => ({
    side,
    lists: new ListBuilder(),
  }));
  for (let state = 0; state < states.length; state++) {
    if (state % 256 === 0) pulse('Listing positions', states.length, null);
    for (const { side, lists } of builders)
      lists.add(states[state].moves(side, Infinity).map(({ to }) => numbered(to)));
  }
  const forward = builders.map(({ lists }) => lists.finish());
  const backward = forward.map(({ first, values }) =>
    listsFromPairs(states.length, (add) => {
      for (let state = 0; state < states.length; state++)
        for (let i = first[state]; i < first[state + 1]; i++) add(values[i], state);
    }),
  );
  const bySide = ([left, right = left]: Lists[]): [Lists, Lists] => [left, right];
  return {
    states,
    numberOf: (short) => numbers.get(plain(short)),
    forward: bySide(forward),
    backward: bySide(backward),
  };
}

/** Splits at each plus that is outside all brackets. */
function splitSum(text: string): string[] {
  const pieces = [''];
  let depth = 0;
  for (const character of text) {
    depth += Number('({'.includes(character)) - Number(')}'.includes(character));
    if (character === '+' && depth === 0) pieces.push('');
    else pieces[pieces.length - 1] += character;
  }
  return pieces;
}

export function productEstimate(parts: readonly Summand[]): Estimate {
  const { positions, degree } = sizeOfSum(parts);
  const kept = sum(parts.map((part) => part.size().positions));
  const sides = parts.every(({ impartial }) => impartial) ? 1 : 2;
  // Each part's positions are kept as values, which matters when one part is most of the game.
  const stores = kept > 100_000 || parts.length === 1 ? 'values' : 'nothing';
  return { positions: positions * sides, moves: positions * degree, stores };
}

/** The parts played as one game. Each part is numbered alone, and is one digit of a position. */
export function productGame(parts: readonly Summand[], stuckWins: boolean, pulse: Pulse): Game {
  const numbered = parts.map((part) => numberPart(part, pulse));
  const coding = orderedCoding(numbered.map(({ states }) => states.length - 1));
  const scales = parts.map((_, index) => coding.encode(parts.map((_, i) => Number(i === index))));
  const statesAt = (position: number): Summand[] =>
    coding.decode(position).map((digit, index) => numbered[index].states[digit]);
  const neighbours =
    (way: 'forward' | 'backward', side: Side) => (position: number, out: Uint32Array) => {
      let count = 0;
      numbered.forEach((part, index) => {
        const digit = Math.floor(position / scales[index]) % part.states.length;
        const { first, values } = part[way][side];
        for (let i = first[digit]; i < first[digit + 1]; i++)
          out[count++] = position + (values[i] - digit) * scales[index];
      });
      return count;
    };
  const compact = (position: number): string =>
    statesAt(position)
      .map((state) => state.short())
      .join(' + ');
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
    expression: stuckWins
      ? undefined
      : (position) => writeSum(statesAt(position).map((state) => state.text())),
    ending: () => (stuckWins ? 'win' : 'loss'),
    successors: neighbours('forward', 0),
    predecessors: neighbours('backward', 0),
    moves: (position, mover) =>
      coding.decode(position).flatMap((digit, index) =>
        numbered[index].states[digit].moves(mover, Infinity).map((move) => {
          const to =
            position + ((numbered[index].numberOf(move.to.short()) ?? 0) - digit) * scales[index];
          return single ? { ...move, to } : inPart(move, index, to);
        }),
      ),
    format: (position, mover) => withMover(compact(position), mover),
    compact,
    state: compact,
    parse(text) {
      const { rest, mover } = withoutMover(text);
      const digits = splitSum(rest).map(
        (piece, index) => numbered.at(index)?.numberOf(piece) ?? NaN,
      );
      if (digits.length !== parts.length || digits.includes(NaN)) {
        throw badInput(
          `${quoted(text)} is not a position that can arise in this game. Write one like ${quoted(compact(0))}.`,
        );
      }
      return { position: coding.encode(digits), mover };
    },
    picture(position) {
      const pictures = statesAt(position).map((state) => state.picture());
      return single ? pictures[0] : { kind: 'sum', parts: pictures };
    },
  };
  return game;
}
