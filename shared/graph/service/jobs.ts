import { tooLarge } from '../../core/errors';
import type { Progress } from '../../core/progress';
import type { GameChoice } from '../../core/schemas';
import { formatCount } from '../../core/text';
import { GAMES } from '../../games';
import type { Job, Request, Result } from '../../protocol';
import { algebraFor } from '../../values/algebra/algebra';
import { calculate, stalkFor } from '../../values/service/calculator';
import { cutReports, drawingReport } from '../../values/service/drawing';
import { lendOwn } from '../../values/service/own-part';
import { equivalence, playSum, sizeTable, sumReport } from '../../values/service/sums';
import { matchPositions } from '../analysis/compare';
import { rankPositions } from '../analysis/ranking';
import type { MoveGraph } from '../model/move-graph';
import type { ComparedGame, Comparison } from '../results';
import { gridOf, MAX_GRID_POSITIONS } from '../views/grid';
import { solvedAt } from '../views/solved-position';
import { explainPart } from './explain';
import { checkChoice, openGame, type OpenGame } from './open';

const MAX_COMPARED = 500_000;
const MAX_CHANGES_LISTED = 2000;

function comparedGame({ solution, overview }: OpenGame, changed: number[]): ComparedGame {
  if (!solution.game.grid || solution.order.length > MAX_GRID_POSITIONS)
    return { overview, grid: null, marked: [] };
  return {
    overview,
    grid: gridOf(solution),
    marked: changed.map((position) => solution.game.format(position)),
  };
}

function compare(
  choices: [GameChoice, GameChoice],
  availableBytes: number,
  progress: Progress,
): Comparison {
  for (const choice of choices) {
    if (checkChoice(choice, availableBytes).estimate(choice.from).positions <= MAX_COMPARED)
      continue;
    throw tooLarge(
      `Rules are compared only in games of up to ${formatCount(MAX_COMPARED)} positions. A sweep can say who wins larger ones.`,
    );
  }
  const [first, second] = choices.map((choice) => openGame(choice, availableBytes, progress));
  const { pairs, changed, alone } = matchPositions(first.solution, second.solution);
  const places = new Map(
    rankPositions(first.solution, new Set(changed.map(([a]) => a))).map((a, place) => [a, place]),
  );
  const listed = [...changed]
    .sort(([a], [b]) => (places.get(a) ?? 0) - (places.get(b) ?? 0))
    .slice(0, MAX_CHANGES_LISTED);
  return {
    games: [
      comparedGame(
        first,
        changed.map(([a]) => a),
      ),
      comparedGame(
        second,
        changed.map(([, b]) => b),
      ),
    ],
    matched: pairs.length,
    changed: changed.length,
    alone,
    changes: listed.map(([a, b]) => [solvedAt(first.solution, a), solvedAt(second.solution, b)]),
  };
}

/** Each game at the start of its first preset, or a few moves in if that is a bare board. */
function covers(progress: Progress): Result<'covers'> {
  const pictures = GAMES.map((each) => {
    const { name, presets } = each.listing;
    const game = each.ruleSet({}, presets[0].name).build(undefined, progress);
    let position = game.start;
    const bare = ['marks', 'dominoes'].includes(game.picture(position, 0).kind);
    for (let move = 0; bare && move < 2; move++) position = game.moves(position, 0)[0].to;
    return [name, game.picture(position, 0)] as const;
  });
  return Object.fromEntries(pictures);
}

/** Work that needs no open game. `own` is what `own(…)` stands for. */
export function runJob(
  request: Request<Job>,
  availableBytes: number,
  progress: Progress,
  own?: MoveGraph,
): Result<Job> {
  const algebra = lendOwn(algebraFor(progress), own);
  switch (request.method) {
    case 'overview':
      return openGame(request.params.choice, availableBytes, progress).overview;
    case 'compare':
      return compare(request.params.choices, availableBytes, progress);
    case 'sum':
      return sumReport(request.params.expression, algebra, availableBytes);
    case 'playSum':
      return playSum(request.params, algebra);
    case 'explainPart':
      return explainPart(request.params, algebra);
    case 'equivalence':
      return equivalence(request.params.expressions, algebra);
    case 'calculate':
      return calculate(request.params.expression, algebra);
    case 'stalk':
      return stalkFor(request.params.expression, algebra);
    case 'drawing':
      return drawingReport(request.params.picture, algebra);
    case 'cuts':
      return cutReports(request.params.picture, algebra);
    case 'covers':
      return covers(progress);
    case 'sizeTable':
      return sizeTable(request.params, algebra);
  }
}
