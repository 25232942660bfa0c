import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { PlyscopeError } from '../../../shared/core/errors';
import { openInThreads } from '../../../electron/worker/open-game';
import { noProgress } from '../../../shared/core/progress';
import { PLACES } from '../../../shared/document/places';
import { typesetFigure } from '../../../shared/document/typeset';
import { labelsIn } from '../../../shared/figure/shapes';
import { sightedChoices } from '../../../shared/graph/analysis/opponent';
import { sheetFault } from '../../../shared/graph/analysis/cheat-sheet/check';
import { graphService } from '../../../shared/graph/service';
import { successorsOf } from '../../../shared/graph/solver/explore';
import { solvedAt } from '../../../shared/graph/drawing/solved-position';
import { proofWords } from '../../../shared/graph/views/proof/words';
import { sheetFigure } from '../../../shared/graph/views/cheat-sheet/card';
import { sheetAssurance } from '../../../shared/graph/views/cheat-sheet/words';
import { anyGraph, chopsticks, graphGame } from '../../support/games';

const { queries } = graphService;
const ENOUGH = 600;

const sheetOf = (open, side, sight = 2, seconds = ENOUGH) =>
  queries.cheatSheet(open, { side, habit: { sight }, seconds });
const opened = (solution) => ({
  solution,
  preferences: [],
  overview: { start: solvedAt(solution, solution.game.start) },
});

/** Most random graphs need no sheet. In these, a slip is usually far from its punishment. */
const trickyGraph = fc.integer({ min: 6, max: 10 }).chain((size) =>
  fc
    .array(fc.array(fc.nat(size + 1), { minLength: 1, maxLength: 3 }), {
      minLength: size,
      maxLength: size,
    })
    .map((moves) =>
      graphGame([...moves.map((each) => ({ moves: each })), { moves: [size + 1] }, { moves: [] }]),
    ),
);
const graphs = fc.oneof(anyGraph, trickyGraph, trickyGraph);

const moverAfter = (game, mover, to) => game.turns?.side(to) ?? 1 - mover;
function winnerOfEnd(game, position, mover) {
  return { win: mover, loss: 1 - mover, draw: null }[game.ending(position)];
}

/** By the definition: every play is followed until it ends or repeats. */
function holds(solution, side, goal, sight, sheet) {
  const { game } = solution;
  const good = new Set();
  function from(position, mover, line) {
    const key = `${position} ${mover}`;
    if (good.has(key)) return true;
    if (line.includes(key)) return goal === 'draw';
    let moves = successorsOf(solution, position);
    if (moves.length === 0) {
      const winner = winnerOfEnd(game, position, mover);
      return goal === 'win' ? winner === side : winner !== 1 - side;
    }
    if (mover === side)
      moves = sheet.has(position)
        ? [sheet.get(position)]
        : sightedChoices(solution, position, sight);
    const all = moves.every((to) => from(to, moverAfter(game, mover, to), [...line, key]));
    if (all) good.add(key);
    return all;
  }
  return from(game.start, game.first, []);
}

function* sheetsOfSize(solution, positions, size) {
  if (size === 0) yield [];
  for (const [index, position] of size > 0 ? positions.entries() : [])
    for (const to of successorsOf(solution, position))
      for (const rest of sheetsOfSize(solution, positions.slice(index + 1), size - 1))
        yield [[position, to], ...rest];
}

