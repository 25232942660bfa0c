import { formatCount, pluralise } from '../../../../../shared/core/text';
import { joinSentences, rulesOf, type Figure } from '../../../../../shared/document/figure';
import type { CellMark, TableData } from '../../../../../shared/document/table';
import { tableFigure, type HeadedTable } from '../../../../../shared/document/table-figure';
import type { ComparedGame, Comparison, Overview } from '../../../../../shared/graph/results';
import { gridTable } from '../../../../../shared/graph/views/table/cells';
import { toneOf, type Grid } from '../../../../../shared/graph/drawing/drawing';

/** A game's grid, with a ring at each of the positions whose outcome changes. */
export function comparedTable(grid: Grid, changed: readonly string[]): TableData {
  const ringed = new Set(changed);
  const marks = grid.cells.map(({ row, column, node }): CellMark => ({
    row,
    column: column + 1,
    tone: toneOf(node, 'mover'),
    emphasis: ringed.has(node.position) ? 'ring' : undefined,
  }));
  const isScored = grid.cells.at(0)?.node.margin !== undefined;
  const cellKey = isScored
    ? 'W by 2 is a win by 2 points and L by 4 a loss by 4.'
    : 'W 9 is a win in 9 moves and L 8 a loss in 8.';
  return {
    ...gridTable(grid),
    marks,
    key: `${cellKey} The changes are ringed.`,
  };
}

function headed({ overview, grid, marked }: ComparedGame): HeadedTable[] {
  return grid ? [{ heading: overview.title, table: comparedTable(grid, marked) }] : [];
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
  const rival = games[1].overview;
  const other = joinSentences(
    `Compared with ${rival.title}.`,
    rulesOf(rival),
    open.from !== null && rival.from === null && 'It is solved from its usual start.',
  );
  return tableFigure(title, other, list ? [{ table: list }] : games.flatMap(headed), open);
}
