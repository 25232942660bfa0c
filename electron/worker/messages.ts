import type { ProgressUpdate } from '../../shared/core/progress';
import type { GameChoice } from '../../shared/core/schemas';
import type { Estimate } from '../../shared/graph/model/definition';
import type { Asked, ExportRequest, Reply, Request } from '../../shared/protocol';
import type { TreeSource } from '../../shared/strategic/model/source';

/** A piece of work for a thread. `availableBytes` is what a solve may use. */
export type Task =
  | { kind: 'estimate'; choice: GameChoice; availableBytes: number }
  /** A game that comes with an estimate has had its size checked already. */
  | { kind: 'open'; choice: GameChoice; availableBytes: number; estimate?: Estimate }
  | { kind: 'openTree'; source: TreeSource; availableBytes: number }
  | { kind: 'ask'; request: Request<Asked>; availableBytes: number }
  | { kind: 'export'; request: ExportRequest; file: string }
  /** Drops every game that the thread holds. The answer is the bytes that it still takes up. */
  | { kind: 'forget' };

export interface ToWorker {
  id: number;
  task: Task;
}

export type FromWorker = { id: number; reply: Reply } | { progress: ProgressUpdate };

export interface WorkerData {
  /** One shared integer: the id of the task to give up. */
  cancelled: Int32Array;
}
