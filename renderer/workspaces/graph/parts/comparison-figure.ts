import { formatCount, pluralise } from '../../../../shared/core/text';
import type { TableData } from '../../../../shared/document/table';
import { tableFigure, type PicturedTable } from '../../../../shared/document/table-figure';
import type { Figure } from '../../../../shared/figure/figure';
import type { ComparedGame, Comparison, Overview } from '../../../../shared/graph/results';
import { gridTable } from '../../../../shared/graph/views/grid-table';
import { toneOf } from '../../../../shared/graph/views/view';

function pictured({ overview, grid, marked }: ComparedGame): PicturedTable[] {
  if (!grid) return [];
  const changed = new Set(marked);
  const nodes = new Map(grid.cells.map(({ row, column, node }) => [`${row} ${column + 1}`, node]));
  const look: PicturedTable['look'] = (row, column) => {
    const node = nodes.get(`${row} ${column}`);
    return node && { tone: toneOf(node, 'mover'), ringed: changed.has(node.position) };
  };
  return [{ heading: overview.title, table: gridTable(grid), look }];
}

/** The two games' tables or, if `list` is given, that. */
export function comparisonFigure(
  open: Overview,
  comparison: Comparison | undefined,
  list: TableData | null,
): Figure {
  if (!comparison) return tableFigure('Nothing has been compared.', '', [], open);
  const { games, changed, matched } = comparison;
  const title = `The outcome changes at ${formatCount(changed)} of ${pluralise(matched, 'position')} compared.`;
  const other = `Compared with ${games[1].overview.title}. ${games[1].overview.words}${open.from === null ? '' : ' It is solved from its usual start.'}`;
  const key = list ? '' : ' W 9 is a win in 9 moves and L 8 a loss in 8. The changes are ringed.';
  return tableFigure(title, other + key, list ? [{ table: list }] : games.flatMap(pictured), open);
}
