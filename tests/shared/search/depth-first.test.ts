import { expect, test } from 'vitest';
import { noProgress } from '../../../shared/core/progress';
import { DepthFirstSearch } from '../../../shared/search/depth-first';
import { traceDepthFirst } from '../../../shared/search/depth-first-trace';
import { orderingOf } from '../../../shared/search/ordering';
import { searchSettingsSchema } from '../../../shared/search/settings';
import { listSpace } from '../../support/search';

function trace(list, given = {}) {
  const { space, outline } = listSpace(list);
  const settings = searchSettingsSchema.parse(given);
  const ordering = orderingOf(space, settings.order, noProgress);
  const search = new DepthFirstSearch(space, settings, ordering, noProgress);
  return traceDepthFirst(space, settings, search, outline);
}

test.each([
  ['[[4,11,7],[2,9,6],[13,5,1]]', 4, [13, 9], [11, 7]],
  ['[[4,4],[4,1],[4,9]]', 4, [10, 6], [8, 4]],
  ['[[[5,6],[7,4,5]],[[3]],[[6],[6,9]]]', 6, [18, 9], [13, 5]],
  ['[5,[[2,9],1],[[7,[3,8]],6]]', 6, [14, 8], [13, 7]],
])('%s has its known value and counts', (text, value, minimax, alphaBeta) => {
  for (const [algorithm, counts] of Object.entries({ minimax, 'alpha-beta': alphaBeta })) {
    const { finding } = trace(JSON.parse(text), { algorithm });
    expect(finding.value.amount.valueOf()).toBe(value);
    expect([finding.nodes, finding.leaves].map(Number)).toEqual(counts);
  }
});
