import { csvRow } from '../../document/table-writers';
import { deepestTraps, trapChoices } from '../analysis/traps';
import { reportedOutcome } from '../solver/solve';
import type { ExportGraph } from './graph';
import type { GraphFormat, GraphSource } from './source';
import { bestPlayOf } from '../analysis/margins';

function* positionsCsv(graph: ExportGraph): Iterable<string> {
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
    ...(graph.scored ? ['margin'] : []),
    ...(graph.merged ? ['stands_for'] : []),
  ]);
  for (const node of graph.nodes()) {
    const marks = [node.certain, node.onShortest, node.onLongest];
    yield csvRow([
      node.title,
      node.outcome,
      node.distance ?? '',
      node.generation,
      node.trapDepth ?? '',
      ...marks,
      node.grundy ?? '',
      node.value ?? '',
      ...(graph.scored ? [node.margin ?? ''] : []),
      ...(graph.merged ? [node.standsFor ?? ''] : []),
    ]);
  }
}

/**
 * The first row leaves the start, which is how a reader finds it. A reader takes an end to be lost,
 * so where that would be wrong, or there is no move at all, a fourth column gives the endings.
 */
function* movesCsv(graph: ExportGraph): Iterable<string> {
  const alone = graph.endingOf(graph.start);
  const endings = alone !== null || graph.hasOtherEndings();
  const { moverAt } = graph;
  yield csvRow([
    'from',
    'to',
    'move',
    ...(endings ? ['ending'] : []),
    ...(moverAt ? ['mover'] : []),
  ]);
  if (alone !== null) yield csvRow([graph.titleOf(graph.start), '', '', alone]);
  for (const { from, to, label } of graph.edges()) {
    const cells = [graph.titleOf(from), graph.titleOf(to), label];
    if (endings) cells.push(graph.endingOf(to) ?? '');
    if (moverAt) cells.push(moverAt(from));
    yield csvRow(cells);
  }
}

/** Every trap, or those that a view shows or a condition picks out. */
function* trapsCsv({ solution, view, only }: GraphSource): Iterable<string> {
  const shown = view && new Set(view.nodes.map(({ position }) => position));
  const textOf = (position: number): string => solution.game.format(position);
  const traps = deepestTraps(solution, Infinity, only);
  yield csvRow(['position', 'outcome', 'depth', 'trap_moves', 'escapes']);
  for (const [index, trap] of traps.entries()) {
    if (index % 256 === 0) solution.progress('Writing traps', index, traps.length);
    if (shown && !shown.has(textOf(trap))) continue;
    const { trapMoves, escapes } = trapChoices(solution, trap);
    yield csvRow([
      textOf(trap),
      reportedOutcome(solution, trap),
      bestPlayOf(solution).distance[trapMoves[0]],
      trapMoves.map(textOf).join('; '),
      escapes.map(textOf).join('; '),
    ]);
  }
}

export const graphCsv: GraphFormat = {
  name: 'csv',
  label: 'CSV',
  about: 'A row for each, for a spreadsheet.',
  ofView: true,
  tables: ['positions', 'moves', 'traps'],
  answers: true,
  sampled: (table) => table !== 'traps',
  write(source) {
    if (source.table === 'traps') return trapsCsv(source);
    return source.table === 'moves' ? movesCsv(source.graph()) : positionsCsv(source.graph());
  },
};
