import { badInput } from '../../core/errors';
import { strategist } from '../analysis/strategy';
import { trapIndex } from '../analysis/traps';
import { numberWithMover } from '../model/with-mover';
import { isReached } from '../solver/explore';
import type { Solution } from '../solver/solve';
import { tableView } from '../views/table/build';
import { mapView } from '../views/map/build';
import { tellingTraps, trapTurn } from '../views/map/traps';
import { networkView } from '../views/network/build';
import { trapFigure } from '../views/trap/build';
import { treeView } from '../views/tree/build';
import type { View } from '../drawing/drawing';
import type { ViewRequest } from './methods';
import { positionOf, requireWithMover, solveSubgame } from './open';
import { trapWithMover } from './traps';

type RequestFor<Kind> = Extract<ViewRequest, { kind: Kind }>;

function drawNetwork(whole: Solution, request: RequestFor<'network'>): View {
  const solution = request.under ? solveSubgame(whole, request.under) : whole;
  const { aspect, neutral = false, nearby = false } = request;
  const at = request.centre ? positionOf(solution, request.centre.position) : solution.game.start;
  if (!request.seated || solution.game.turns)
    return networkView(solution, { lettered: false, neutral, nearby, aspect, centre: at });

  const withMover = requireWithMover(solution, 'A can be told from B');
  const wanted = numberWithMover(at, request.centre?.side ?? solution.game.first);
  const centre = isReached(withMover, wanted) ? wanted : withMover.game.start;
  return networkView(withMover, { lettered: true, neutral, nearby, aspect, centre });
}

function drawMap(solution: Solution, { aspect, traps = [] }: RequestFor<'map'>): View {
  const picks = traps.map((text) => {
    const position = positionOf(solution, text);
    if (trapIndex(solution).depth(position) === null)
      throw badInput(`${solution.game.format(position)} is not a trap.`);
    return trapTurn(solution, position, solution.game.parse(text).mover);
  });
  return mapView(solution, picks.length > 0 ? picks : tellingTraps(solution), aspect);
}

function drawTree(solution: Solution, request: RequestFor<'tree'>): View {
  const { side } = request.root;
  const root = positionOf(solution, request.root.position);
  const { strategyInDraw } = request;
  return treeView(solution, {
    ...request,
    root,
    side,
    reveal: request.reveal.map((line) => line.map((text) => positionOf(solution, text))),
    strategist:
      strategyInDraw === undefined ? undefined : strategist(solution, root, side, strategyInDraw),
  });
}

function drawTrap(solution: Solution, { position, side }: RequestFor<'trap'>): View {
  const trap = trapWithMover(solution, positionOf(solution, position), side);
  const name = solution.game.format(trap.position, side === undefined ? undefined : trap.side);
  return trapFigure(solution, trap, name);
}

export function viewOf(solution: Solution, request: ViewRequest): View {
  switch (request.kind) {
    case 'network':
      return drawNetwork(solution, request);
    case 'map':
      return drawMap(solution, request);
    case 'tree':
      return drawTree(solution, request);
    case 'table':
      return tableView(solution, request.show);
    case 'trap':
      return drawTrap(solution, request);
  }
}
