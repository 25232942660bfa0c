<script lang="ts">
  import type { Grid } from '../../../../../shared/graph/drawing/drawing';
  import CopyTable from '../../../../ui/tables/CopyTable.svelte';
  import DataTable from '../../../../ui/tables/DataTable.svelte';
  import { comparedTable } from './comparison-figure';

  const { name, grid, marked }: { name: string; grid: Grid; marked: string[] } = $props();

  const table = $derived(comparedTable(grid, marked));
  const positions = $derived(
    new Map(grid.cells.map(({ row, column, node }) => [`${row} ${column + 1}`, node.position])),
  );

  /** A cell has room only for its verdict's letter, so the rest is in its tip. */
  function tip(row: number, column: number): { title?: string } {
    const position = positions.get(`${row} ${column}`);
    return { title: position && `${position}: ${table.rows[row][column]}` };
  }
</script>

<div class="stack">
  <h3>{name}</h3>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="scroller" role="region" aria-label="Outcomes in {name}" tabindex="0">
    <DataTable
      table={{ ...table, columns: ['', ...grid.columns], key: undefined }}
      grid
      cellAttributes={tip}
    >
      {#snippet heading({ text })}<span class="upright">{text}</span>{/snippet}
      {#snippet cell({ value, column })}{column === 0
          ? value
          : String(value).charAt(0).toUpperCase()}{/snippet}
    </DataTable>
  </div>
  <div class="row wrap">
    <span class="muted small grow">Rows: {grid.titles[0]}. Columns: {grid.titles[1]}.</span>
    <CopyTable name="the table of {name}" {table} />
  </div>
</div>

<style>
  .scroller {
    max-height: 900px;
    overflow: auto;
  }

  .scroller :global(table) {
    border-spacing: 0;
    font-size: 13px;
  }

  .scroller :global(th) {
    position: sticky;
    left: 0;
    padding: 0 4px 0 0;
    font-weight: 500;
    white-space: nowrap;
    text-align: right;
    background: var(--paper);
  }

  .scroller :global(thead th) {
    top: 0;
    left: auto;
    z-index: 1;
    padding: 0 0 3px;
    text-align: center;
    vertical-align: bottom;
  }

  .upright {
    writing-mode: vertical-rl;
    rotate: 180deg;
  }

  .scroller :global(td) {
    min-width: 17px;
    width: 21px;
    height: 20px;
    padding: 0;
    border: 1px solid var(--paper);
    border-radius: 4px;
    text-align: center;
  }

  .scroller :global(.draw) {
    color: var(--muted);
  }

  .scroller :global(.ring) {
    font-weight: 700;
    color: var(--ink);
  }
</style>
