/** With about so many moves into won and lost positions, finding traps and pathways takes seconds. */
const MAX_QUICK_MOVES = 50_000_000;

interface GameCounts {
  positions: number;
  moves: number;
  draws: number;
}

/** Whether a game's traps and pathways should wait until they are asked for. */
export function isSlowToSearch({ positions, moves, draws }: GameCounts): boolean {
  const decidedShare = 1 - draws / positions;
  return moves * decidedShare > MAX_QUICK_MOVES;
}
