<script lang="ts">
  import type { Explorer } from '../../state/explorer.svelte';

  const { explorer }: { explorer: Explorer } = $props();

  const { setup } = $derived(explorer);
  const view = $derived(explorer.painter?.view);
</script>

{#if view?.kind === 'network' && view.optional}
  <label class="row" title="Show only the positions near the chosen one">
    <input
      type="checkbox"
      bind:checked={() => setup.nearby ?? view.slice, (on) => (setup.nearby = on)}
    />Nearby only
  </label>
{/if}
