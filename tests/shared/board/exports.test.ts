import { expect, test } from 'vitest';
import { noProgress } from '../../../shared/core/progress';
import { exportText } from '../../../shared/graph/service/exports';
import { openGame } from '../../../shared/graph/service/open';

function exported(game, rules, format) {
  const open = openGame({ game, rules }, 2 ** 31, noProgress);
  return [...exportText(open, { format, table: 'positions' })].join('');
}

test.each([
  ['csv', /,(\d+)\r?$/gm],
  ['graphml', /<data key="[^"]*stands_for">(\d+)</g],
  ['dot', /stands_for="?(\d+)/g],
])('in %s, the 71 positions of Hexapawn with symmetry stand for all 135', (format, pattern) => {
  const counts = [...exported('hexapawn', { symmetry: true }, format).matchAll(pattern)];
  expect(counts).toHaveLength(71);
  expect(counts.reduce((sum, [, count]) => sum + Number(count), 0)).toBe(135);
  expect(exported('hexapawn', {}, format)).not.toContain('stands_for');
});

test('a margin is not written as the attribute that Graphviz takes for room round a label', () => {
  const dot = exported('kalah', { holes: 1, seeds: 3 }, 'dot');
  expect(dot).toMatch(/final_lead="?6/);
  expect(dot).not.toMatch(/\bmargin=/);
});
