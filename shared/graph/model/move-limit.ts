import { z } from 'zod';
import { wordsThrough } from '../../conditions/vocabulary';
import { badInput } from '../../core/errors';
import { wholeOption } from '../../core/options';
import type { Side } from '../../core/players';
import { formatCount, pluralise } from '../../core/text';
import { recode, turnedBy, type Game } from './game';

// Any game can be cut short: after so many moves it is drawn. The moves left are then part of each position.

const HELP =
  'The game is drawn once this many moves have been made, counting both players’. 0 is no limit.';

/** Every game of positions has this option besides its own. */
export const moveLimitOption = z.object({
  moveLimit: wholeOption('Move limit', HELP, 0, [0, 100_000], { zero: 'none' }),
});

export function limitWords(limit: number): string {
  return `Drawn after ${pluralise(limit, 'move')}.`;
}

const MOVES_LEFT = /(?:[,;·]\s*(\d+)\s*(?:moves?\s+)?left|·\s*(\d+))\s*$/i;

/** A position's text, apart from the moves that it says are left. With no limit, it says none. */
export function splitMovesLeft(text: string, limit: number): { rest: string; left: number } {
  const match = limit > 0 ? MOVES_LEFT.exec(text) : null;
  if (!match) return { rest: text, left: limit };
  const left = Number(match.at(1) ?? match.at(2));
  if (left > limit)
    throw badInput(
      `No more than ${pluralise(limit, 'move')} can be left, and this position has ${formatCount(left)}.`,
    );
  return { rest: text.slice(0, match.index), left };
}

/** A position's number is its moves left, times the game's size, plus its number in the game. */
export function gameWithLimit(game: Game, limit: number, leftAtStart: number): Game {
  const { size } = game;
  const total = size * (limit + 1);
  /** A typed position that the game has no number for gets one past the rest. */
  const strays: { position: number; left: number }[] = [];
  const positionOf = (number: number): number =>
    number < total ? number % size : strays[number - total].position;
  const leftOf = (number: number): number =>
    number < total ? Math.floor(number / size) : strays[number - total].left;
  function numberOf(position: number, left: number): number {
    if (position < size) return left * size + position;
    strays.push({ position, left });
    return total + strays.length - 1;
  }
  function withLeft(count: number, left: number, out: Uint32Array): number {
    for (let i = 0; i < count; i++) out[i] += left * size;
    return count;
  }
  const format = (number: number, mover?: Side): string =>
    `${game.format(positionOf(number), mover)}; ${leftOf(number)} left`;

  const buffer = new Uint32Array(game.bufferSize);
  const isOver = (number: number): boolean => game.successors(positionOf(number), buffer) === 0;
  const { finalLead } = game;
  const predecessors = game.predecessors?.bind(game);
  const recoded = recode(game, (position) => numberOf(position, leftAtStart), positionOf);
  const { symmetries } = recoded;
  return {
    ...recoded,
    symmetries: symmetries && {
      ...symmetries,
      ofText: (text) => symmetries.ofText(splitMovesLeft(text, limit).rest),
      turned: (symmetry) =>
        gameWithLimit({ ...game, ...turnedBy(game, symmetry) }, limit, leftAtStart),
    },
    size: total,
    bufferSize: game.bufferSize,
    mostPredecessors: game.mostPredecessors,
    impartial: false,
    noValues:
      'Values hold only where whoever cannot move loses, and here a game that runs out of moves is drawn.',
    value: undefined,
    expression: undefined,
    explain: undefined,
    grid: undefined,
    successors(number, out) {
      const left = leftOf(number);
      return left === 0 ? 0 : withLeft(game.successors(positionOf(number), out), left - 1, out);
    },
    predecessors:
      predecessors &&
      ((number, out) => {
        const left = leftOf(number);
        return left === limit ? 0 : withLeft(predecessors(positionOf(number), out), left + 1, out);
      }),
    // A game that ends on the last move allowed has its usual result.
    ending: (number) => (isOver(number) ? game.ending(positionOf(number)) : 'draw'),
    finalLead: finalLead && ((number) => (isOver(number) ? finalLead(positionOf(number)) : 0)),
    moves(number, mover) {
      const left = leftOf(number);
      const moves = left === 0 ? [] : game.moves(positionOf(number), mover);
      return moves.map((move) => ({ ...move, to: numberOf(move.to, left - 1) }));
    },
    format,
    identity: undefined,
    bare: (number) => (game.identity ?? game.format.bind(game))(positionOf(number)),
    compact: (number) => `${game.compact(positionOf(number))} ·${leftOf(number)}`,
    parse(text) {
      const { rest, left } = splitMovesLeft(text, limit);
      const { position, mover } = game.parse(rest);
      return { position: numberOf(position, left), mover };
    },
    *readings(text) {
      if (MOVES_LEFT.test(text)) return;
      const { position } = game.parse(text);
      for (let left = limit; left >= 0 && position < size; left--) yield numberOf(position, left);
    },
    parts: {
      ...wordsThrough(game.parts ?? {}, positionOf),
      left: { type: 'number', read: leftOf, about: 'the moves left before the game is drawn' },
    },
  };
}
