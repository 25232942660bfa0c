import { matchPositions } from '../analysis/compare';
import { ranked } from '../analysis/ranking';
import { GAMES } from '../games';
import { tooLarge } from '../model/errors';
import type { MoveGraph } from '../model/move-graph';
import type { Pulse } from '../model/pulse';
import { algebraFor } from '../model/values/algebra';
import { grouped } from '../model/words';
import type { GameChoice, Job, Request, Result } from '../protocol';
import type { ComparedGame, Comparison } from '../results';
import { gridOf, MOST_GRID_POSITIONS } from '../view/grid';
import { spotAt } from '../view/spots';
import { calculate, stalkFor } from './calculator';
import { cutReports, drawingReport } from './drawing';
import { checkChoice, openGame, type OpenGame } from './open';
import { lendOwn } from './own-part';
import { explainPart } from './explain';
import { equivalence, playSum, sizeTable, sumReport } from './sums';

const MOST_COMPARED = 500_000;
const MOST_CHANGES_LISTED = 2000;

function comparedGame({ solution, overview }: OpenGame, changed: number[]): ComparedGame {
  if (!solution.game.grid || solution.order.length > MOST_GRID_POSITIONS)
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
  pulse: Pulse,
): Comparison {
  for (const choice of choices) {
    if (checkChoice(choice, availableBytes).estimate(choice.from).positions <= MOST_COMPARED)
      continue;
    throw tooLarge(
      `Rules are compared only in games of up to ${grouped(MOST_COMPARED)} positions. A sweep can say who wins larger ones.`,
    );
  }
  const [first, second] = choices.map((choice) => openGame(choice, availableBytes, pulse));
  const { pairs, changed, alone } = matchPositions(first.solution, second.solution);
  const places = new Map(
    ranked(first.solution, new Set(changed.map(([a]) => a))).map((a, place) => [a, place]),
  );
  const listed = [...changed]
    .sort(([a], [b]) => (places.get(a) ?? 0) - (places.get(b) ?? 0))
    .slice(0, MOST_CHANGES_LISTED);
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
    changes: listed.map(([a, b]) => [spotAt(first.solution, a), spotAt(second.solution, b)]),
  };
}

/** Each game at the start of its first preset, or a few moves in if that is a bare board. */
function covers(pulse: Pulse): Result<'covers'> {
  const pictures = GAMES.map((each) => {
    const { name, presets } = each.listing;
    const game = each.ruleSet({}, presets[0].name).build(undefined, pulse);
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
  pulse: Pulse,
  own?: MoveGraph,
): Result<Job> {
  const algebra = lendOwn(algebraFor(pulse), own);
  switch (request.method) {
    case 'overview':
      return openGame(request.params.choice, availableBytes, pulse).overview;
    case 'compare':
      return compare(request.params.choices, availableBytes, pulse);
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
      return covers(pulse);
    case 'sizeTable':
      return sizeTable(request.params, algebra);
  }
}
