<script lang="ts" module>
  const shown = $state({ wholePosition: false });
</script>

<script lang="ts">
  import { onMount } from 'svelte';
  import { notationOf } from '../../../../shared/graph/views/line-tables';
  import { lineLength } from '../../../../shared/graph/views/pathway-words';
  import CopyTable from '../../../ui/CopyTable.svelte';
  import DataTable from '../../../ui/DataTable.svelte';
  import Modal from '../../../ui/Modal.svelte';
  import type { Explorer } from '../state/explorer.svelte';
  import { notices } from '../../../core/notices.svelte';

  const { explorer, onclose }: { explorer: Explorer; onclose: () => void } = $props();

  onMount(() => notices.clear('passing'));

  // svelte-ignore state_referenced_locally
  const review = explorer.watch('review', () => ({ line: explorer.walk.written }));
  const table = $derived(notationOf(review.value ?? [], shown.wholePosition));
</script>

<Modal title="The line: {lineLength(explorer.walk.line.length - 1)}" width={480} {onclose}>
  <div class="stack">
    <p class="muted small">{explorer.overview.reading}</p>
    <div class="row wrap">
      <label class="row grow">
        <input type="checkbox" bind:checked={shown.wholePosition} />Whole positions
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
