import { expect, test } from 'vitest';
import { noProgress } from '../../../shared/core/progress';
import { LIGHT } from '../../../shared/figure/palette';
import { outcomeBars } from '../../../shared/graph/figures/charts';
import { openGame } from '../../../shared/graph/service/open';
import { viewOf } from '../../../shared/graph/views';
import { chopsticks } from '../../support/games';

test('a table of Chopsticks says whose hands its rows are', () => {
  const { note, table } = viewOf(chopsticks('expanded').solution, { kind: 'table' });
  expect(note).toContain('Rows: the player to move. Columns: the opponent.');
  expect(table.columns[0]).toBe('mover / opponent');
});

test('a trap’s title has no code for a board that is pictured', () => {
  const { solution } = openGame({ game: 'in-a-row', rules: {} }, null, noProgress);
  expect(viewOf(solution, { kind: 'trap' }).title).toMatch(/^A trap of depth \d\.$/);
  expect(viewOf(solution, { kind: 'trap', positions: 'text' }).title).toMatch(/^The trap at .*\//);
});

test('a chart has room for a tick that is wider than its tallest count', () => {
  const { shapes } = outcomeBars('', '', [{ win: 111_111, loss: 0, draw: 0 }], 1, LIGHT);
  expect(shapes.find(({ content }) => content === '100,000').x).toBeGreaterThan(2);
});
