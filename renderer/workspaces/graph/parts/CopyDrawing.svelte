<script lang="ts">
  import CopyTable from '../../../ui/tables/CopyTable.svelte';
  import type { Explorer } from '../state/explorer.svelte';

  const { explorer }: { explorer: Explorer } = $props();

  const table = $derived(explorer.painter?.view.table);
</script>

{#if table && explorer.graphShown && explorer.viewIsFresh && !explorer.replay.labelling}
  <CopyTable name="the table" {table} />
{/if}
