import { load } from '../../electron/worker/load';
import { withRead } from '../../shared/graph/model/move-graph';
import { successorsOf } from '../../shared/graph/solver/explore';
import { outcomeAt } from '../../shared/graph/solver/solve';
import { openGame } from '../../shared/graph/service/open';
import { noProgress } from '../../shared/core/progress';
import { distanceAt } from '../../shared/graph/analysis/margins';

/** What a service needs for work with no open game. */
export const RESOURCES = {
  availableBytes: 2 ** 31,
  progress: noProgress,
  load: (choice) => load(choice, noProgress),
};

export const opened = (choice) => openGame(choice, 2 ** 31, noProgress);

export async function fromRules(source, from, misere = false) {
  return opened(await load({ game: 'script', rules: { source, misere }, from }, noProgress));
}

export async function fromFile(name, content, from, read = '') {
  const choice = withRead({ game: 'graph', rules: { name }, from }, read);
  return opened(await load(choice, noProgress, { bytes: Buffer.from(content) }));
}

/** Every position's outcome, distance and successors, by text. */
export function solved({ solution }) {
  const text = (position) => solution.game.format(position);
  return Object.fromEntries(
    Array.from(solution.order.all, (position) => [
      text(position),
      [
        outcomeAt(solution, position),
        distanceAt(solution, position),
        ...successorsOf(solution, position).map(text).sort(),
      ],
    ]),
  );
}
