import { expect, test } from 'vitest';
import { noProgress } from '../../../shared/core/progress';
import { trapIndex } from '../../../shared/graph/analysis/trap-index';
import { graphService } from '../../../shared/graph/service';
import { naiveSolve } from '../../support/naive';

test.each([
  ['chomp', { rows: 4, columns: 6 }],
  ['chomp', { rows: 4, columns: 6, misere: true }],
  ['nim', { heaps: '6,8,9', misere: true }],
  ['wythoff', { heaps: '14,17' }],
])('the traps of %s with %j, which is mostly won, are those of the naive solver', (game, rules) => {
  const { solution, overview } = graphService.open({ game, rules }, null, noProgress);
  expect(overview.wins).toBeGreaterThan(4 * overview.losses);
  const { graph, value } = naiveSolve(solution.game);
  const depths = [...graph].map(([position, next]) => {
    const falls = next.map(value).filter(({ outcome }) => outcome === 'win');
    const isTrap = value(position).outcome === 'win' && falls.length > 0;
    return isTrap ? Math.max(...falls.map(({ distance }) => distance)) : null;
  });
  const { count, depth } = trapIndex(solution);
  expect([...graph.keys()].map((position) => depth(position))).toEqual(depths);
  expect(count).toBe(depths.filter((each) => each !== null).length);
});
