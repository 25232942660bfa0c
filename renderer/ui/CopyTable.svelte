<script lang="ts">
  import type { TableData } from '../../shared/document/table';
  import type { TableFormat } from '../../shared/document/table-writers';
  import { copyTable } from './clipboard';
  import { getEnvironment } from './context.svelte';

  interface Props {
    /** What is copied, for a screen reader. */
    name: string;
    table: TableData;
    formats?: TableFormat[];
  }

  const { name, table, formats = ['CSV', 'LaTeX'] }: Props = $props();

  const environment = getEnvironment();
  const { notices } = environment;
</script>

<span class="row small">
  <span class="muted">Copy as</span>
  {#each formats as format (format)}
    <button
      class="link"
      aria-label="Copy {name} as {format}"
      onclick={() => notices.guard(copyTable(environment, table, format))}
    >
      {format}
    </button>
  {/each}
</span>

<style>
  .row {
    flex: none;
  }
</style>
