import { expect, test } from 'vitest';
import { noProgress } from '../../../shared/core/progress';
import { trapDepthAt, trapIndex } from '../../../shared/graph/analysis/trap-index';
import { graphService } from '../../../shared/graph/service';
import { outcomeAt } from '../../../shared/graph/solver/solve';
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

test.each([
  ['base', { players: 4, fingers: 3 }],
  ['expanded', { players: 3, fingers: 4 }],
  ['rollover', { players: 3, fingers: 3 }],
])(
  'one player against the rest in %s with %j has the traps that each position shows',
  (preset, rules) => {
    const choice = { game: 'chopsticks', preset, rules };
    const { solution, overview } = graphService.open(choice, null, noProgress);
    expect(overview.losses).toBeGreaterThan((2 / 3) * overview.positions);
    const positions = [...solution.order.all];
    const traps = positions.filter((position) => trapDepthAt(solution, position) !== null);
    const { count, drawn, depth } = trapIndex(solution);
    expect(positions.map(depth)).toEqual(positions.map((each) => trapDepthAt(solution, each)));
    expect(new Set(traps.map(solution.game.turns.side))).toEqual(new Set([0, 1]));
    expect(count).toBe(traps.length);
    expect(drawn).toBe(traps.filter((trap) => outcomeAt(solution, trap) === 'draw').length);
  },
);
