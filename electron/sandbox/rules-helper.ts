// The script of a thread that helps an `Expander`. At any fault it ends, and leaves that to the leader.
import { on } from 'node:events';
import { isDeepStrictEqual } from 'node:util';
import { workerData } from 'node:worker_threads';
import { withRules } from './beginning';
import { expandSome, type HelperData } from './expander';
import type { Sandbox } from './sandbox';

const { script, port, trial } = workerData as HelperData;

function linesOf(sandbox: Sandbox, keys: string[]): string[] {
  const lines: string[] = [];
  // It needs no guard, since the leader ends this thread however it is stuck.
  while (lines.length < keys.length) expandSome(sandbox, keys, lines);
  return lines;
}

void withRules({ ...script, isHelping: true }, async (sandbox) => {
  if (!isDeepStrictEqual(linesOf(sandbox, trial.keys), trial.lines)) return;
  port.postMessage('ready');
  for await (const [keys] of on(port, 'message'))
    port.postMessage(linesOf(sandbox, keys as string[]));
});
