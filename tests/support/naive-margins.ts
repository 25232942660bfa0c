// Margins by plain minimax, which shares no code with the product.
import { naiveGraph } from './naive';

/**
 * Round n finds each position's value if play is called a draw after n moves. Cut off ever later,
 * that settles on the margin. The length is the round in which it comes, by moves that keep it.
 */
export function naiveMargins(game) {
  const graph = naiveGraph(game);
  const forMover = (from, to, value) =>
    game.turns && game.turns.side(from) === game.turns.side(to) ? value : 0 - value;
  const atEnd = (position) => game.finalLead(position) + 0;

  let margins = new Map(
    [...graph].map(([position, next]) => [position, next.length === 0 ? atEnd(position) : 0]),
  );
  for (let changed = true; changed;) {
    const known = margins;
    margins = new Map(
      [...graph].map(([position, next]) => [
        position,
        next.length === 0
          ? atEnd(position)
          : Math.max(...next.map((to) => forMover(position, to, known.get(to)))),
      ]),
    );
    changed = [...margins].some(([position, margin]) => margin !== known.get(position));
  }

  const keeping = (from) =>
    graph.get(from).filter((to) => forMover(from, to, margins.get(to)) === margins.get(from));
  const lengths = new Map();
  for (let length = 0, found = [0]; found.length > 0; length++) {
    found = [...graph.keys()].filter((position) => {
      if (lengths.has(position) || margins.get(position) === 0) return false;
      const known = keeping(position).map((to) => lengths.has(to));
      return known.every(Boolean) || (margins.get(position) > 0 && known.some(Boolean));
    });
    for (const position of found) lengths.set(position, length);
  }
  return (position) => ({ margin: margins.get(position), distance: lengths.get(position) ?? null });
}
