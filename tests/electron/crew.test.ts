import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import os from 'node:os';
import path from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Crew } from '../../electron/worker/crew';
import { costInThreads, threadsFor, usualThreads } from '../../electron/worker/thread-count';
import { PlyscopeError } from '../../shared/core/errors';
import { noProgress } from '../../shared/core/progress';
import { findGame } from '../../shared/games';
import { checkChoice } from '../../shared/graph/service/open';
import { costOf, verdictCostOf } from '../../shared/graph/solver/budget';
import { usualDivision } from '../../shared/graph/solver/chunks';
import { BIN, ROOT } from '../support/files';
import { everything, expectAsNaive } from '../support/games';
import { plyscope } from '../support/process';

const SCRIPT = path.join(ROOT, 'dist/node/helper.cjs');
const ROLLOVER = { overflow: 'rollover', transfers: true, empty: true };
const MIB = 2 ** 20;
const GIB = 2 ** 30;

const build = ({ game, rules }) => findGame(game).ruleSet(rules).build(undefined, noProgress);

/** Its helpers have started, so that they take part in even a small solve. */
async function withCrew(choice, threads, work) {
  const crew = new Crew(SCRIPT, choice, threads);
  try {
    await Promise.all(crew.helpers.map((helper) => once(helper, 'message')));
    return await work(crew);
  } finally {
    await crew.close();
  }
}

const anyChoice = fc.oneof(
  fc.record({
    game: fc.constant('chopsticks'),
    rules: fc.record({
      fingers: fc.integer({ min: 7, max: 10 }),
      overflow: fc.constantFrom('cutoff', 'rollover'),
      transfers: fc.boolean(),
      empty: fc.boolean(),
      misere: fc.boolean(),
    }),
  }),
  fc.record({
    game: fc.constant('nim'),
    rules: fc.record({
      heaps: fc.array(fc.integer({ min: 3, max: 6 }), { minLength: 4, maxLength: 4 }).map(String),
      symmetry: fc.constant(false),
      misere: fc.boolean(),
    }),
  }),
  fc.record({
    game: fc.constant('in-a-row'),
    rules: fc.record({ length: fc.constantFrom(2, 3), gravity: fc.boolean() }),
  }),
);

test('one, two and four threads agree with the naive solver on random games', async () => {
  await fc.assert(
    fc.asyncProperty(anyChoice, async (choice) => {
      const game = build(choice);
      const solutions = [];
      for (const threads of [1, 2, 4]) {
        const division = { threads, largeLayer: 8, chunkWords: 1 };
        solutions.push(
          await withCrew(choice, threads, (crew) => crew.solve(game, noProgress, division)),
        );
      }
      expectAsNaive(solutions[2]);
      for (const solution of solutions)
        expect(everything(solution)).toEqual(everything(solutions[2]));
    }),
    { numRuns: 5 },
  );
});

test('the command line prints the same with any number of threads', () => {
  const traps = (threads) =>
    plyscope('traps', 'in-a-row', '--preset', 'connect-four', '--limit', '3', '--threads', threads);
  const { stdout } = traps('1');
  expect(stdout).toMatch(/traps/);
  const cores = os.availableParallelism();
  const crowded = traps(String(cores + 1));
  expect(crowded.stdout).toBe(stdout);
  expect(crowded.stderr).toContain(`slower than --threads ${cores}`);
  expect(traps('0')).toMatchObject({ status: 2, stderr: expect.stringContaining('--threads') });
});

const LARGE = { game: 'chopsticks', rules: { ...ROLLOVER, hands: 3, fingers: 22 } };

/** Solves with a crew, and calls `interrupt` once, in the middle of its passes. */
async function interrupted(interrupt) {
  const game = build(LARGE);
  let hasHappened = false;
  let helpers;
  const solving = withCrew(LARGE, 3, (crew) => {
    ({ helpers } = crew);
    const progress = (_, done) => {
      if (done < 100_000 || hasHappened) return;
      hasHappened = true;
      interrupt(crew);
    };
    return crew.solve(game, progress, usualDivision(game, 3));
  });
  const error = await solving.catch((caught) => caught);
  expect(helpers.map(({ threadId }) => threadId)).toEqual([-1, -1]);
  return error;
}

