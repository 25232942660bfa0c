import type { ProgressUpdate } from '../../shared/core/progress';
import type { GameChoice } from '../../shared/core/schemas';
import type { ExportRequest, Job, Query, Reply, Request, TreeQuery } from '../../shared/protocol';
import type { TreeSource } from '../../shared/strategic/model/source';

export type Task =
  | { method: 'open'; choice: GameChoice; availableBytes: number }
  | { method: 'export'; request: ExportRequest; file: string }
  | { method: 'job'; request: Request<Job>; availableBytes: number }
  | { method: 'openTree'; source: TreeSource; availableBytes: number }
  | Request<Query>
  | Request<TreeQuery>;

export interface ToWorker {
  id: number;
  task: Task;
}

export type FromWorker = { id: number; reply: Reply } | { progress: ProgressUpdate };

export interface WorkerData {
  /** One shared integer: the id of the task to give up. */
  cancelled: Int32Array;
}
