<script lang="ts">
  import type { TableData } from '../../shared/document/table';

  interface Props {
    name: string;
    table: TableData;
    /** Makes each row's first cell a button. */
    onpick?: (row: number) => void;
    /** Makes each of the other cells one, unless it is empty. */
    oncell?: (row: number, column: number) => void;
    current?: number;
    /** From this column on, text is set as numbers are. */
    figuresFrom?: number;
    /** The cells to draw the eye to, as row and column. */
    marked?: [number, number][];
  }

  const {
    name,
    table,
    onpick,
    oncell,
    current,
    figuresFrom = Infinity,
    marked = [],
  }: Props = $props();

  const markedCells = $derived(new Set(marked.map(String)));
</script>

<table class="data" aria-label={name}>
  <thead>
    <tr>
      {#each table.columns ?? [] as column, index (index)}
        <th
          class={{ number: index >= figuresFrom || typeof table.rows.at(0)?.[index] === 'number' }}
        >
          {column}
        </th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each table.rows as cells, row (row)}
      <tr class={{ pickable: onpick }} aria-current={row === current} onclick={() => onpick?.(row)}>
        {#each cells as cell, index (index)}
          <td
            class={{
              number: index >= figuresFrom || typeof cell === 'number',
              marked: markedCells.has(`${row},${index}`),
            }}
          >
            {#if onpick && index === 0}<button>
                {cell}
              </button>{:else if oncell && index > 0 && cell !== ''}<button
                class="cell"
                onclick={() => oncell(row, index)}
              >
                {cell}
              </button>{:else}{cell}{/if}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  .cell {
    width: 100%;
    min-width: 24px;
    text-align: inherit;
  }

  td:has(.cell):hover {
    box-shadow: inset 0 0 0 1px var(--accent);
  }

  .marked {
    font-weight: 700;
    background: var(--secondSoft);
  }
</style>
