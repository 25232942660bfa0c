import { tooLarge } from '../../core/errors';
import { formatCount, pluralise } from '../../core/text';
import type { ExportRequest, ViewRequest } from '../../protocol';
import { unfoldTree } from '../../strategic/analysis/unfold';
import { writeEfg } from '../../strategic/formats/efg';
import { deepestTraps, trapChoices, trapIndex } from '../analysis/traps';
import { movesCsv, positionsCsv, trapsCsv, type TrapLine } from '../formats/csv';
import { dot } from '../formats/dot';
import { viewGraph, wholeGraph, type ExportGraph } from '../formats/graph';
import { graphml } from '../formats/graphml';
import { reportedOutcome, type Solution } from '../solver/solve';
import { DEFAULT_HIGHLIGHTS, DEFAULT_MARKED_TRAPS } from '../views/highlights';
import { fitsWhole, MAX_NETWORK_MOVES, MAX_NETWORK_POSITIONS } from '../views/network';
import { Painter } from '../views/painter';
import { toneNames } from '../views/verdict';
import type { View } from '../views/view';
import { viewFigure } from '../views/view-figure';
import { pathwaysOf } from './findings';
import { solvedFrom, type OpenGame } from './open';
import { viewOf } from './views';

const WHOLE_NETWORK: ViewRequest = { kind: 'network', seated: false, aspect: 1.4 };

function* trapLines(solution: Solution, view: View | undefined): Iterable<TrapLine> {
  const shown = view && new Set(view.nodes.map(({ position }) => position));
  const textOf = (position: number): string => solution.game.format(position);
  const traps = deepestTraps(solution, Infinity);
  for (const [index, trap] of traps.entries()) {
    if (index % 256 === 0) solution.progress('Writing traps', index, traps.length);
    if (shown && !shown.has(textOf(trap))) continue;
    const { trapMoves, escapes } = trapChoices(solution, trap);
    yield {
      ...{
        position: textOf(trap),
        outcome: reportedOutcome(solution, trap),
        depth: solution.distance[trapMoves[0]],
      },
      ...{ trapMoves: trapMoves.map(textOf), escapes: escapes.map(textOf) },
    };
  }
}

function svgText({ overview }: OpenGame, solution: Solution, view: View | undefined): string {
  if (!view && !fitsWhole(solution)) {
    const size = `${pluralise(solution.order.length, 'position')} and ${pluralise(solution.moveCount, 'move')}`;
    const limit = `${formatCount(MAX_NETWORK_POSITIONS)} and ${formatCount(MAX_NETWORK_MOVES)}`;
    throw tooLarge(
      `This graph has ${size}, and a picture holds up to ${limit}. Use GraphML, DOT or CSV.`,
    );
  }
  const features = {
    sides: overview.sides,
    pathways: pathwaysOf(solution),
    traps: deepestTraps(solution, DEFAULT_MARKED_TRAPS).map((trap) => solution.game.format(trap)),
    trapCount: trapIndex(solution).positions.length,
  };
  const marks = { highlights: DEFAULT_HIGHLIGHTS, features, walked: [], chosen: undefined };
  return `${viewFigure(new Painter(view ?? viewOf(solution, WHOLE_NETWORK), true), marks, overview, null).svg}\n`;
}

/** A file's text, piece by piece, so that a large one is never held whole. */
export function exportText(open: OpenGame, request: ExportRequest, stride = 1): Iterable<string> {
  const { overview } = open;
  const solution = request.under ? solvedFrom(open.solution, request.under) : open.solution;
  const view = request.view && viewOf(solution, request.view);
  // A whole graph comes laid out as the Network view, if it is small enough to draw.
  const graph = (): ExportGraph =>
    view || fitsWhole(solution)
      ? viewGraph(solution, view ?? viewOf(solution, WHOLE_NETWORK))
      : wholeGraph(solution, stride);
  switch (request.format) {
    case 'graphml':
      return graphml(graph(), overview.game, overview.words);
    case 'efg': {
      const words = { title: overview.title, comment: overview.words };
      return writeEfg(unfoldTree(solution.game, words, true, solution.progress));
    }
    case 'svg':
      return [svgText(open, solution, view)];
    case 'dot': {
      const names = toneNames(
        view?.colouring ?? (overview.seated ? 'winner' : 'mover'),
        overview.sides,
      );
      const key = `Box: ${names.first}. Hexagon: ${names.second}. Rounded: ${names.draw}. Solid: certain. Dashed: trap move.`;
      return dot(graph(), overview.title, overview.words, key);
    }
    case 'csv':
      if (request.table === 'traps') return trapsCsv(trapLines(solution, view));
      return request.table === 'moves' ? movesCsv(graph()) : positionsCsv(graph());
  }
}

const SAMPLED_POSITIONS = 500;

/** About how many bytes a whole graph's file will have, from a sample. Null for a small graph, or any other export. */
export function exportSize(open: OpenGame, request: ExportRequest): number | null {
  const { format, table, view, under } = request;
  const streamed = format === 'csv' ? table !== 'traps' : format === 'graphml' || format === 'dot';
  if (!streamed || view || under || fitsWhole(open.solution)) return null;
  const stride = Math.ceil(open.solution.order.length / SAMPLED_POSITIONS);
  let bytes = 0;
  for (const piece of exportText(open, request, stride)) bytes += piece.length;
  return bytes * stride;
}
