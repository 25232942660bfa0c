<script lang="ts">
  import type { Side } from '../../../../../shared/core/players';
  import { pluralise } from '../../../../../shared/core/text';
  import type { BestPlan } from '../../../../../shared/graph/answers';
  import type { Explorer } from '../../state/explorer.svelte';
  import CheatSheets from '../cheat-sheet/state.svelte';

  const SECONDS = 10;

  const { explorer, side }: { explorer: Explorer; side: Side } = $props();

  const { setup } = $derived(explorer);
  const sheetFinder = $derived(explorer.stateOf(CheatSheets).finder);
  let searching = $state(false);
  let found = $state.raw<(BestPlan & { side: Side }) | null>(null);
  const inUse = $derived(
    found?.side === side && String(found.preferences) === String(setup.plan.preferences),
  );

  async function search(): Promise<void> {
    const asked = side;
    searching = true;
    try {
      await sheetFinder.session.interrupt();
      sheetFinder.open();
      const best = await sheetFinder.session.call('bestPlan', { side: asked, seconds: SECONDS });
      if (asked !== side) return;
      found = { ...best, side };
      setup.plan.preferences = best.preferences;
      setup.plan.mutual = false;
    } catch (error) {
      explorer.report(error);
    } finally {
      searching = false;
    }
  }

  function verdictOn({ exceptions, orders, complete }: BestPlan): string {
    const all = pluralise(orders, 'order');
    if (exceptions === 0) return `Of the ${all}, this one needs no exception.`;
    const needs = pluralise(exceptions, 'exception');
    return complete
      ? `None of the ${all} is enough alone. This one needs the fewest: ${needs}.`
      : `Of the ${all}, this is the best found in the time. It needs ${needs}.`;
  }
</script>

<div aria-busy={searching}>
  <button
    class="button"
    disabled={searching || sheetFinder.refusal !== null}
    title={sheetFinder.refusal}
    onclick={search}
  >
    {searching ? 'Searching…' : 'Find the best order'}
  </button>
</div>
{#if found && inUse}<p class="muted small" role="status">{verdictOn(found)}</p>{/if}
