import { expect, test } from 'vitest';
import { graphService } from '../../../shared/graph/service';
import { openGame } from '../../../shared/graph/service/open';
import { checkChoice } from '../../../shared/graph/service/open';
import { costOf } from '../../../shared/graph/solver/budget';
import { TELL_SECONDS } from '../../../shared/graph/words/cost';

test('a very large game is inspected and drawn with no pass over it', () => {
  let phases = new Set();
  const choice = { game: 'wythoff', rules: { heaps: '360,360', misere: true } };
  const open = openGame(choice, null, (phase) => phases.add(phase));
  const at = { position: open.overview.start.position, side: 0 };
  const { queries } = graphService;

  phases = new Set();
  expect(queries.inspect(open, { at }).certain).toBe(false);
  const view = queries.view(open, {
    request: { kind: 'network', seated: false, centre: at, aspect: 1.4 },
  });
  expect(view.slice).toBe(true);
  expect([...phases]).toEqual([]);

  queries.traps(open, { limit: 1 });
  expect([...phases]).toContain('Finding traps');
});

test('a forecast counts only the moves that the solve looks at', () => {
  const slowest = (game, rules) =>
    costOf(checkChoice({ game, rules }, 2 ** 32).estimate).seconds[1];
  expect(slowest('wythoff', { heaps: '1000,1000' })).toBeLessThan(TELL_SECONDS);
  expect(slowest('nim', { heaps: '100,110,120', symmetry: false })).toBeLessThan(TELL_SECONDS);
  // Its Grundy values take a pass over 400 million moves.
  expect(slowest('wythoff', { heaps: '1,20000' })).toBeGreaterThan(TELL_SECONDS);
});
