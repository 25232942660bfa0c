import { otherSide, PARTIZAN_SIDES, playerLetter, type Side } from '../../core/players';
import { recode, turnedBy, type Game } from './game';

export function numberWithMover(position: number, mover: Side): number {
  return position * 2 + mover;
}

export function withoutMover(withMover: number): number {
  return withMover >>> 1;
}

export function moverOf(withMover: number): Side {
  return withMover & 1 ? 1 : 0;
}

export type Moves = Pick<Game, 'successors' | 'predecessors'>;

/** The moves between positions that name their mover. A side's `predecessors` undo its own moves. */
export function movesWithMover(first: Moves, second: Moves): Moves {
  const reseat = (withMover: number, count: number, out: Uint32Array): number => {
    const mover = otherSide(moverOf(withMover));
    for (let i = 0; i < count; i++) out[i] = numberWithMover(out[i], mover);
    return count;
  };
  const movesOf = (side: Side): Moves => (side === 0 ? first : second);
  return {
    successors: (withMover, out) =>
      reseat(withMover, movesOf(moverOf(withMover)).successors(withoutMover(withMover), out), out),
    predecessors:
      first.predecessors &&
      ((withMover, out) =>
        reseat(
          withMover,
          movesOf(otherSide(moverOf(withMover))).predecessors?.(withoutMover(withMover), out) ?? 0,
          out,
        )),
  };
}

/**
 * An alternating game with the mover made part of each position, so that A is told from B. Side 1
 * has the game's own moves, unless it is given others.
 */
export function gameWithMover(game: Game, second: Moves = game): Game {
  const { keys } = game;
  const recoded = recode(game, (position) => numberWithMover(position, game.first), withoutMover);
  return {
    ...recoded,
    symmetries: recoded.symmetries && {
      ...recoded.symmetries,
      turned: (symmetry) => gameWithMover({ ...game, ...turnedBy(game, symmetry) }, second),
    },
    size: game.size * 2,
    bufferSize: game.bufferSize,
    mostPredecessors: game.mostPredecessors,
    turns: {
      sideNames: [playerLetter(0), playerLetter(1)],
      reportsForFirstSide: false,
      side: moverOf,
      player: (withMover) => playerLetter(moverOf(withMover)),
    },
    ...movesWithMover(game, second),
    moves: (withMover) =>
      game
        .moves(withoutMover(withMover), moverOf(withMover))
        .map((move) => ({ ...move, to: numberWithMover(move.to, otherSide(moverOf(withMover))) })),
    keys: keys && {
      of: (withMover) => keys.of(withoutMover(withMover)),
      find(key, mover) {
        const position = keys.find(key, mover);
        return position === undefined ? undefined : numberWithMover(position, mover);
      },
    },
    parse: (text) => {
      const { position, mover = game.first } = game.parse(text);
      return { position: numberWithMover(position, mover), mover };
    },
  };
}

/** Takes “Left”, “Right”, “L:” or “R:” off the front of a position. */
export function withoutSide(text: string): { rest: string; mover?: Side } {
  const named = /^\s*(?:(?:left|right)\b\s*:?|[lr]\s*:)/i.exec(text)?.[0];
  if (named === undefined) return { rest: text };
  return { rest: text.slice(named.length), mover: /l/i.test(named) ? 0 : 1 };
}

/** A game in which Left has `game`'s moves and Right has others. Its positions name the mover. */
export function partizanGame(game: Game, right: Moves): Game {
  const { identity, grid } = game;
  const player = (withMover: number): string => PARTIZAN_SIDES[moverOf(withMover)];
  return {
    ...gameWithMover(game, right),
    turns: {
      sideNames: PARTIZAN_SIDES,
      reportsForFirstSide: false,
      partizan: true,
      side: moverOf,
      player,
    },
    format: (withMover) => `${player(withMover)} ${game.format(withoutMover(withMover))}`,
    compact: (withMover) => `${player(withMover)[0]}: ${game.compact(withoutMover(withMover))}`,
    identity:
      identity && ((withMover) => `${player(withMover)} ${identity(withoutMover(withMover))}`),
    grid: grid && {
      titles: [`who is to move, and ${grid.titles[0]}`, grid.titles[1]],
      place(withMover) {
        const [{ label, order }, column] = grid.place(withoutMover(withMover));
        return [
          { label: `${player(withMover)[0]}: ${label}`, order: [moverOf(withMover), ...order] },
          column,
        ];
      },
    },
    parse(text) {
      const { rest, mover = game.first } = withoutSide(text);
      return { position: numberWithMover(game.parse(rest).position, mover), mover };
    },
  };
}
