import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { pathwaysOf, summaryOf } from '../../../shared/graph/service/findings';
import { find, inspect } from '../../../shared/graph/service/positions';
import { trapList, trapReport } from '../../../shared/graph/service/traps';
import { endsOf, successorsOf } from '../../../shared/graph/solver/explore';
import { outcomeAt } from '../../../shared/graph/solver/solve';
import { chopsticks, texts } from '../../support/games';
import { everyLine, naiveChopsticks, naiveGraph } from '../../support/naive';
import { positionOf } from '../../../shared/graph/analysis/subgame';
import { distanceAt } from '../../../shared/graph/analysis/margins';

// Of an independent solver's table for each preset, in the form that the test below writes.
const DIGESTS = {
  base: '3d896e13db260cb5f044fe668d490659c8464047dec6c69c270e4504cabe6375',
  cutoff: '8b48953a07913b5dc9ae5a0854b1d40b95c6885c4c823093ab5455b50d8feaeb',
  expanded: '2ec3c49583dd8c316f8bbf0d5d17ea7bcf4922b3647f78efb6d4849c2811f53c',
  rollover: '1fb5bdcf557824c8b6c69652e10e8e48e154b3090c9b0df514f92e358ecde788',
  suicide: '4daea4dc3db8a1acd5789f0f5dfd916659c98db1aeaa31d510599cad2866b20c',
};

test.each(Object.keys(DIGESTS))(
  'every position of %s agrees with an independent solver',
  (preset) => {
    const { solution } = chopsticks(preset);
    const text = (position) => solution.game.format(position);
    const rows = [...solution.order.all].map((position) => {
      const next = successorsOf(solution, position).map(text).sort().join('; ');
      return [
        text(position),
        outcomeAt(solution, position),
        distanceAt(solution, position),
        next,
      ].join('\t');
    });
    expect(createHash('sha256').update(rows.sort().join('\n')).digest('hex')).toBe(DIGESTS[preset]);
  },
);

test.each([
  ['base', 'loss', 8, 92, 158, 57, 35, 0],
  ['expanded', 'draw', null, 208, 673, 73, 35, 100],
  ['expanded-strict', 'draw', null, 663, 2000, 270, 90, 303],
  ['rollover', 'draw', null, 204, 531, 25, 17, 162],
  ['cutoff', 'draw', null, 171, 422, 42, 18, 111],
  ['suicide', 'loss', 26, 191, 500, 120, 61, 10],
])(
  'the preset %s has its known counts',
  (preset, outcome, distance, positions, moves, wins, losses, draws) => {
    const counts = { positions, moves, wins, losses, draws };
    expect(chopsticks(preset).overview).toMatchObject({
      preset,
      start: { outcome, distance },
      ...counts,
    });
  },
);

test('moves agree with a plain reading of the rules, under every switch', () => {
  const switches = ['transfers', 'revive', 'empty', 'wrap', 'passes', 'misere'].map((name) => [
    name,
    fc.boolean(),
  ]);
  const anyRules = fc.record({
    fingers: fc.integer({ min: 2, max: 5 }),
    hands: fc.integer({ min: 1, max: 3 }),
    overflow: fc.constantFrom('cutoff', 'rollover'),
    ...Object.fromEntries(switches),
  });
  fc.assert(
    fc.property(anyRules, (rules) => {
      const { solution } = chopsticks('base', rules);
      const text = (position) => solution.game.format(position);
      const all = [...solution.order.all];
      expect(all.map((each) => successorsOf(solution, each).map(text).sort().join())).toEqual(
        all.map((each) => [...naiveChopsticks(rules, text(each))].sort().join()),
      );
      for (const end of endsOf(solution))
        expect(outcomeAt(solution, end)).toBe(rules.misere ? 'win' : 'loss');
    }),
  );
});

