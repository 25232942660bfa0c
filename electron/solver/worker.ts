import { parentPort, workerData } from 'node:worker_threads';
import { exportText } from '../../shared/handlers/exports';
import { runJob } from '../../shared/handlers/jobs';
import { openGame, type OpenGame } from '../../shared/handlers/open';
import { answer } from '../../shared/handlers/queries';
import { exportTree } from '../../shared/handlers/trees/exports';
import { openTree, type OpenTree } from '../../shared/handlers/trees/open';
import { answerAboutTree } from '../../shared/handlers/trees/queries';
import { PlyscopeError } from '../../shared/model/errors';
import type { MoveGraph } from '../../shared/model/move-graph';
import type { Pulse } from '../../shared/model/pulse';
import { failureOf, isTreeQuery, type Job, type Request } from '../../shared/protocol';
import { writeAtomically } from '../files';
import { load } from '../own/load';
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

/** A sum asks about the same game of the user's again and again. */
let own: { choice: string; graph: MoveGraph | undefined } | undefined;

async function job(request: Request<Job>, availableBytes: number): Promise<unknown> {
  if (request.method === 'overview')
    request.params.choice = await load(request.params.choice, pulse);
  if (request.method === 'compare') {
    const [first, second] = request.params.choices;
    request.params.choices = [await load(first, pulse), await load(second, pulse)];
  }
  const wanted = 'own' in request.params ? request.params.own : undefined;
  const choice = JSON.stringify(wanted);
  if (wanted && own?.choice !== choice) own = { choice, graph: (await load(wanted, pulse)).graph };
  return runJob(request, availableBytes, pulse, wanted && own?.graph);
}

async function perform(task: Task): Promise<unknown> {
  if (task.method === 'job') return job(task.request, task.availableBytes);
  if (task.method === 'open') {
    open = openGame(await load(task.choice, pulse), task.availableBytes, pulse);
    return open.overview;
  }
  if (task.method === 'openTree') {
    const source = 'game' in task.source ? await load(task.source, pulse) : task.source;
    tree = openTree(source, task.availableBytes, pulse);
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