describe('cheat sheets', () => {
  async function expectLeast(preset, side, sight, goal, size) {
    const sheet = await sheetOf(chopsticks(preset), side, sight);
    expect(sheet).toMatchObject({ goal, size, bound: size });
    expect(sheet.entries).toHaveLength(size);
  }

  test.each([
    ['base', 1, 1, 'win', 7],
    ['base', 1, 2, 'win', 6],
    ['base', 1, 4, 'win', 5],
    ['expanded', 0, 2, 'draw', 34],
    ['cutoff', 0, 2, 'draw', 17],
    ['expanded', 0, 1, 'draw', 36],
    ['expanded', 0, 4, 'draw', 31],
    ['expanded', 1, 2, 'draw', 33],
    ['cutoff', 1, 2, 'draw', 17],
    ['rollover', 0, 2, 'draw', 12],
    ['rollover', 1, 2, 'draw', 12],
  ])('%s, side %i, seeing %i: a %s with %i positions, proved least', expectLeast);

  test('a win in a game with cycles gets a sheet that really ends', async () => {
    const open = chopsticks('suicide');
    const sheet = await sheetOf(open, null);
    expect(sheet).toMatchObject({ side: 1, goal: 'win', bound: sheet.size });
    const numberOf = (solved) => open.solution.game.parse(solved.position).position;
    const moves = new Map(
      sheet.entries.map(({ solved, move }) => [numberOf(solved), numberOf(move.to)]),
    );
    expect(holds(open.solution, 1, 'win', 2, moves)).toBe(true);
  });

  test('on random graphs, the sheet holds and no shorter one does', async () => {
    const sizes = new Set();
    await fc.assert(
      fc.asyncProperty(
        graphs,
        fc.constantFrom(0, 1),
        fc.integer({ min: 1, max: 3 }),
        async (solution, side, sight) => {
          const { goal, size, bound, entries } = await sheetOf(opened(solution), side, sight);
          const { winner } = solvedAt(solution, solution.game.start);
          expect(goal).toBe(winner === null ? 'draw' : winner === side ? 'win' : null);
          if (goal === null) return;
          const numberOf = (solved) => solution.game.parse(solved.position).position;
          const found = new Map(
            entries.map(({ solved, move }) => [numberOf(solved), numberOf(move.to)]),
          );
          expect([found.size, bound]).toEqual([size, size]);
          expect(holds(solution, side, goal, sight, found)).toBe(true);
          sizes.add(`${goal} ${size}`);
          for (let fewer = 0; fewer < size; fewer++) {
            for (const moves of sheetsOfSize(solution, [...solution.order.all], fewer)) {
              const sheet = new Map(moves);
              const habit = (position) => sightedChoices(solution, position, sight);
              expect(holds(solution, side, goal, sight, sheet)).toBe(false);
              expect(sheetFault(solution.game, side, goal, habit, sheet)).not.toBeNull();
            }
          }
        },
      ),
      { numRuns: 1200 },
    );
    expect([...sizes]).toEqual(expect.arrayContaining(['win 1', 'win 2', 'draw 1', 'draw 2']));
  });

  test('a search that has no time, or is cancelled, gives its best so far and says so', async () => {
    let reports = 0;
    const open = graphService.open(
      { game: 'chopsticks', preset: 'expanded', rules: {} },
      null,
      (phase) => {
        if (phase.includes('Best so far') && ++reports === 2)
          throw new PlyscopeError('cancelled', 'Cancelled.');
      },
    );
    const quick = await sheetOf(open, 1, 2, 0);
    expect(quick.size).toBeGreaterThan(33);
    expect(sheetAssurance(quick)).toContain('is not proved least');
    await expect(sheetOf(open, 1)).rejects.toThrow('Cancelled');
    const stopped = await sheetOf(open, 1, 2, 0);
    expect(stopped.size).toBeLessThanOrEqual(quick.size);
    expect(stopped.bound).toBeLessThan(33);
  });

  test('a game that is too large is refused before it is solved, with the limit', async () => {
    const choice = { game: 'chopsticks', preset: 'rollover', rules: { hands: 3, fingers: 26 } };
    const phases = new Set();
    const options = { progress: (phase) => phases.add(phase), vet: graphService.checkSheetSize };
    await expect(
      openInThreads(choice, graphService.check(choice, 2 ** 31).estimate, options),
    ).rejects.toThrow('the limit is 20,000 positions');
    expect(phases).not.toContain('Finding positions');
  });

  test.each([
    [{}, 'Win at once if you can, and never let them.'],
    [{ misere: true }, 'leave them only moves that lose at once. Never lose on your own move'],
    [{ players: 3, fingers: 3 }, 'Look 2 moves ahead'],
  ])('the standing rule says all that the sheet relies on: %o', async (rules, words) => {
    expect((await sheetOf(chopsticks('base', rules), null)).rule).toContain(words);
  });

  test.each(['a4', 'letter', 'text'])(
    'the expanded game’s card takes one page: %s',
    async (place) => {
      const open = chopsticks('expanded');
      const sheet = await sheetOf(open, 0);
      const figure = sheetFigure(sheet, open.overview);
      const { pages } = typesetFigure([figure], { place: PLACES[place] });
      expect(pages).toHaveLength(1);
      const labels = [...labelsIn(pages[0].shapes)];
      expect(labels.map(({ content }) => content)).toEqual(
        expect.arrayContaining([
          'Win at once if you can, and never let them.',
          ...sheet.entries.map(({ solved }) => solved.position),
        ]),
      );
      expect(Math.min(...labels.map(({ size }) => size * pages[0].pointsPerUnit))).toBeGreaterThan(
        7.99,
      );
    },
  );
});

