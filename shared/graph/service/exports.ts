import { badInput } from '../../core/errors';
import type { Warning } from '../../core/warning';
import { rulesOf } from '../../document/figure';
import { findFormat } from '../../document/format';
import { viewGraph, wholeGraph } from '../formats/graph';
import type { GraphSource } from '../formats/source';
import { fitsWhole } from '../views/network/build';
import type { PositionRef } from '../drawing/drawing';
import { selectedBy } from './conditions';
import { GRAPH_FORMATS } from './formats';
import type { GraphExportRequest } from './methods';
import { openSubgame, type OpenGame } from './open';
import { WHOLE_NETWORK } from '../views/network';
import { viewOf } from '../views';

const SAMPLED_POSITIONS = 500;

/** The position whose subgame is exported, if any. A network view can name one itself. */
export function subgameRoot({
  view,
  under,
}: Pick<GraphExportRequest, 'view' | 'under'>): PositionRef | undefined {
  return view?.kind === 'network' ? (view.under ?? under) : under;
}

/** With a `stride`, a large graph is only a sample: one position in so many. */
function sourceFor(whole: OpenGame, request: GraphExportRequest, stride: number): GraphSource {
  const root = subgameRoot(request);
  const open = root ? openSubgame(whole, root) : whole;
  const { solution, overview } = open;
  const view = request.view && viewOf(solution, request.view);
  if (request.where && (request.format !== 'csv' || request.table === 'moves' || view))
    throw badInput('A condition picks out the rows of a CSV table of positions or of traps.');
  const only = request.where && selectedBy(solution, request.where).members;

  return {
    solution,
    overview,
    words: root ? rulesOf(overview) : overview.words,
    view,
    table: request.table,
    only,
    graph() {
      if (only) return wholeGraph(solution, stride, only);
      const laidOut = view ?? (fitsWhole(solution) ? viewOf(solution, WHOLE_NETWORK) : null);
      return laidOut ? viewGraph(solution, laidOut) : wholeGraph(solution, stride);
    },
  };
}

/** A file's text, piece by piece, so that a large one is never held whole. */
export function exportText(open: OpenGame, request: GraphExportRequest): Iterable<string> {
  return findFormat(GRAPH_FORMATS, request.format).write(sourceFor(open, request, 1));
}

export function exportWarnings(open: OpenGame, request: GraphExportRequest): Warning[] {
  const format = findFormat(GRAPH_FORMATS, request.format);
  return format.warnings?.(sourceFor(open, request, 1)) ?? [];
}

/** About how many bytes a large graph's file will have. Null for a small one, or any other export. */
export function exportSize(open: OpenGame, request: GraphExportRequest): number | null {
  const format = GRAPH_FORMATS.find(({ name }) => name === request.format);
  if (request.view || request.under || fitsWhole(open.solution)) return null;
  if (!format?.sampled?.(request.table)) return null;
  const stride = Math.ceil(open.solution.order.length / SAMPLED_POSITIONS);
  let bytes = 0;
  for (const piece of format.write(sourceFor(open, request, stride))) bytes += piece.length;
  return bytes * stride;
}
