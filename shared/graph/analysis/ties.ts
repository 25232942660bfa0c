import type { Line, TiedLines } from './lines';
import { rankPositions } from './ranking';

/** Tied lines, counted and put in the order of the tie-breaks. */
export interface Ties {
  count: bigint;
  /** Empty if there is no such line. */
  line(index: bigint): Line;
}

export function tiesOf({ graph, starts, next }: TiedLines): Ties {
  const following = new Map(starts.map((position): [number, number[]] => [position, []]));
  let done = 0;
  for (const [position, moves] of following) {
    done++;
    if (done % 1024 === 1) graph.progress('Counting ties', done, null);
    moves.push(...next(position));
    for (const to of moves) if (!following.has(to)) following.set(to, []);
  }
  const counts = new Map<number, bigint>();
  const total = (positions: number[]): bigint =>
    positions.reduce((sum, each) => sum + (counts.get(each) ?? 0n), 0n);
  for (const [position, moves] of [...following].reverse())
    counts.set(position, total(moves) || 1n);

  return {
    count: total(starts),
    line(index) {
      const line: Line = [];
      let left = index;
      for (
        let choices = starts;
        choices.length > 0;
        choices = following.get(line[line.length - 1]) ?? []
      ) {
        const chosen = rankPositions(graph, choices).find((position) => {
          const count = total([position]);
          if (left < count) return true;
          left -= count;
          return false;
        });
        if (chosen === undefined) return [];
        line.push(chosen);
      }
      return line;
    },
  };
}
