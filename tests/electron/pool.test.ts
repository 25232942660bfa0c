import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ThreadPool } from '../../electron/worker/pool';

const opening = (moves) => ({ kind: 'open', estimate: { moves } });

let pool, threads, bytesLeft;

/** Answers every task with its own number, and fails or hangs if the task says so. */
function startThread() {
  const number = threads.length;
  const thread = {
    ended: null,
    cancel: vi.fn(),
    close: async () => (thread.ended = new Error('closed')),
    run: async ({ kind, answer }) => (kind === 'forget' ? bytesLeft : (answer?.() ?? number)),
  };
  threads.push(thread);
  return thread;
}

async function solveAndClose(task) {
  const loan = pool.lend();
  const number = await loan.run(task).catch(() => null);
  await loan.close();
  return number;
}

beforeEach(() => {
  vi.useFakeTimers();
  threads = [];
  bytesLeft = 0;
  pool = new ThreadPool(startThread);
});

afterEach(async () => {
  await pool.dispose();
  vi.runAllTimers();
  vi.useRealTimers();
  expect(threads.filter(({ ended }) => !ended)).toEqual([]);
});

test('small games share a thread, and a large one has a new thread that ends with it', async () => {
  expect(await solveAndClose(opening(100))).toBe(0);
  expect(await solveAndClose(opening(100))).toBe(0);
  expect(await solveAndClose(opening(1e9))).toBe(1);
  expect(threads[1].ended).not.toBeNull();
  expect(await solveAndClose(opening(100))).toBe(0);
});

test('a thread is ended if it has grown, has failed or is still at work', async () => {
  bytesLeft = 2 ** 30;
  await solveAndClose(opening(100));
  bytesLeft = 0;
  await solveAndClose({ answer: () => Promise.reject(new Error('Out of stack.')) });
  const busy = pool.lend();
  void busy.run({ answer: () => new Promise(() => {}) });
  await busy.close();
  expect(threads.map(({ ended }) => ended !== null)).toEqual([true, true, true]);
});

test('a closed loan cannot run, cancel or close the work of the next', async () => {
  const first = pool.lend();
  await first.close();
  const second = pool.lend();
  first.cancel();
  await first.close();
  await expect(first.run(opening(100))).rejects.toMatchObject({ code: 'closed' });
  expect(threads[0].cancel).not.toHaveBeenCalled();
  expect(await second.run(opening(100))).toBe(0);
  expect(await solveAndClose(opening(100))).toBe(1);
  await second.close();
});