test('the death of one thread fails the solve, and ends the others', async () => {
  const error = await interrupted((crew) => void crew.helpers[0].terminate());
  expect(error).toMatchObject({ code: 'worker-died' });
});

test('cancelling ends every thread', async () => {
  const error = await interrupted(() => {
    throw new PlyscopeError('cancelled', 'Cancelled.');
  });
  expect(error).toMatchObject({ code: 'cancelled' });
});

test('a small game, or one whose moves are stored, gets one thread', () => {
  const threads = (game, rules) =>
    threadsFor(checkChoice({ game, rules }, 6 * GIB).estimate, 8, 6 * GIB);
  expect(threads('chopsticks', ROLLOVER)).toBe(1);
  expect(threads('octal', { heap: 60 })).toBe(1);
  expect(threads('chopsticks', LARGE.rules)).toBe(8);
});

test('helpers start only where there is memory for them, and the forecast counts it', () => {
  const { estimate } = checkChoice(LARGE, 6 * GIB);
  const alone = verdictCostOf(estimate);
  expect(threadsFor(estimate, 8, alone.bytes)).toBe(1);
  expect(threadsFor(estimate, 8, alone.bytes + 250 * MIB)).toBe(3);
  expect(costInThreads(estimate, alone, 3).bytes).toBe(alone.bytes + 200 * MIB);
  expect(costInThreads(estimate, costOf(estimate), 1)).toEqual(costOf(estimate));
});

describe.runIf(process.platform === 'linux')('under a cap on what a process may reserve', () => {
  function solveUnder(cap, fingers) {
    const game = ['chopsticks', '--preset', 'rollover', '--hands', '3', '--fingers', fingers];
    const command = [process.execPath, BIN, 'solve', ...game, '--threads', '4'];
    const script = `ulimit ${cap} && exec "$@"`;
    return spawnSync('sh', ['-c', script, 'sh', ...command], { encoding: 'utf8' });
  }

  test.each(['-v 1800000', '-v 2600000', '-d 300000'])(
    'a solve takes only the threads that fit: ulimit %s',
    (cap) => {
      const { status, stdout, stderr } = solveUnder(cap, '22');
      expect([status, stdout], stderr).toEqual([0, expect.stringContaining('with best play')]);
    },
  );

  test('a game that does not fit is refused before it is begun', () => {
    const { status, stderr } = solveUnder('-v 1800000', '57');
    expect([status, stderr]).toEqual([2, expect.stringMatching(/is available.*It would fit/)]);
  });
});

test('many cores are used only as far as there is work for them', () => {
  const threads = (positions, moves, cores) => usualThreads({ positions, moves }, cores);
  expect(threads(2.7e6, 190e6, 16)).toBe(4);
  expect(threads(2.7e6, 190e6, 2)).toBe(2);
  expect(threads(1e8, 4e9, 64)).toBe(16);
  const chopsticks = (rules) =>
    usualThreads(
      findGame('chopsticks')
        .ruleSet({ ...LARGE.rules, ...rules })
        .estimate(),
      2,
    );
  const changes = [
    {},
    { fingers: 38 },
    { mayTransfer: 'A' },
    { overflow: 'cutoff', revive: false },
  ];
  expect(changes.map(chopsticks)).toEqual([1, 2, 2, 2]);
});

test('a billion positions fit for a verdict alone, and the window says where to get it', () => {
  const choice = { game: 'chopsticks', rules: { ...ROLLOVER, hands: 3, fingers: 57 } };
  expect(checkChoice(choice, 6 * GIB, 6 * GIB).estimate.positions).toBeGreaterThan(1e9);
  expect(() => checkChoice(choice, 6 * GIB)).toThrow(
    /Only 6.0 GiB is available.*The command plyscope solve can say who wins in about 5.9 GiB/,
  );
  expect(() => checkChoice(choice, 2 * GIB, 2 * GIB)).toThrow(/need about 5.9 GiB.*fingers 47/);
});

test('a refusal names the limit that decides what would fit', () => {
  const choice = { game: 'octal', rules: { heap: 75 } };
  expect(() => checkChoice(choice, 6 * GIB)).toThrow(/is 3,000,000 positions.*It would fit/);
  expect(() => checkChoice(choice, GIB)).toThrow(/Only 1.0 GiB is available/);
});
