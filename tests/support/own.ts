import { load } from '../../electron/own/load';
import { successorsOf } from '../../shared/analysis/explore';
import { distanceAt, outcomeAt } from '../../shared/analysis/solve';
import { openGame } from '../../shared/handlers/open';
import { unwatched } from '../../shared/model/pulse';

export const opened = (choice) => openGame(choice, 2 ** 31, unwatched);

export async function fromRules(source, from, misere = false) {
  return opened(await load({ game: 'script', rules: { source, misere }, from }, unwatched));
}

export async function fromFile(name, content, from) {
  const choice = { game: 'graph', rules: { name }, from };
  return opened(await load(choice, unwatched, Buffer.from(content)));
}

/** Every position's outcome, distance and successors, by text. */
export function solved({ solution }) {
  const text = (position) => solution.game.format(position);
  return Object.fromEntries(
    Array.from(solution.order, (position) => [
      text(position),
      [
        outcomeAt(solution, position),
        distanceAt(solution, position),
        ...successorsOf(solution, position).map(text).sort(),
      ],
    ]),
  );
}
