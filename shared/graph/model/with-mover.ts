import { otherSide, PARTIZAN_SIDES, playerLetter, type Side } from '../../core/players';
import { recode, type Game } from './game';

export function numberWithMover(position: number, mover: Side): number {
  return position * 2 + mover;
}

export function withoutMover(seated: number): number {
  return seated >>> 1;
}

function moverOf(seated: number): Side {
  return seated & 1 ? 1 : 0;
}

type Moves = Pick<Game, 'successors' | 'predecessors'>;

/**
 * An alternating game with the mover made part of each position, so that A is told from B. Side 1
 * has the game's own moves, unless it is given others.
 */
export function gameWithMover(game: Game, second: Moves = game): Game {
  const reseat = (seated: number, count: number, out: Uint32Array): number => {
    const mover = otherSide(moverOf(seated));
    for (let i = 0; i < count; i++) out[i] = numberWithMover(out[i], mover);
    return count;
  };
  const movesOf = (side: Side): Moves => (side === 0 ? game : second);
  return {
    ...recode(game, (position) => numberWithMover(position, game.first), withoutMover),
    size: game.size * 2,
    bufferSize: game.bufferSize,
    mostPredecessors: game.mostPredecessors,
    turns: {
      sideNames: [playerLetter(0), playerLetter(1)],
      reportsForFirstSide: false,
      side: moverOf,
      player: (seated) => playerLetter(moverOf(seated)),
    },
    successors: (seated, out) =>
      reseat(seated, movesOf(moverOf(seated)).successors(withoutMover(seated), out), out),
    predecessors:
      game.predecessors &&
      ((seated, out) =>
        reseat(
          seated,
          movesOf(otherSide(moverOf(seated))).predecessors?.(withoutMover(seated), out) ?? 0,
          out,
        )),
    moves: (seated) =>
      game
        .moves(withoutMover(seated), moverOf(seated))
        .map((move) => ({ ...move, to: numberWithMover(move.to, otherSide(moverOf(seated))) })),
    parse: (text) => {
      const { position, mover = game.first } = game.parse(text);
      return { position: numberWithMover(position, mover), mover };
    },
  };
}

/** A game in which Left has `game`'s moves and Right has others. Its positions name the mover. */
export function partizanGame(game: Game, right: Moves): Game {
  const { identity, grid } = game;
  const player = (seated: number): string => PARTIZAN_SIDES[moverOf(seated)];
  return {
    ...gameWithMover(game, right),
    turns: {
      sideNames: PARTIZAN_SIDES,
      reportsForFirstSide: false,
      partizan: true,
      side: moverOf,
      player,
    },
    format: (seated) => `${player(seated)} ${game.format(withoutMover(seated))}`,
    compact: (seated) => `${player(seated)[0]}: ${game.compact(withoutMover(seated))}`,
    identity: identity && ((seated) => `${player(seated)} ${identity(withoutMover(seated))}`),
    grid: grid && {
      titles: [`the mover, and ${grid.titles[0]}`, grid.titles[1]],
      place(seated) {
        const [{ label, order }, column] = grid.place(withoutMover(seated));
        return [
          { label: `${player(seated)[0]}: ${label}`, order: [moverOf(seated), ...order] },
          column,
        ];
      },
    },
    parse(text) {
      const named = /^\s*(?:(?:left|right)\b\s*:?|[lr]\s*:)/i.exec(text)?.[0];
      const mover = named === undefined ? game.first : /l/i.test(named) ? 0 : 1;
      return {
        position: numberWithMover(game.parse(text.slice(named?.length)).position, mover),
        mover,
      };
    },
  };
}
