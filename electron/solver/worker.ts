import { parentPort, workerData } from 'node:worker_threads';
import { exportText } from '../../shared/handlers/exports';
import { runJob } from '../../shared/handlers/jobs';
import { openGame, type OpenGame } from '../../shared/handlers/open';
import { answer } from '../../shared/handlers/queries';
import { exportTree } from '../../shared/handlers/trees/exports';
import { openTree, type OpenTree } from '../../shared/handlers/trees/open';
import { answerAboutTree } from '../../shared/handlers/trees/queries';
import { PlyscopeError } from '../../shared/model/errors';
import type { Pulse } from '../../shared/model/pulse';
import { failureOf, isTreeQuery } from '../../shared/protocol';
import { writeAtomically } from '../files';
import type { FromWorker, Task, ToWorker, WorkerData } from './messages';

const REPORT_EVERY_MS = 60;

const { cancelled } = workerData as WorkerData;
let running = 0;
let lastReport = 0;
let open: OpenGame | undefined;
let tree: OpenTree | undefined;

function post(message: FromWorker): void {
  parentPort?.postMessage(message);
}

const pulse: Pulse = (phase, done, total) => {
  if (Atomics.load(cancelled, 0) === running) throw new PlyscopeError('cancelled', 'Cancelled.');
  const now = performance.now();
  if (now - lastReport < REPORT_EVERY_MS) return;
  lastReport = now;
  post({ progress: { phase, done, total } });
};

function opened<T>(game: T | undefined): T {
  if (!game) throw new PlyscopeError('closed', 'No game is open.');
  return game;
}

function perform(task: Task): unknown {
  if (task.method === 'job') return runJob(task.request, task.availableBytes, pulse);
  if (task.method === 'open') {
    open = openGame(task.choice, task.availableBytes, pulse);
    return open.overview;
  }
  if (task.method === 'openTree') {
    tree = openTree(task.source, task.availableBytes, pulse);
    return tree.overview;
  }
  if (task.method !== 'export')
    return isTreeQuery(task) ? answerAboutTree(opened(tree), task) : answer(opened(open), task);
  writeAtomically(
    task.file,
    tree ? exportTree(tree, task.request) : exportText(opened(open), task.request),
  );
  return null;
}

parentPort?.on('message', ({ id, task }: ToWorker) => {
  running = id;
  lastReport = performance.now();
  try {
    post({ id, reply: { value: perform(task) } });
  } catch (error) {
    post({ id, reply: { error: failureOf(error) } });
  }
});
