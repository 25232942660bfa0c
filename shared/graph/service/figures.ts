import { badInput, tooLarge } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { formatCount, pluralise } from '../../core/text';
import { pictureFigure, type Figure } from '../../document/figure';
import { isNeutral, type Look } from '../../document/look';
import type { Solution } from '../solver/solve';
import { DEFAULT_MARKED_TRAPS, type Features } from '../views/highlights';
import { fitsWhole } from '../views/network';
import { replayFigures, replaysOf } from '../views/replays';
import { plainMarks, viewFigure } from '../views/view-figure';
import {
  MAX_NETWORK_MOVES,
  MAX_NETWORK_POSITIONS,
  WHOLE_MAP,
  WHOLE_NETWORK,
  wholeTree,
} from '../views/whole-views';
import { pathwaysOf } from './findings';
import type { ViewRequest } from './methods';
import type { OpenGame } from './open';
import { trapList } from './traps';
import { viewOf } from './views';

export const FIGURE_VIEWS = [
  'network',
  'map',
  'tree',
  'table',
  'strategy',
  'trap',
  'position',
] as const;
export type FigureView = (typeof FIGURE_VIEWS)[number];

/** A figure of a whole game, as the command line and the report ask for one. */
export interface FigureRequest {
  view: FigureView;
  look: Look;
  /** The traps for a map, or the one for a trap's figure. The deepest, if there are none. */
  traps: string[];
  /** Whether every step of the view's replay is wanted. */
  steps: boolean;
}

export function featuresOf({ solution, overview }: OpenGame): Features {
  const { total, rows } = trapList(solution, DEFAULT_MARKED_TRAPS);
  return {
    sides: overview.sides,
    pathways: pathwaysOf(solution, LIMITS.linePage),
    traps: rows.map((row) => row.spot.position),
    trapCount: total,
  };
}

export function checkDrawable(solution: Solution): void {
  if (fitsWhole(solution)) return;
  const size = `${pluralise(solution.order.length, 'position')} and ${pluralise(solution.moveCount, 'move')}`;
  const limit = `${formatCount(MAX_NETWORK_POSITIONS)} and ${formatCount(MAX_NETWORK_MOVES)}`;
  throw tooLarge(
    `This graph has ${size}, and a picture holds up to ${limit}. Use GraphML, DOT or CSV.`,
  );
}

function trapRequest({ solution }: OpenGame, text: string | undefined): ViewRequest {
  if (text !== undefined)
    return { kind: 'trap', position: text, side: solution.game.parse(text).mover };
  const deepest = trapList(solution, 1).rows.at(0);
  if (!deepest) throw badInput('This game has no traps: nobody who is safe can go wrong.');
  return { kind: 'trap', position: deepest.spot.position };
}

function requestFor(
  open: OpenGame,
  view: Exclude<FigureView, 'position'>,
  { look, traps }: FigureRequest,
): ViewRequest {
  const { start } = open.overview;
  const neutral = isNeutral(look);
  if (neutral && view !== 'network' && view !== 'tree' && view !== 'table')
    throw badInput(`The ${view} is made of answers, so they cannot be left out of it.`);
  switch (view) {
    case 'network':
      checkDrawable(open.solution);
      return { ...WHOLE_NETWORK, neutral };
    case 'map':
      return { ...WHOLE_MAP, traps: traps.length > 0 ? traps : undefined };
    case 'tree':
      return { ...wholeTree(start), neutral };
    case 'strategy':
      return { ...wholeTree(start), cutRepeats: true, strategyInDraw: start.side };
    case 'table':
      return { kind: 'table' };
    case 'trap':
      return trapRequest(open, traps.at(0));
  }
}

/** One figure, or one for each step. */
export function graphFigures(open: OpenGame, request: FigureRequest): Figure[] {
  const { solution, overview } = open;
  const { look, steps } = request;
  const refuseSteps = (): never => {
    throw badInput(`The ${request.view} has no steps to replay.`);
  };
  if (request.view === 'position')
    return steps
      ? refuseSteps()
      : [pictureFigure(solution.game.picture(solution.game.start, overview.start.side))];

  const view = viewOf(solution, requestFor(open, request.view, request));
  const source = { view, marks: plainMarks(featuresOf(open)), subject: overview };
  if (!steps) return [viewFigure(source, look)];
  const replay = replaysOf(view).at(0) ?? refuseSteps();
  if (replay === 'labelling' && isNeutral(look))
    throw badInput('The labelling is made of answers, so they cannot be left out of it.');
  return replayFigures(replay, source, look, overview.impartial && overview.noValues !== null);
}
