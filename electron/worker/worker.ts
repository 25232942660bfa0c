import { parentPort, workerData } from 'node:worker_threads';
import { exportText } from '../../shared/graph/service/exports';
import { runJob } from '../../shared/graph/service/jobs';
import { openGame, type OpenGame } from '../../shared/graph/service/open';
import { answer } from '../../shared/graph/service/queries';
import { exportTree } from '../../shared/strategic/service/exports';
import { openTree, type OpenTree } from '../../shared/strategic/service/open';
import { answerAboutTree } from '../../shared/strategic/service/queries';
import { PlyscopeError } from '../../shared/core/errors';
import type { MoveGraph } from '../../shared/graph/model/move-graph';
import type { Progress } from '../../shared/core/progress';
import { failureOf, isTreeQuery, type Job, type Request } from '../../shared/protocol';
import { writeAtomically } from '../storage/files';
import { load } from './load';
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

const progress: Progress = (phase, done, total) => {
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

/** A sum asks about the same game of the user's again and again. */
let own: { choice: string; graph: MoveGraph | undefined } | undefined;

async function job(request: Request<Job>, availableBytes: number): Promise<unknown> {
  if (request.method === 'overview')
    request.params.choice = await load(request.params.choice, progress);
  if (request.method === 'compare') {
    const [first, second] = request.params.choices;
    request.params.choices = [await load(first, progress), await load(second, progress)];
  }
  const wanted = 'own' in request.params ? request.params.own : undefined;
  const choice = JSON.stringify(wanted);
  if (wanted && own?.choice !== choice)
    own = { choice, graph: (await load(wanted, progress)).graph };
  return runJob(request, availableBytes, progress, wanted && own?.graph);
}

async function perform(task: Task): Promise<unknown> {
  if (task.method === 'job') return job(task.request, task.availableBytes);
  if (task.method === 'open') {
    open = openGame(await load(task.choice, progress), task.availableBytes, progress);
    return open.overview;
  }
  if (task.method === 'openTree') {
    const source = 'game' in task.source ? await load(task.source, progress) : task.source;
    tree = openTree(source, task.availableBytes, progress);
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

async function respond({ id, task }: ToWorker): Promise<void> {
  running = id;
  lastReport = performance.now();
  try {
    post({ id, reply: { value: await perform(task) } });
  } catch (error) {
    post({ id, reply: { error: failureOf(error) } });
  }
}

let queue = Promise.resolve();
parentPort?.on('message', (message: ToWorker) => {
  queue = queue.then(() => respond(message));
});