describe('plans', () => {
  test('the best order for the base game needs one exception, and no plan wins with none', async () => {
    const open = chopsticks('base');
    const best = await queries.bestPlan(open, { side: 1, seconds: ENOUGH });
    expect(best).toMatchObject({ exceptions: 1, orders: 720, complete: true });
    const plan = { preferences: best.preferences, side: 1, mutual: false };
    expect(queries.plan(open, { plan }).worst).toBe('loss');
    const sheet = await queries.cheatSheet(open, {
      side: 1,
      habit: { preferences: best.preferences },
      seconds: ENOUGH,
    });
    expect(sheet).toMatchObject({ size: 1, bound: 1 });
    await expect(queries.bestPlan(open, { side: 0, seconds: 1 })).rejects.toThrow(
      'A is lost from the start',
    );
  });

  test('in Nim it finds the nim-sum', async () => {
    const open = graphService.open({ game: 'nim', rules: { heaps: '3,5,7' } }, null, noProgress);
    expect(await queries.bestPlan(open, { side: 0, seconds: ENOUGH })).toMatchObject({
      preferences: ['nimSum'],
      exceptions: 0,
    });
  });
});

describe('proofs', () => {
  /** Reads a proof as a doubter would, with the rules alone. */
  function checkProof({ game }, { root, defences }) {
    const movesAt = (solved) =>
      game
        .moves(game.parse(solved.position).position, solved.side)
        .map(({ to }) => game.format(to));
    const keyOf = ({ position, side }) => `${side} ${position}`;
    expect(defences.map(({ side }) => side)).toEqual(root.winner === null ? [0, 1] : [root.winner]);
    for (const { side, goal, opening, rows, complete } of defences) {
      expect(complete).toBe(true);
      const places = new Map(rows.map(({ solved }, index) => [keyOf(solved), index]));
      function follow(first, answers, place) {
        const line = [first];
        for (const { to } of answers) {
          expect(line.at(-1).side).toBe(side);
          expect(movesAt(line.at(-1))).toContain(to.position);
          line.push(to);
        }
        const last = line.at(-1);
        if (movesAt(last).length === 0) {
          const winner = winnerOfEnd(game, game.parse(last.position).position, last.side);
          expect(goal === 'win' ? [side] : [side, null]).toContain(winner);
        } else if (last.side === side) {
          // Where one side can move twice running, it may hold a draw by going round alone.
          expect([goal, line.slice(0, -1).map(keyOf).includes(keyOf(last))]).toEqual([
            'draw',
            true,
          ]);
        } else {
          expect(places.get(keyOf(last))).toBeGreaterThan(goal === 'win' ? place : -1);
        }
      }
      follow(root, opening, -1);
      rows.forEach(({ solved, replies }, place) => {
        expect(replies.map(({ move }) => move.to.position).sort()).toEqual(movesAt(solved).sort());
        for (const { move, answers } of replies) follow(move.to, answers, place);
      });
    }
  }

  test.each(['base', 'expanded', 'expanded-strict', 'cutoff', 'suicide'])(
    '%s has a proof that checks',
    (preset) => {
      const open = chopsticks(preset);
      checkProof(open.solution, queries.proof(open, { at: open.overview.start }));
    },
  );

  test('so has every position of a random graph', () => {
    fc.assert(
      fc.property(graphs, (solution) => {
        for (const position of solution.order.all)
          checkProof(solution, queries.proof({ solution }, { at: solvedAt(solution, position) }));
      }),
      { numRuns: 150 },
    );
  });

  test('a draw is held within far fewer positions than are drawn', () => {
    const open = chopsticks('expanded');
    const { defences } = queries.proof(open, { at: open.overview.start });
    for (const { rows } of defences) expect(rows.length).toBeLessThan(open.overview.draws / 3);
  });

  test('a proof that is too large to list says so', () => {
    const open = graphService.open({ game: 'nim', rules: { heaps: '30,40,50' } }, null, noProgress);
    const proof = queries.proof(open, { at: open.overview.start });
    expect(proof.defences[0].complete).toBe(false);
    expect(proofWords(proof, open.overview.sides)[0]).toContain('too many of them to list');
  });
});
