// The matrix as it was read, so that the user can see which game has been solved.
import { withinLimits } from '../../shared/core/errors';
import { strategicService } from '../../shared/strategic/service';
import type { OpenTree } from '../../shared/strategic/service/open';
import { normalFormTable } from '../../shared/strategic/views/tables';
import { alignColumns } from './columns';

/** None for a tree that is no matrix. */
export function matrixLines(open: OpenTree): string[] {
  const { overview } = open;
  if (!overview.matrix) return [];
  const size = overview.strategies.join(' by ');
  const { result } = withinLimits(() =>
    strategicService.queries.treeNormalForm(open, { reduced: true }),
  );
  if (!result)
    return ['', `The matrix is ${size}, too large to print. “equilibria --json” gives it.`];
  const { columns, rows } = normalFormTable(result, overview, { answers: false });
  return ['', `The matrix is ${size}:`, ...alignColumns([columns ?? [], ...rows])];
}
