import { isReached } from '../solver/explore';
import type { Solution } from '../solver/solve';
import { strategist } from '../analysis/strategy';
import { numberWithMover } from '../model/with-mover';
import type { ViewRequest } from '../../protocol';
import { tableView } from '../views/grid';
import { networkView } from '../views/network';
import { trapFigure } from '../views/trap-figure';
import { treeView } from '../views/tree';
import type { View } from '../views/view';
import { checkedTrap } from './findings';
import { positionOf, requireWithMover, solvedFrom } from './open';

function network(solution: Solution, request: ViewRequest & { kind: 'network' }): View {
  const { aspect, neutral = false, nearby = false } = request;
  const at = request.centre ? positionOf(solution, request.centre.position) : solution.game.start;
  if (!request.seated || solution.game.turns) {
    return networkView(solution, { lettered: false, neutral, nearby, aspect, centre: at });
  }
  const seated = requireWithMover(solution, 'A can be told from B');
  const wanted = numberWithMover(at, request.centre?.side ?? solution.game.first);
  const centre = isReached(seated, wanted) ? wanted : seated.game.start;
  return networkView(seated, { lettered: true, neutral, nearby, aspect, centre });
}

function tree(solution: Solution, request: ViewRequest & { kind: 'tree' }): View {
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

export function viewOf(solution: Solution, request: ViewRequest): View {
  switch (request.kind) {
    case 'network':
      return network(request.under ? solvedFrom(solution, request.under) : solution, request);
    case 'tree':
      return tree(solution, request);
    case 'table':
      return tableView(solution, request.show);
    case 'trap':
      return trapFigure(solution, checkedTrap(solution, positionOf(solution, request.position)));
  }
}
