import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { longestSimpleLine } from '../../../shared/graph/analysis/longest-simple';
import { LureWeighing } from '../../../shared/graph/analysis/lure';
import { tiedPathway } from '../../../shared/graph/analysis/pathways';
import { largestComponent } from '../../../shared/graph/analysis/structure';
import { countTies, tiedLineAt } from '../../../shared/graph/analysis/ties';
import { deepestTraps } from '../../../shared/graph/analysis/traps';
import { graphService } from '../../../shared/graph/service';
import { summaryOf } from '../../../shared/graph/service/findings';
import { lineOf, review } from '../../../shared/graph/service/lines';
import { planReport, reply, strategyTable } from '../../../shared/graph/service/play';
import { inspect } from '../../../shared/graph/service/positions';
import { trapReport, trapTable } from '../../../shared/graph/service/traps';
import { mistakesIn, notationOf } from '../../../shared/graph/words/line-tables';
import { anyGraph, chopsticks, texts } from '../../support/games';
import { everyLine, forMover, naiveGraph, naiveSolve } from '../../support/naive';
import { RESOURCES } from '../../support/own';

const base = chopsticks('base');
const expanded = chopsticks('expanded');
const forAnyGraph = (check) => fc.assert(fc.property(anyGraph, check), { numRuns: 500 });
const wholeGames = (game) =>
  everyLine(naiveGraph(game), game.start).filter((line) => new Set(line).size === line.length);

describe('traps', () => {
  const MODEL = { victim: 0, sight: 4, horizon: 20 };
  const classic = (model) =>
    trapTable(expanded.solution, model).rows.find(
      ({ solved }) => solved.position === '(1,1) (3,2)',
    );

  test('the classic trap has fall chance 1/2 and lure chance 0.175', () => {
    expect(classic(MODEL)).toMatchObject({
      fall: 0.5,
      lure: expect.closeTo(0.175, 3),
    });
  });

  test('lures that are weighed one at a time come out the same', () => {
    const traps = deepestTraps(expanded.solution, 40);
    const begin = () => new LureWeighing(expanded.solution, traps, MODEL);
    const weighing = begin().doStint(1);
    expect(weighing.chances.filter((chance) => chance > 0).length).toBeLessThanOrEqual(1);
    while (weighing.chances.length < traps.length) weighing.doStint(1);
    expect(weighing.chances).toEqual(begin().finish().chances);
  });

  test('the table names the mover that a trap’s set-up brings there', () => {
    const expectSameMovers = (solution) => {
      for (const { solved } of trapTable(solution, MODEL).rows) {
        const { position } = solution.game.parse(solved.position);
        expect(solved).toEqual(trapReport(solution, position).solved);
      }
    };
    expectSameMovers(expanded.solution);
    forAnyGraph(expectSameMovers);
  });

  test('sight and horizon count the victim’s own move', () => {
    const falls = [1, 2, 7, 8].map((sight) => classic({ victim: 0, sight, horizon: 20 }).fall);
    expect(falls).toEqual([2 / 3, 1 / 2, 1 / 2, 0]);
    expect(classic({ victim: 0, sight: 4, horizon: 6 }).lure).toBe(0);
    expect(classic({ victim: 0, sight: 4, horizon: 7 }).lure).toBeGreaterThan(0);
  });

  test('lure chances agree with a plain search of every line', () => {
    fc.assert(
      fc.property(
        anyGraph,
        fc.constantFrom(0, 1),
        fc.integer({ min: 1, max: 3 }),
        (solution, victim, sight) => {
          const { game } = solution;
          const { graph, value } = naiveSolve(game);
          const result = (from, to) => forMover(game, from, to, value(to).outcome);
          const chance = (trap, at, side, left) => {
            const moves = graph.get(at);
            if (left === 0 || moves.length === 0) return 0;
            const onward = (to) => chance(trap, to, game.turns?.side(to) ?? 1 - side, left - 1);
            if (side !== victim)
              return Math.max(
                ...moves.filter((to) => result(at, to) === value(at).outcome).map(onward),
              );
            if (value(at).outcome === 'loss') return 0;
            const seen = (outcome) =>
              moves.filter((to) => result(at, to) === outcome && value(to).distance + 1 <= sight);
            const fastest = seen('win').filter((to) =>
              seen('win').every((other) => value(other).distance >= value(to).distance),
            );
            const choices =
              fastest.length > 0 ? fastest : moves.filter((to) => !seen('loss').includes(to));
            const worth = choices.map((to) =>
              result(at, to) === 'loss' ? Number(at === trap) : onward(to),
            );
            return worth.reduce((sum, each) => sum + each) / choices.length;
          };
          const traps = deepestTraps(solution, Infinity);
          expect(
            new LureWeighing(solution, traps, { victim, sight, horizon: 6 }).finish().chances,
          ).toEqual(
            traps.map((trap) => expect.closeTo(chance(trap, game.start, game.first, 6), 9)),
          );
        },
      ),
      { numRuns: 1500 },
    );
  });
});

