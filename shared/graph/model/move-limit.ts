import { z } from 'zod';
import { wordsThrough } from '../../conditions/vocabulary';
import { badInput } from '../../core/errors';
import { wholeOption } from '../../core/options';
import { TripleIndex } from '../../core/triple-index';
import type { Side } from '../../core/players';
import { formatCount, pluralise } from '../../core/text';
import { recode, turnedBy, type Game } from './game';
import type { Listed } from './reached';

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

/** How a position and its moves left are made one number, and the moves between those numbers. */
interface Numbering {
  graph: Listed['graph'] & Pick<Game, 'predecessors' | 'mostPredecessors'>;
  has: (position: number, left: number) => boolean;
  /** A typed position that has no number gets one past the rest. */
  numberOf: (position: number, left: number) => number;
  positionOf: (number: number) => number;
  leftOf: (number: number) => number;
}

/** A position's number is its moves left, times the game's size, plus its number in the game. */
function fullNumbering(game: Game, limit: number): Numbering {
  const { size, bufferSize, mostPredecessors } = game;
  const total = size * (limit + 1);
  const strays = new TripleIndex();
  const positionOf = (number: number): number =>
    number < total ? number % size : strays.firstOf(number - total);
  const leftOf = (number: number): number =>
    number < total ? Math.floor(number / size) : strays.secondOf(number - total);
  function withLeft(count: number, left: number, out: Uint32Array): number {
    for (let i = 0; i < count; i++) out[i] += left * size;
    return count;
  }
  const predecessors = game.predecessors?.bind(game);
  return {
    graph: {
      size: total,
      bufferSize,
      mostPredecessors,
      successors(number, out) {
        const left = leftOf(number);
        return left === 0 ? 0 : withLeft(game.successors(positionOf(number), out), left - 1, out);
      },
      predecessors:
        predecessors &&
        ((number, out) => {
          const left = leftOf(number);
          return left === limit
            ? 0
            : withLeft(predecessors(positionOf(number), out), left + 1, out);
        }),
    },
    has: (position) => position < size,
    numberOf: (position, left) =>
      position < size ? left * size + position : total + strays.add(position, left),
    positionOf,
    leftOf,
  };
}

function listedNumbering({ index, graph }: Listed): Numbering {
  return {
    graph,
    has: (position, left) => index.numberOf(position, left) >= 0,
    numberOf: (position, left) => index.add(position, left),
    positionOf: (number) => index.firstOf(number),
    leftOf: (number) => index.secondOf(number),
  };
}

/** It numbers every position with every count of moves left, or only those that a search has `listed`. */
export function gameWithLimit(
  game: Game,
  limit: number,
  leftAtStart: number,
  listed?: Listed,
): Game {
  const numbering = listed ? listedNumbering(listed) : fullNumbering(game, limit);
  const { numberOf, positionOf, leftOf } = numbering;
  const format = (number: number, mover?: Side): string =>
    `${game.format(positionOf(number), mover)}; ${leftOf(number)} left`;

  const buffer = new Uint32Array(game.bufferSize);
  const isOver = (number: number): boolean =>
    game.isOver?.(positionOf(number)) ?? game.successors(positionOf(number), buffer) === 0;
  const { finalLead } = game;
  const recoded = recode(game, (position) => numberOf(position, leftAtStart), positionOf);
  const { symmetries } = recoded;
  return {
    ...recoded,
    symmetries: symmetries && {
      ...symmetries,
      ofText: (text) => symmetries.ofText(splitMovesLeft(text, limit).rest),
      turned: (symmetry) =>
        gameWithLimit({ ...game, ...turnedBy(game, symmetry) }, limit, leftAtStart, listed),
    },
    ...numbering.graph,
    impartial: false,
    noValues:
      'Values hold only where whoever cannot move loses, and here a game that runs out of moves is drawn.',
    value: undefined,
    expression: undefined,
    explain: undefined,
    grid: undefined,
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
      for (let left = limit; left >= 0; left--)
        if (numbering.has(position, left)) yield numberOf(position, left);
    },
    parts: {
      ...wordsThrough(game.parts ?? {}, positionOf),
      left: { type: 'number', read: leftOf, about: 'the moves left before the game is drawn' },
    },
  };
}
