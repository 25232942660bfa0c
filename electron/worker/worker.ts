import '../../shared/core/configure-zod';
import { parentPort, workerData } from 'node:worker_threads';
import { PlyscopeError } from '../../shared/core/errors';
import type { Progress } from '../../shared/core/progress';
import { HELPER_SCRIPT } from './crew';
import { failureOf } from '../../shared/protocol';
import type { FromWorker, ToWorker, WorkerData } from './messages';
import { TaskRunner } from './solver';

// The script of a worker thread: it passes messages to a `TaskRunner`, and its progress back.

const REPORT_EVERY_MS = 60;

const { cancelled } = workerData as WorkerData;
let running = 0;
let lastReport = 0;

function post(message: FromWorker): void {
  parentPort?.postMessage(message);
}

const progress: Progress = (phase, done, total) => {
  if (Atomics.load(cancelled, 0) === running) throw new PlyscopeError('cancelled', 'Cancelled.');
  const now = performance.now();
  if (now - lastReport < REPORT_EVERY_MS) return;
  lastReport = now;
  post({ progress: { phase, done, total } });
};

const solver = new TaskRunner(progress, HELPER_SCRIPT);

async function respond({ id, task }: ToWorker): Promise<void> {
  running = id;
  lastReport = performance.now();
  try {
    post({ id, reply: { value: await solver.perform(task) } });
  } catch (error) {
    post({ id, reply: { error: failureOf(error) } });
  }
}

let queue = Promise.resolve();
parentPort?.on('message', (message: ToWorker) => {
  queue = queue.then(() => respond(message));
});
