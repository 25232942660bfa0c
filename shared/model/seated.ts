import { otherSide, playerLetter, recode, type Game, type Side } from './game';

export function seatedNumber(position: number, mover: Side): number {
  return position * 2 + mover;
}

export function unseated(seated: number): number {
  return seated >>> 1;
}

function moverOf(seated: number): Side {
  return seated & 1 ? 1 : 0;
}

/** An alternating game with the mover made part of each position, so that A is told from B. */
export function seatedGame(game: Game): Game {
  const reseat = (seated: number, count: number, out: Uint32Array): number => {
    const mover = otherSide(moverOf(seated));
    for (let i = 0; i < count; i++) out[i] = seatedNumber(out[i], mover);
    return count;
  };
  const predecessors = game.predecessors?.bind(game);
  return {
    ...recode(game, (position) => seatedNumber(position, game.first), unseated),
    size: game.size * 2,
    bufferSize: game.bufferSize,
    mostPredecessors: game.mostPredecessors,
    turns: {
      sideNames: [playerLetter(0), playerLetter(1)],
      reportsForFirstSide: false,
      side: moverOf,
      player: (seated) => playerLetter(moverOf(seated)),
    },
    successors: (seated, out) => reseat(seated, game.successors(unseated(seated), out), out),
    predecessors:
      predecessors && ((seated, out) => reseat(seated, predecessors(unseated(seated), out), out)),
    moves: (seated) =>
      game
        .moves(unseated(seated), moverOf(seated))
        .map((move) => ({ ...move, to: seatedNumber(move.to, otherSide(moverOf(seated))) })),
    parse: (text) => {
      const { position, mover = game.first } = game.parse(text);
      return { position: seatedNumber(position, mover), mover };
    },
  };
}