describe('the base game', () => {
  const { solution } = chopsticks('base');

  test('has pathways of 5 and 12 moves, two of the longest, and 243 plays', () => {
    const { shortest, longest, bestPlay } = pathwaysOf(solution);
    expect([shortest.moves, longest.moves, bestPlay.moves]).toEqual([5, 12, 8]);
    const plays = everyLine(naiveGraph(solution.game), solution.game.start);
    expect(plays).toHaveLength(243);
    expect(plays.filter((line) => line.length === 13)).toHaveLength(2);
  });

  test('has its known win regions and traps', () => {
    expect(summaryOf(solution)).toMatchObject({
      traps: 26,
      regions: { positions: 165, certain: [59, 62], byChoice: [20, 24], drawn: 0 },
    });
  });

  test('has its known result for 2 to 10 fingers', () => {
    const results = [2, 3, 4, 5, 6, 7, 8, 9, 10].map((fingers) => {
      const { outcome, distance } = chopsticks('base', { fingers }).overview.start;
      return outcome[0].toUpperCase() + distance;
    });
    expect(results.join(' ')).toBe('W3 W5 W7 L8 W9 W9 W11 W11 L12');
  });

  test('is won once each of two hands could knock out the last of the opponent’s', () => {
    const hands = [...solution.order.all].map((each) => [
      each,
      ...solution.game.format(each).match(/\d/g).map(Number),
    ]);
    const poised = hands.filter(([, , low, last, out]) => out === 0 && last > 0 && low + last >= 5);
    expect(poised.length).toBeGreaterThan(0);
    for (const [position] of poised) expect(outcomeAt(solution, position)).toBe('win');
  });

  test('explains a position that arises only with the other player to move', () => {
    expect(find(solution, 'B(1,1) A(1,1)').reason).toContain('only as A(1,1) B(1,1)');
    expect(find(solution, '44|44').reason).toContain('no play from the start reaches it');
    expect(chopsticks('base', {}, 'B(4,4) A(4,4)').overview.verdict).toBe(
      'The first player, B, wins in 3 moves with best play.',
    );
  });
});

describe('the expanded game', () => {
  const { solution } = chopsticks('expanded');

  test('has a shortest pathway of 4, no longest, and a longest forced win of 25', () => {
    const { shortest, longest, bestPlay, longestForcedWin } = pathwaysOf(solution);
    expect([shortest, longest, bestPlay, longestForcedWin].map(({ moves }) => moves)).toEqual([
      4,
      null,
      null,
      25,
    ]);
  });

  test('has 139 traps, 90 of them drawn, and five of depth 25 led by the start', () => {
    expect(summaryOf(solution)).toMatchObject({ traps: 139, drawnTraps: 90 });
    const { rows } = trapList(solution, 6);
    expect(rows.map(({ depth }) => depth)).toEqual([25, 25, 25, 25, 25, 23]);
    expect(texts(trapReport(solution, solution.game.start).trapMoves)).toEqual(['(1,1) (2,0)']);
    expect(rows[0].solved.position).toBe('(1,1) (1,1)');
  });

  test('has the classic trap, and its usual approach keeps the draw', () => {
    const { moves } = inspect(solution, { position: '(1,1) (3,2)', side: 0 });
    expect(moves.map(({ to, quality }) => [to.position, to.distance, quality])).toEqual([
      ['(3,3) (1,1)', null, 'best'],
      ['(4,2) (1,1)', 7, 'trap'],
      ['(3,2) (2,0)', 1, 'trap'],
    ]);
    const approach = ['11|11', '21|11', '11|30', '40|11', '11|31', '41|11', '11|32'].map((text) =>
      positionOf(solution, text),
    );
    approach.slice(1).forEach((to, i) => {
      expect(successorsOf(solution, approach[i])).toContain(to);
      expect(outcomeAt(solution, to)).toBe('draw');
    });
    const trap = trapReport(solution, approach.at(-1));
    expect([trap.depth, trap.punishment.length]).toEqual([7, 8]);
    expect(trap.setUp.length).toBeLessThanOrEqual(approach.length);
  });

  test('with the undo ban, forbids going straight back until a hit', () => {
    const strict = chopsticks('expanded-strict').solution;
    const after = (text) =>
      texts(inspect(strict, { position: text, side: 0 }).moves.map(({ to }) => to));
    expect(after('(1,1) (1,1)')).toContain('(1,1) (2,0)!(1,1)');
    expect(after('(1,1) (2,0)!(1,1)').sort()).toEqual(['(2,0)!(1,1) (2,0)!(1,1)', '(3,0) (1,1)']);
    expect(after('(2,0)!(1,1) (2,0)!(1,1)')).toEqual(['(4,0) (2,0)']);
  });
});
