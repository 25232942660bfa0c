import type { Weighed } from '../../../../shared/graph/results';
import type { SessionParams } from '../../../core/session.svelte';
import type { Explorer } from '../state/explorer.svelte';

interface Weighing {
  /** Whether the table of traps can now be had at once, or its refusal. */
  readonly isDone: boolean;
  /** Null unless the work has taken more than one stint, and goes on. */
  readonly progress: Weighed | null;
}

/**
 * Has the lures of a table weighed a stint at a time, so that a view which is asked for meanwhile
 * does not wait for them all. Call it where effects can be made.
 */
export function watchWeighing(
  explorer: Explorer,
  table: () => SessionParams<'trapTable'>,
): Weighing {
  let round = $state(0);
  const answer = explorer.watch('weighLures', () => ({ ...table(), round }));
  const isShort = $derived(answer.value !== undefined && answer.value.done < answer.value.total);
  $effect(() => {
    if (answer.fresh && isShort) round++;
  });
  return {
    get isDone() {
      return answer.fresh && !isShort;
    },
    get progress() {
      return isShort && !answer.stopped ? (answer.value ?? null) : null;
    },
  };
}
