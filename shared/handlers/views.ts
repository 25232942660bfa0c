import { isReached } from '../analysis/explore';
import type { Solution } from '../analysis/solve';
import { seatedNumber } from '../model/seated';
import type { ViewRequest } from '../protocol';
import { networkView } from '../view/network';
import { treeView } from '../view/tree';
import type { View } from '../view/types';
import { positionOf, seatedOf } from './open';

function network(solution: Solution, request: ViewRequest & { kind: 'network' }): View {
  const { aspect } = request;
  const at = request.centre ? positionOf(solution, request.centre.position) : solution.game.start;
  if (!request.seated || solution.game.turns) {
    return networkView(solution, { lettered: false, aspect, centre: at });
  }
  const seated = seatedOf(solution);
  const wanted = seatedNumber(at, request.centre?.side ?? solution.game.first);
  const centre = isReached(seated, wanted) ? wanted : seated.game.start;
  return networkView(seated, { lettered: true, aspect, centre });
}

export function viewOf(solution: Solution, request: ViewRequest): View {
  if (request.kind === 'network') return network(solution, request);
  return treeView(solution, {
    ...request,
    root: positionOf(solution, request.root.position),
    side: request.root.side,
    reveal: request.reveal.map((line) => line.map((text) => positionOf(solution, text))),
  });
}
