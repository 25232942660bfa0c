import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pathText } from '../../../shared/board/fault';
import { idleRules } from '../../../shared/board/idle';
import { compileRules } from '../../../shared/board/rules';
import { BOARD_GAMES } from '../../../shared/games/boards';
import { foxAndHounds, hexapawn, nineHoles, pongHauKi } from '../../support/board-data';
import { randomBoardGames, solveNaively } from '../../support/random-boards';

const pawns = hexapawn(3, 3);
const idleIn = (data) => idleRules(compileRules(data));

test.each([
  [
    'moves[0]',
    'B can never make this move',
    { ...pawns, moves: [{ kind: 'step', directions: ['up'] }] },
  ],
  [
    'moves[2]',
    'Neither side can ever',
    {
      ...pawns,
      sides: { A: { start: ['bottom'], hand: 0 }, B: { start: ['top'], hand: 0 } },
      moves: [...pawns.moves, { kind: 'place' }],
    },
  ],
  ['ends[0]', 'too few pieces', { ...nineHoles, sides: { A: { hand: 2 }, B: { hand: 2 } } }],
  [
    'ends[0]',
    'bring no piece',
    {
      ...pawns,
      moves: [{ kind: 'step', directions: ['forward'] }],
      sides: { A: { start: ['r3c1'] }, B: { start: ['r1c3'] } },
      ends: [{ kind: 'reach', sites: ['r2c2'] }],
    },
  ],
  [
    'moves[1]',
    'already lets B do all',
    { ...foxAndHounds(6), moves: foxAndHounds(6).moves.with(0, { kind: 'step' }) },
  ],
  [
    'moves[1]',
    'Another move already',
    { ...pongHauKi, moves: [{ kind: 'step' }, { kind: 'step' }] },
  ],
  ['ends[0]', 'no move captures', { ...pongHauKi, ends: [{ kind: 'out' }] }],
  ['moves', 'A has no first move', { ...hexapawn(2, 2), moves: [{ kind: 'step' }], ends: [] }],
])('an idle rule at “%s” says: %s', (place, words, data) => {
  const [fault, ...more] = idleIn(data);
  expect([pathText(fault.path), more]).toEqual([place, []]);
  expect(fault.problem).toContain(words);
});

test('real games have no idle rule', () => {
  const games = [...BOARD_GAMES.map((game) => game.dataOf({})), nineHoles, foxAndHounds(6)];
  expect(games.flatMap(idleIn)).toEqual([]);
});

test('a game plays the same without an end that is called idle, or a move that nobody can make', () => {
  let checked = 0;
  function graphOf(data) {
    const successors = solveNaively(data, 200)?.successors;
    return successors && new Map(Array.from(successors, ([key, next]) => [key, next.toSorted()]));
  }
  fc.assert(
    fc.property(randomBoardGames, (data) => {
      for (const { path, problem } of idleIn(data)) {
        const [list, index] = path;
        if (index === undefined) {
          expect(graphOf(data).size).toBe(1);
          continue;
        }
        const isForNobody =
          list === 'ends' || data.moves[index].side || !problem.includes('can never');
        if (!isForNobody) continue;
        expect(graphOf({ ...data, [list]: data[list].toSpliced(index, 1) })).toEqual(graphOf(data));
        checked++;
      }
    }),
    { numRuns: 200 },
  );
  expect(checked).toBeGreaterThan(20);
});
