import { reportedOutcome, type Solution } from '../solver/solve';

export interface Matching {
  /** Positions of the first game and the second that stand for each other. */
  pairs: [number, number][];
  changed: [number, number][];
  /** How many positions of each game have no counterpart. */
  alone: [number, number];
}

function byText({ order, game, progress }: Solution): Map<string, number> {
  progress('Matching positions', 0, null);
  return new Map(
    Array.from(order.all, (position) => [
      game.identity?.(position) ?? game.format(position),
      position,
    ]),
  );
}

/** Pairs positions by their text or, failing that, by their text without what the rules remember. */
export function matchPositions(first: Solution, second: Solution): Matching {
  const firsts = byText(first);
  const seconds = byText(second);
  const bare = (
    { game }: Solution,
    position: number,
    among: Map<string, number>,
  ): number | undefined => game.bare && among.get(game.bare(position));
  const pairs: [number, number][] = [];
  for (const [text, position] of firsts) {
    const match = seconds.get(text) ?? bare(first, position, seconds);
    if (match !== undefined) pairs.push([position, match]);
  }
  for (const [text, position] of seconds) {
    const match = firsts.has(text) ? undefined : bare(second, position, firsts);
    if (match !== undefined) pairs.push([match, position]);
  }
  const matched = (side: 0 | 1): number => new Set(pairs.map((pair) => pair[side])).size;
  return {
    pairs,
    changed: pairs.filter(([a, b]) => reportedOutcome(first, a) !== reportedOutcome(second, b)),
    alone: [firsts.size - matched(0), seconds.size - matched(1)],
  };
}
