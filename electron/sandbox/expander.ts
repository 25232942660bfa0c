// Gets the guest's line for each position in turn, with other threads to help once a game proves large.
import { MessageChannel, receiveMessageOnPort, Worker } from 'node:worker_threads';
import type { MessagePort } from 'node:worker_threads';
import type { Script } from './beginning';
import { RuleFault, type Sandbox } from './sandbox';

const BATCH = 250;
/** A helper has this many batches in hand, so that it need not wait for the next. */
const BATCHES_LENT = 4;
/** How many batches may be begun while the earliest is still with a helper. */
const MAX_AHEAD = 64;

/** The threads that may help, each with a sandbox of its own. */
export interface Helpers {
  /** The file that such a thread runs. */
  file: string;
  count: number;
}

export interface HelperData {
  script: Script;
  port: MessagePort;
  /**
   * Some positions far from the start, with their lines. Rules that remember what they have met may
   * say otherwise in a new sandbox, and its thread then does not help.
   */
  trial: { keys: string[]; lines: string[] };
}

interface Batch {
  keys: string[];
  /** Those of the first keys. */
  lines: string[];
  /** How many of the lines have been given out. */
  given: number;
  /** Whether the leading thread leaves it alone for as long as it has other work. */
  isSetAside: boolean;
}

interface Helper {
  thread: Worker;
  /** It says 'ready' once, and then answers each list of keys with their lines. */
  port: MessagePort;
  isReady: boolean;
  batches: Batch[];
}

/** Adds the lines of the next keys: of all of them, unless that takes long. */
export function expandSome(sandbox: Sandbox, keys: string[], lines: string[]): void {
  const rest = keys.slice(lines.length).join('\n');
  let reply = sandbox.call('expand', rest);
  // JSON writes much that it cannot hold as null or {}.
  const isSuspect = reply.includes('null') || reply.includes('{}');
  if (isSuspect && sandbox.call('beWary') === 'true') reply = sandbox.call('expand', rest);
  lines.push(...reply.split('\n'));
}

function isDone({ keys, lines }: Batch): boolean {
  return lines.length === keys.length;
}

/**
 * The leading thread never waits for a helper: with nothing else to do, it does the helper's batch
 * itself. So a helper may be slow or may die, and every fault is met in the leader's sandbox, in order.
 */
export class Expander {
  /** How many lines have come from helpers. */
  helped = 0;
  private readonly batches: Batch[] = [];
  private helpers: Helper[] = [];
  private latest?: Batch;
  /** How many of the keys have been put into batches. */
  private dealt = 0;

  /** `keys` grows as the lines are taken in. */
  constructor(
    private readonly sandbox: Sandbox,
    private readonly keys: readonly string[],
  ) {}

  /** Whether there is enough work in sight to share. */
  get wantsHelp(): boolean {
    return this.helpers.length === 0 && this.keys.length - this.dealt > BATCH;
  }

  startHelpers(script: Script, { file, count }: Helpers): void {
    if (!this.latest) return;
    const trial = { keys: this.latest.keys, lines: this.latest.lines };
    this.helpers = Array.from({ length: count }, () => {
      const { port1, port2 } = new MessageChannel();
      const workerData: HelperData = { script, port: port2, trial };
      const thread = new Worker(file, { workerData, transferList: [port2] });
      thread.on('error', () => undefined).unref();
      return { thread, port: port1, isReady: false, batches: [] };
    });
  }

  stopHelpers(): void {
    for (const { thread, port } of this.helpers.splice(0)) {
      port.close();
      void thread.terminate();
    }
  }

  /** The lines of the next positions. There are none if the time went on later ones. */
  next(): string[] {
    for (const helper of this.helpers) this.attend(helper);
    const first = this.batches.at(0) ?? this.cut();
    if (!isDone(first)) this.work(first);
    const lines = first.lines.slice(first.given);
    first.given = first.lines.length;
    if (isDone(first)) this.latest = this.batches.shift();
    return lines;
  }

  private get mayCut(): boolean {
    return this.dealt < this.keys.length && this.batches.length < MAX_AHEAD;
  }

  private cut(): Batch {
    const keys = this.keys.slice(this.dealt, this.dealt + BATCH);
    const batch: Batch = { keys, lines: [], given: 0, isSetAside: false };
    this.dealt += keys.length;
    this.batches.push(batch);
    return batch;
  }

  /** Takes what a helper has done, and gives it more. */
  private attend(helper: Helper): void {
    const { port, batches } = helper;
    for (let reply = receiveMessageOnPort(port); reply; reply = receiveMessageOnPort(port)) {
      helper.isReady = true;
      const batch = batches.shift();
      if (!batch || isDone(batch)) continue;
      batch.lines = reply.message as string[];
      this.helped += batch.lines.length;
    }
    // The leader keeps a batch's worth for itself.
    const hasSpare = (): boolean => this.mayCut && this.keys.length - this.dealt > BATCH;
    while (helper.isReady && batches.length < BATCHES_LENT && hasSpare()) {
      const batch = this.cut();
      batch.isSetAside = true;
      batches.push(batch);
      port.postMessage(batch.keys);
    }
  }

  private work(first: Batch): void {
    const begun = this.batches.find((each) => !each.isSetAside && !isDone(each));
    const batch = begun ?? (this.mayCut ? this.cut() : first);
    try {
      expandSome(this.sandbox, batch.keys, batch.lines);
    } catch (error) {
      if (batch === first || !(error instanceof RuleFault)) throw error;
      // An earlier position may have a fault too. This one is met again in its turn.
      batch.isSetAside = true;
    }
  }
}
