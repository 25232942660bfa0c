import { expect, test } from 'vitest';
import { estimateBoardGame } from '../../../shared/board/game';
import { SYMMETRY_MAY_HELP } from '../../../shared/board/own';
import { compileRules } from '../../../shared/board/rules';

const cureFor = (data) => estimateBoardGame(compileRules(data)).hopeless.cure;
const board = { shape: 'square', rows: 5, columns: 5 };

test('symmetry is not offered to a game that is too large even with it', () => {
  expect(cureFor({ board, moves: [{ kind: 'place' }] })).toBe(
    'Use a smaller board, or fewer pieces in hand.',
  );
});

test('symmetry is offered to a game that it brings under the limit', () => {
  // Four pieces each on 24 squares make 103 million positions, and a square has 8 symmetries.
  const sides = {
    A: { start: ['r1c1', 'r1c5', 'r5c1', 'r5c5'] },
    B: { start: ['r2c2', 'r2c4', 'r4c2', 'r4c4'] },
  };
  const data = { board: { ...board, without: ['r3c3'] }, sides, moves: [{ kind: 'fly' }] };
  expect(cureFor(data)).toContain(SYMMETRY_MAY_HELP);
});
