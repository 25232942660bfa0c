import { viewGraph, wholeGraph, type ExportGraph } from '../formats/graph';
import { graphml } from '../formats/graphml';
import type { ExportRequest, ViewRequest } from '../protocol';
import { fitsWhole } from '../view/network';
import type { OpenGame } from './open';
import { viewOf } from './views';

const WHOLE_NETWORK: ViewRequest = { kind: 'network', seated: false, aspect: 1.4 };

/** The whole graph comes laid out as the Network view, if it is small enough to draw. */
function graphFor({ solution }: OpenGame, request: ExportRequest): ExportGraph {
  if (!request.view && !fitsWhole(solution)) return wholeGraph(solution);
  return viewGraph(solution, viewOf(solution, request.view ?? WHOLE_NETWORK));
}

/** A file's text, piece by piece, so that a large one is never held whole. */
export function exportText(open: OpenGame, request: ExportRequest): Iterable<string> {
  return graphml(graphFor(open, request), open.overview.game, open.overview.words);
}
