import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  buildBoardGame,
  estimateBoardGame,
  numberedGame,
  searchOf,
} from '../../../shared/board/game';
import { listReached } from '../../../shared/board/numbering/listing';
import { singlePiles } from '../../../shared/board/numbering/piles';
import { rankingOf } from '../../../shared/board/numbering/ranking';
import { compileRules } from '../../../shared/board/rules';
import { UNSEEN } from '../../support/board-data';
import {
  asBoardPosition,
  expectAgreement,
  randomBoardGames,
  solveNaively,
} from '../../support/random-boards';

function listed(rules) {
  const search = searchOf(rules, {});
  return numberedGame(search, listReached(search, Infinity).listing, UNSEEN);
}

function ranked(rules) {
  const search = searchOf(rules, {});
  const { stages } = search.referee;
  expect(stages.foresee()).toBe(true);
  return numberedGame(
    search,
    rankingOf(singlePiles(rules.geometry.sites.length), rules.data.shared, stages.all),
    UNSEEN,
  );
}

test('random boards and rules agree with a naive reading, however they are numbered', () => {
  const played = new Set();
  fc.assert(
    fc.property(randomBoardGames, (data) => {
      const naively = solveNaively(data, 400);
      fc.pre(naively !== null && naively.positions.size > 2);
      const rules = compileRules(data);
      expect(rules.geometry.sites.map(({ name }) => name)).toEqual(naively.naive.sites);
      expect(estimateBoardGame(rules).positions).toBeGreaterThanOrEqual(naively.positions.size);
      for (const game of [listed(rules), ranked(rules)])
        expect(expectAgreement(game, naively).order.length).toBe(naively.positions.size);
      for (const { kind } of [...data.moves, ...data.ends]) played.add(kind);
    }),
    { numRuns: 150 },
  );
  expect(Array.from(played).sort().join(' ')).toBe(
    'capture drop fly group join jump off out past place reach row slide step stuck',
  );
}, 60_000);

test('a game that starts from a typed position is the part that it reaches', () => {
  fc.assert(
    fc.property(randomBoardGames, fc.nat(), (data, pick) => {
      const naively = solveNaively(data, 200);
      fc.pre(naively !== null);
      const rules = compileRules(data);
      const whole = listed(rules);
      const key = Array.from(naively.positions.keys())[pick % naively.positions.size];
      const start = naively.positions.get(key);
      const reached = new Set([key]);
      for (const each of reached) for (const to of naively.successors.get(each)) reached.add(to);
      const only = (map) => new Map(Array.from(map).filter(([each]) => reached.has(each)));
      const from = whole.format(whole.numberOf(asBoardPosition(start)));
      expectAgreement(
        buildBoardGame(rules, UNSEEN, { from }, () => {}),
        {
          ...naively,
          naive: { ...naively.naive, start },
          positions: only(naively.positions),
          successors: only(naively.successors),
        },
      );
    }),
    { numRuns: 60 },
  );
}, 60_000);
