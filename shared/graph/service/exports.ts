import type { Warning } from '../../core/warning';
import { findFormat } from '../../document/format';
import { rulesOf } from '../../figure/figure';
import { viewGraph, wholeGraph } from '../formats/graph';
import type { GraphSource } from '../formats/source';
import { DEFAULT_MARKED_TRAPS, type Features } from '../views/highlights';
import { fitsWhole } from '../views/network';
import type { PositionRef, View } from '../views/view';
import { pathwaysOf } from './findings';
import { GRAPH_FORMATS } from './formats';
import type { GraphExportRequest, ViewRequest } from './methods';
import { openSubgame, type OpenGame } from './open';
import { trapList } from './traps';
import { viewOf } from './views';

const WHOLE_NETWORK: ViewRequest = { kind: 'network', seated: false, aspect: 1.4 };
const SAMPLED_POSITIONS = 500;

function featuresOf({ solution, overview }: OpenGame): Features {
  const { total, rows } = trapList(solution, DEFAULT_MARKED_TRAPS);
  return {
    sides: overview.sides,
    pathways: pathwaysOf(solution),
    traps: rows.map((row) => row.spot.position),
    trapCount: total,
  };
}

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
  const drawing = (): View | null =>
    view ?? (fitsWhole(solution) ? viewOf(solution, WHOLE_NETWORK) : null);
  return {
    solution,
    overview,
    words: root ? rulesOf(overview) : overview.words,
    view,
    table: request.table,
    ascii: request.ascii ?? false,
    drawing,
    graph() {
      const laidOut = drawing();
      return laidOut ? viewGraph(solution, laidOut) : wholeGraph(solution, stride);
    },
    features: () => featuresOf(open),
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
  const format = findFormat(GRAPH_FORMATS, request.format);
  if (request.view || request.under || fitsWhole(open.solution)) return null;
  if (!format.sampled?.(request.table)) return null;
  const stride = Math.ceil(open.solution.order.length / SAMPLED_POSITIONS);
  let bytes = 0;
  for (const piece of format.write(sourceFor(open, request, stride))) bytes += piece.length;
  return bytes * stride;
}
