import { expect, test } from 'vitest';
import { noProgress } from '../../../shared/core/progress';
import { finitePlay } from '../../../shared/graph/analysis/finite';
import { heightAt } from '../../../shared/graph/analysis/grundy';
import { graphService } from '../../../shared/graph/service';

test.each([
  // Play lasts longest when one piece is taken at a time. 300 is too high for a byte.
  ['chomp', { rows: 4, columns: 5 }, 19],
  ['chomp', { rows: 3, columns: 4, ediblePoison: true }, 12],
  ['wythoff', { heaps: '6,9' }, 15],
  ['nim', { heaps: '3,4,5', symmetry: true }, 12],
  ['bricks', { heap: 300 }, 300],
  ['nim', { heaps: '3,4,5' }, 12],
  ['sum', { parts: 'chomp(2,3) + nim(4)' }, 9],
])('heights in %s with %j are the longest plays', (game, rules, longest) => {
  const { solution } = graphService.open({ game, rules }, null, noProgress);
  const positions = [...solution.order.all];
  const { span } = finitePlay(solution);
  expect(heightAt(solution, solution.game.start)).toBe(longest);
  expect(positions.map((each) => heightAt(solution, each))).toEqual(
    positions.map((each) => span[each] - 1),
  );
});
