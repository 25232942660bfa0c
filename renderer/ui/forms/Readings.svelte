<!-- A question about an input: each reading is one button, which shows what would come of it. -->
<script lang="ts">
  import type { Ambiguity } from '../../../shared/core/errors';

  const { ambiguity, onchoose }: { ambiguity: Ambiguity; onchoose: (name: string) => void } =
    $props();
</script>

<div role="group" aria-label="Readings">
  <p aria-live="polite">{ambiguity.message}</p>
  <div class="readings">
    {#each ambiguity.readings as { name, label, preview } (name)}
      <button class="card stack" onclick={() => onchoose(name)}>
        <strong>{label}</strong>
        {#if preview.words !== undefined}<span>{preview.words}</span>{/if}
        {#if preview.rows}
          <span class="rows">
            {#each preview.rows as row, index (index)}
              <span class="line">
                {#each row as cell, column (column)}<span class="cell">{cell}</span>{/each}
              </span>
            {/each}
          </span>
        {/if}
      </button>
    {/each}
  </div>
</div>

<style>
  p {
    margin-bottom: 10px;
    overflow-wrap: anywhere;
  }

  .readings {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(200px, 100%), 1fr));
    gap: 10px;
  }

  button {
    align-items: stretch;
    gap: 6px;
    min-width: 0;
    overflow: hidden;
    background: var(--paper);
    text-align: left;
    overflow-wrap: anywhere;
  }

  button:hover {
    border-color: var(--ink);
  }

  .rows {
    display: table;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }

  .line {
    display: table-row;
  }

  .line:first-child {
    font-weight: 600;
  }

  .cell {
    display: table-cell;
    padding: 2px 6px;
    border: 1px solid var(--border);
    overflow-wrap: break-word;
  }
</style>
