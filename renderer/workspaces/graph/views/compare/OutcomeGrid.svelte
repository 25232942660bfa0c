<script lang="ts">
  import { cellVerdict } from '../../../../../shared/graph/words/verdict';
  import { toneOf, type Grid } from '../../../../../shared/graph/drawing/drawing';
  import CopyTable from '../../../../ui/CopyTable.svelte';
  import { comparedTable } from './comparison-figure';

  const { name, grid, marked }: { name: string; grid: Grid; marked: string[] } = $props();

  const changed = $derived(new Set(marked));
  const nodes = $derived(
    new Map(grid.cells.map(({ row, column, node }) => [row * grid.columns.length + column, node])),
  );
</script>

<div class="stack">
  <h3>{name}</h3>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="scroller" role="region" aria-label="Outcomes in {name}" tabindex="0">
    <table>
      <thead>
        <tr>
          <td></td>
          {#each grid.columns as label (label)}<th scope="col"><span>{label}</span></th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each grid.rows as label, row (label)}
          <tr>
            <th scope="row">{label}</th>
            {#each grid.columns.keys() as column (column)}
              {const node = $derived(nodes.get(row * grid.columns.length + column))}
              {#if node}
                <td
                  class={[toneOf(node, 'mover'), { changed: changed.has(node.position) }]}
                  title="{node.position}: {cellVerdict(node)}"
                >
                  {node.outcome[0].toUpperCase()}
                </td>
              {:else}
                <td></td>
              {/if}
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
  <div class="row wrap">
    <span class="muted small grow">Rows: {grid.titles[0]}. Columns: {grid.titles[1]}.</span>
    <CopyTable name="the table of {name}" table={comparedTable(grid, marked)} />
  </div>
</div>

<style>
  .scroller {
    max-height: 900px;
    overflow: auto;
  }

  table {
    border-spacing: 0;
    font-size: 11.5px;
  }

  th {
    position: sticky;
    left: 0;
    padding: 0 4px 0 0;
    font-weight: 500;
    white-space: nowrap;
    text-align: right;
    background: var(--paper);
  }

  thead th {
    top: 0;
    left: auto;
    z-index: 1;
    padding: 0 0 3px;
    text-align: center;
    vertical-align: bottom;
  }

  thead span {
    writing-mode: vertical-rl;
    rotate: 180deg;
  }

  td {
    min-width: 17px;
    width: 21px;
    height: 20px;
    padding: 0;
    border: 1px solid var(--paper);
    border-radius: 4px;
    text-align: center;
  }

  .first {
    background: var(--firstSoft);
  }

  .second {
    background: var(--secondSoft);
  }

  .draw {
    color: var(--muted);
    background: var(--drawSoft);
  }

  .changed {
    font-weight: 700;
    color: var(--ink);
    box-shadow: inset 0 0 0 2px var(--trap);
  }
</style>
