import type { ExportGraph, ExportNode } from './graph';
import { csvRow } from '../../document/table-writers';

export const CSV_TABLES = ['positions', 'moves', 'traps'] as const;

export function* positionsCsv(graph: ExportGraph): Iterable<string> {
  const flags = ['certain', 'on_shortest', 'on_longest'];
  yield csvRow([
    'position',
    'outcome',
    'distance',
    'generation',
    'trap_depth',
    ...flags,
    'grundy',
    'value',
  ]);
  for (const node of graph.nodes()) {
    const marks = [node.certain, node.onShortest, node.onLongest].map(String);
    yield csvRow([
      node.title,
      node.outcome,
      node.distance ?? '',
      node.generation,
      node.trapDepth ?? '',
      ...marks,
      node.grundy ?? '',
      node.value ?? '',
    ]);
  }
}

/**
 * The first row leaves the start, which is how a reader finds it. A reader takes an end to be lost,
 * so where that would be wrong, or there is no move at all, a fourth column gives the endings.
 */
export function* movesCsv(graph: ExportGraph): Iterable<string> {
  const alone = graph.endingOf(graph.start);
  const endings = alone !== null || graph.hasOtherEndings();
  yield csvRow(['from', 'to', 'move', ...(endings ? ['ending'] : [])]);
  if (alone !== null) yield csvRow([graph.titleOf(graph.start), '', '', alone]);
  for (const { from, to, label } of graph.edges()) {
    const cells = [graph.titleOf(from), graph.titleOf(to), label];
    yield csvRow(endings ? [...cells, graph.endingOf(to) ?? ''] : cells);
  }
}

export interface TrapLine extends Pick<ExportNode, 'position' | 'outcome'> {
  depth: number;
  trapMoves: string[];
  escapes: string[];
}

export function* trapsCsv(traps: Iterable<TrapLine>): Iterable<string> {
  yield csvRow(['position', 'outcome', 'depth', 'trap_moves', 'escapes']);
  for (const { position, outcome, depth, trapMoves, escapes } of traps) {
    yield csvRow([position, outcome, depth, trapMoves.join('; '), escapes.join('; ')]);
  }
}
