// Runs a user's rules from positions that a sum names, whether or not their start reaches them.
import { tooLarge } from '../../shared/core/errors';
import type { Progress } from '../../shared/core/progress';
import { formatCount } from '../../shared/core/text';
import { OWN_LIMITS, type Beyond, type HeapMoves } from '../../shared/graph/model/move-graph';
import { withRules, type Script } from './beginning';
import type { Sandbox } from './sandbox';
import { cellsOf, MAX_SECONDS, RulesRun } from './script';

/** The moves of each heap that play can lead to. Lists of heaps, which are far more, are never made. */
function heapMoves(sandbox: Sandbox, keys: string[], progress: Progress): HeapMoves {
  const began = performance.now();
  const heaps = new Set(keys.flatMap((key) => JSON.parse(key) as number[]));
  const found: HeapMoves = new Map();
  let count = 0;
  for (const heap of heaps) {
    progress('Running the rules', found.size, heaps.size);
    const line = sandbox.guard(() => sandbox.call('expand', `[${heap}]`));
    const { next = '[]', moveLabels = '[]' } = cellsOf(line);
    const labels = JSON.parse(moveLabels) as string[];
    const all = (JSON.parse(next) as number[][]).map((leaves, i) => ({ leaves, label: labels[i] }));
    const distinct = new Map(all.map((move) => [move.leaves.join(), move]));
    found.set(heap, [...distinct.values()]);
    for (const { leaves } of all) for (const each of leaves) heaps.add(each);
    count += all.length;
    if (count > OWN_LIMITS.positions || performance.now() - began > MAX_SECONDS * 1000)
      throw tooLarge(
        `The heaps of a sum may have ${formatCount(OWN_LIMITS.positions)} moves in all, found in ${MAX_SECONDS} seconds. The Table values larger ones.`,
      );
  }
  return found;
}

export function runBeyond(script: Script, keys: string[], progress: Progress): Promise<Beyond> {
  return withRules(script, (sandbox, beginning) =>
    beginning.splits
      ? heapMoves(sandbox, keys, progress)
      : new RulesRun(sandbox, script, beginning).from(keys, progress),
  );
}
