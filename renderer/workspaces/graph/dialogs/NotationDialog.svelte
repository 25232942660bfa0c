<script lang="ts">
  import { onMount } from 'svelte';
  import { formatCount } from '../../../../shared/core/text';
  import { notationOf } from '../../../../shared/graph/words/line-tables';
  import { lineLength } from '../../../../shared/graph/words/pathways';
  import { getEnvironment } from '../../../ui/context.svelte';
  import CopyTable from '../../../ui/tables/CopyTable.svelte';
  import DataTable from '../../../ui/tables/DataTable.svelte';
  import Modal from '../../../ui/controls/Modal.svelte';
  import type { Explorer } from '../state/explorer.svelte';

  const { explorer, onclose }: { explorer: Explorer; onclose: () => void } = $props();

  const { notices, settings } = getEnvironment();

  onMount(() => notices.clear('passing'));

  // svelte-ignore state_referenced_locally
  const review = explorer.watch('review', () => ({ line: explorer.walk.formatted }));
  const { before = 0, after = 0 } = $derived(explorer.walk.place);
  const table = $derived(notationOf(review.value ?? [], settings.wholePositionsInNotation));
</script>

<Modal title="The line: {lineLength(explorer.walk.line.length - 1)}" width={480} {onclose}>
  <div class="stack">
    <p class="muted small">
      {explorer.overview.reading}{#if before + after > 0}
        These are moves {formatCount(before)} to {formatCount(
          before + explorer.walk.line.length - 1,
        )} of a longer line.{/if}
    </p>
    <div class="row wrap">
      <label class="row grow">
        <input type="checkbox" bind:checked={settings.wholePositionsInNotation} />Whole positions
      </label>
      <CopyTable name="the line" {table} formats={['Text', 'Markdown', 'LaTeX', 'CSV']} />
    </div>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class="scroller" role="region" aria-label="The line in writing" tabindex="0">
      <DataTable name="Notation" {table} />
    </div>
    <p class="muted small news">{notices.current?.action ? '' : (notices.current?.text ?? '')}</p>
  </div>
</Modal>

<style>
  .scroller {
    max-height: calc(100vh - 260px);
    overflow-y: auto;
  }

  .news {
    min-height: 17px;
  }
</style>