describe('opponents', () => {
  const moveOf = (opponent, at, luck, sight = 4) =>
    reply(expanded.solution, { at, opponent, sight, horizon: 20, luck });

  test('the perfect player and the trap-setter never worsen their outcome', () => {
    for (const position of expanded.solution.order.all) {
      const at = { position: expanded.solution.game.format(position), side: 1 };
      const { moves } = inspect(expanded.solution, at);
      const played = (opponent) =>
        moves.find(({ to }) => to.position === moveOf(opponent, at, 0.99).position);
      if (moves.length === 0) continue;
      expect(played('perfect').quality).toBe('best');
      expect(played('setter').quality).toMatch(moves[0].result === 'win' ? /best/ : /best|weaker/);
    }
  });

  test('a short-sighted player avoids only the loss that they see', () => {
    const at = { position: '(1,1) (3,2)', side: 0 };
    const choices = (sight) =>
      new Set([0, 0.4, 0.9].map((luck) => moveOf('sighted', at, luck, sight).position));
    expect(choices(4)).toEqual(new Set(['(3,3) (1,1)', '(4,2) (1,1)']));
    expect(choices(8)).toEqual(new Set(['(3,3) (1,1)']));
  });

  test('the trap-setter beats a short-sighted player more often than the perfect player does', () => {
    const lucks = fc.sample(fc.noBias(fc.nat(999)), 4000).map((each) => each / 1000);
    const winsIn100 = (opponent) =>
      Array.from({ length: 100 }, () => {
        let solved = expanded.overview.start;
        for (let move = 0; move < 12 && solved.winner === null; move++) {
          solved = moveOf(solved.side === 0 ? 'sighted' : opponent, solved, lucks.pop());
        }
        return solved.winner;
      }).filter((winner) => winner === 1).length;
    expect(winsIn100('setter')).toBeGreaterThan(winsIn100('perfect'));
  });
});

describe('pathways', () => {
  const line = (open, request, index = 0) => lineOf(open.solution, request, index);

  test('tied lines are exactly the shortest and the longest', () => {
    forAnyGraph((solution) => {
      const games = wholeGames(solution.game);
      for (const [kind, extreme] of [
        ['shortest', Math.min],
        ['longest', Math.max],
      ]) {
        const tied = tiedPathway(solution, kind);
        if (!tied) continue;
        const found = Array.from({ length: Number(countTies(tied)) }, (_, index) =>
          tiedLineAt(tied, index),
        );
        const length = extreme(...games.map((each) => each.length));
        expect(found.sort()).toEqual(games.filter((each) => each.length === length).sort());
      }
    });
  });

  test('the base game has two longest, and a shortest win for each player', () => {
    expect(line(base, { kind: 'longest' }).ties).toBe('2');
    const wins = [0, 1].map((side) => line(base, { kind: 'shortestWin', side }).pathway);
    const lengths = wholeGames(base.solution.game).map((game) => game.length - 1);
    expect(wins.map(({ moves }) => moves)).toEqual(
      [1, 0].map((parity) => Math.min(...lengths.filter((n) => n % 2 === parity))),
    );
    expect(wins.map(({ positions }) => positions.at(-1).winner)).toEqual([0, 1]);
  });

  test('a route joins two positions, with the mover if one is named', () => {
    const route = (open, from, to) => line(open, { kind: 'route', from, to }).pathway;
    expect(texts(route(expanded, '20|20', '11|11').positions)).toEqual([
      '(2,0) (2,0)',
      '(2,0) (1,1)',
      '(1,1) (1,1)',
    ]);
    expect(route(expanded, 'A(1,1) B(1,1)', 'B(1,1) A(1,1)').moves % 2).toBe(1);
    expect(route(base, '21|11', '11|11')).toBeNull();
  });

  test('the longest line with no repeat is exact in a small game', () => {
    forAnyGraph((solution) => {
      const games = wholeGames(solution.game);
      fc.pre(games.length > 0);
      const { line: found, exact } = longestSimpleLine(solution);
      expect([exact, found.length]).toEqual([true, Math.max(...games.map((each) => each.length))]);
      expect(games).toContainEqual(found);
    });
  });

  test('and is a true game of at least 157 moves in the expanded one', () => {
    const { pathway, exact } = line(expanded, { kind: 'longestSimple' });
    const positions = texts(pathway.positions);
    expect([exact, new Set(positions).size, pathway.positions.at(-1).distance]).toEqual([
      false,
      positions.length,
      0,
    ]);
    expect(review(expanded.solution, { positions, side: 0 }).length - 1).toBeGreaterThanOrEqual(
      157,
    );
  });

  test('the shortest base game is written as State and Action', () => {
    const positions = ['1111', '2111', '3121', '1031', '4110', '0041'];
    const steps = review(base.solution, { positions, side: 0 });
    expect(notationOf(steps, false).rows.map((row) => row.join(' '))).toEqual([
      ...['1 A (1,1) ¹1', '2 B (2,1) ²1', '3 A (3,1) ³2'],
      ...['4 B (1,0) ¹3', '5 A (4,1) ⁴1', '6 B (0,0) '],
    ]);
    expect(mistakesIn(steps)).toMatchObject([
      { step: 2, text: expect.stringMatching(/B threw away a win.*Better was “hit 1 with 1”/) },
    ]);
    expect(() => review(base.solution, { positions: ['1111', '3121'], side: 0 })).toThrow(
      'No move leads',
    );
  });
});

