<script lang="ts">
  import type { TableData } from '../../../shared/document/table';
  import type { TableFormat } from '../../../shared/document/table-writers';
  import { copyRichTable, copyTable } from '../clipboard';
  import { getEnvironment } from '../context.svelte';
  import { tableExport } from '../export/offers';

  interface Props {
    /** What is copied, for a screen reader. */
    name: string;
    table: TableData;
    formats?: TableFormat[];
  }

  const { name, table, formats = ['CSV', 'LaTeX'] }: Props = $props();

  const environment = getEnvironment();
  const { notices, onScreen, settings } = environment;

  function takeAway(work: () => Promise<void> | void): void {
    if (onScreen.objection === null) notices.guard(Promise.resolve(work()));
    else notices.fail(onScreen.objection);
  }
</script>

<span class="row fixed small">
  <button
    class="link"
    title="To paste into a word processor"
    aria-label="Copy {name} as a table"
    onclick={() => takeAway(() => copyRichTable(environment, table))}
  >
    Copy
  </button>
  {#each formats as format (format)}
    <button
      class="link"
      title="Copy as {format}"
      aria-label="Copy {name} as {format}"
      onclick={() => takeAway(() => copyTable(environment, table, format))}
    >
      {format}
    </button>
  {/each}
  <button
    class="link"
    aria-label="Save {name}"
    onclick={() => takeAway(() => settings.openExport({ only: [tableExport(name, table)] }))}
  >
    Save…
  </button>
</span>
