import { badInput, tooLarge } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { formatCount, pluralise } from '../../core/text';
import { pictureFigure, type Figure } from '../../document/figure';
import { isNeutral, type Look } from '../../document/look';
import type { CheatSheet } from '../answers';
import type { Condition } from '../schemas';
import type { Solution } from '../solver/solve';
import { DEFAULT_MARKED_TRAPS, type Features } from '../drawing/highlights';
import { fitsWhole } from '../views/network/build';
import { matchMarks, positionsIn } from '../drawing/picked-out';
import { proofFigure } from '../views/proof/words';
import { replayFigures, replaysOf } from '../figures/replays';
import { sheetFigure } from '../views/cheat-sheet/card';
import { plainMarks, viewFigure } from '../figures/view-figure';
import {
  MAX_NETWORK_MOVES,
  MAX_NETWORK_POSITIONS,
  WHOLE_MAP,
  WHOLE_NETWORK,
  wholeTree,
} from '../views/whole-views';
import { matchesAmong } from './conditions';
import { pathwaysOf } from './findings';
import type { ViewRequest } from './methods';
import type { OpenGame } from './open';
import { proofOf } from './proofs';
import { markedTraps, trapList } from './traps';
import { viewOf } from './views';

export const FIGURE_VIEWS = [
  'network',
  'map',
  'tree',
  'table',
  'strategy',
  'trap',
  'position',
  'sheet',
  'proof',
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
  /** The positions that it picks out are ringed. */
  where?: Condition;
  /** The cheat sheet, for its card. */
  sheet?: CheatSheet;
}

export function featuresOf({ solution, overview }: OpenGame): Features {
  return {
    sides: overview.sides,
    pathways: pathwaysOf(solution, LIMITS.linePage),
    ...markedTraps(solution, DEFAULT_MARKED_TRAPS),
  };
}

function checkDrawable(solution: Solution): void {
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
  return { kind: 'trap', position: deepest.solved.position };
}

function requestFor(
  open: OpenGame,
  view: Exclude<FigureView, 'position' | 'sheet'>,
  { look, traps }: FigureRequest,
): ViewRequest {
  const { start } = open.overview;
  const neutral = isNeutral(look);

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
    case 'proof':
      return { ...wholeTree(start), cutRepeats: true, strategyInDraw: start.side, counted: true };
    case 'table':
      return { kind: 'table' };
    case 'trap':
      return trapRequest(open, traps.at(0));
  }
}

/** One figure, or one for each step. */
export function graphFigures(open: OpenGame, request: FigureRequest): Figure[] {
  const { solution, overview } = open;
  const { look, steps, where } = request;
  const refuseSteps = (): never => {
    throw badInput(`The ${request.view} has no steps to replay.`);
  };
  function alone(figure: Figure): Figure[] {
    if (where)
      throw badInput(`This ${request.view} is no graph, so no condition can be marked on it.`);
    return steps ? refuseSteps() : [figure];
  }
  if (isNeutral(look) && !['network', 'tree', 'table', 'position'].includes(request.view))
    throw badInput(`The ${request.view} is made of answers, so they cannot be left out of it.`);
  if (request.view === 'position')
    return alone(pictureFigure(solution.game.picture(solution.game.start, overview.start.side)));
  if (request.view === 'sheet') {
    if (!request.sheet) throw new Error('The cheat sheet has not been found.');
    return alone(sheetFigure(request.sheet, overview));
  }
  if (request.view === 'proof' && overview.start.winner === null)
    return alone(proofFigure(proofOf(solution, overview.start), overview));

  const view = viewOf(solution, requestFor(open, request.view, request));
  const matches = where && matchMarks(where, matchesAmong(solution, where, positionsIn(view)));
  const source = { view, marks: { ...plainMarks(featuresOf(open)), matches }, subject: overview };
  if (!steps) return [viewFigure(source, look)];
  const replay = replaysOf(view).at(0) ?? refuseSteps();
  if (replay === 'labelling' && isNeutral(look))
    throw badInput('The labelling is made of answers, so they cannot be left out of it.');
  return replayFigures(replay, source, look, overview.impartial && overview.noValues !== null);
}
