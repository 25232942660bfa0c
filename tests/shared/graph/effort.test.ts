import { expect, test } from 'vitest';
import { graphService } from '../../../shared/graph/service';
import { openGame } from '../../../shared/graph/service/open';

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