describe('structure', () => {
  test('has its known figures', () => {
    expect(summaryOf(base.solution)).toMatchObject({
      tree: { nodes: '749', plays: '243' },
      component: null,
    });
    expect(summaryOf(expanded.solution)).toMatchObject({ tree: null, component: 193 });
    expect(summaryOf(expanded.solution).byDistance).toHaveLength(26);
  });

  test('the component is the largest set of positions that all reach each other', () => {
    forAnyGraph((solution) => {
      const graph = naiveGraph(solution.game);
      const reach = new Map(
        [...graph.keys()].map((from) => [from, new Set(everyLine(graph, from).flat())]),
      );
      const sizes = [...reach].map(
        ([from, reached]) => [...reached].filter((to) => reach.get(to).has(from)).length,
      );
      expect(largestComponent(solution)).toBe(Math.max(...sizes));
    });
  });

  test('the strategy table is a whole proof for the base game, on one page', () => {
    const { side, rows, complete } = strategyTable(base.solution, base.overview.start, 0);
    const replies = new Map(rows.map(({ solved, move }) => [solved.position, move.to.position]));
    const bWins = (position) => {
      const { moves } = inspect(base.solution, { position, side: 0 });
      return moves.every(({ to }) => replies.has(to.position) && bWins(replies.get(to.position)));
    };
    expect([side, complete, bWins('(1,1) (1,1)')]).toEqual([1, true, true]);
    expect(rows.length).toBeLessThan(40);
  });
});

describe('a rule of thumb', () => {
  const tried = (open, side, mutual, ...preferences) =>
    planReport(open, { preferences, side, mutual });

  test('biggest on biggest gives the shortest game, and smallest on smallest only 10 generations', () => {
    expect(tried(base, 0, true, 'mostDamage').positions).toHaveLength(6);
    expect(tried(base, 0, true, 'leastDamage').positions).toHaveLength(10);
  });

  test('fails with its shortest losing game, or always wins', () => {
    const { worst, positions } = tried(base, 1, false, 'knockOut', 'mostDamage');
    expect([worst, positions.length, positions.at(-1).winner]).toEqual(['loss', 6, 0]);
    expect(tried(chopsticks('base', { fingers: 2 }), 0, false, 'knockOut').worst).toBe('win');
  });

  test('can go round for ever', () => {
    expect(tried(chopsticks('base', { passes: true }), 0, true, 'leastDamage').worst).toBe(
      'endless',
    );
  });
});

test('the undo ban changes the outcome of 47 of 663 positions, whichever game comes first', async () => {
  const choices = ['expanded', 'expanded-strict'].map((preset) => ({
    game: 'chopsticks',
    preset,
    rules: {},
  }));
  for (const pair of [choices, choices.toReversed()]) {
    const comparison = await graphService.jobs.compare(RESOURCES, { choices: pair });
    expect(comparison).toMatchObject({ matched: 663, changed: 47, alone: [0, 0] });
  }
});

describe('more players', () => {
  test('with three, A loses in 9', () => {
    expect(chopsticks('base', { players: 3 }).overview.start).toMatchObject({
      outcome: 'loss',
      distance: 9,
    });
  });

  test('outcomes are for the seat, turns skip whoever is out, and the seat’s fate ends the game', () => {
    const from = (position, seat) => chopsticks('base', { players: 4, seat }, position);
    const { solution, overview } = from('A(4,0) B(1,0) C(1,0) D(0,0)', 'C');
    const moves = inspect(solution, overview.start).moves.map(({ to }) => [
      to.position,
      to.outcome,
      to.distance,
    ]);
    expect(moves).toEqual([
      ['B(1,0) C(0,0) D(0,0) A(4,0)', 'loss', 0],
      ['C(1,0) D(0,0) A(4,0) B(0,0)', 'win', 1],
    ]);
  });
});
