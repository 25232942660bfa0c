<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLAttributes, HTMLTableAttributes } from 'svelte/elements';
  import {
    isNumeric,
    markFinder,
    type PlacedCell,
    type TableData,
  } from '../../../shared/document/table';

  interface Props extends HTMLTableAttributes {
    name?: string;
    table: TableData;
    /** A grid's first column heads its rows, and its owner spaces it. Any other table is a list. */
    grid?: boolean;
    /** Columns that there is room for only in an export. */
    leftOut?: number[];
    /** Makes each row's first cell a button. */
    onpick?: (row: number) => void;
    current?: number;
    /** Tells the rows apart, where they can change places. */
    rowKey?: (row: number) => unknown;
    rowAttributes?: (row: number) => HTMLAttributes<HTMLElement>;
    cellAttributes?: (row: number, column: number) => HTMLAttributes<HTMLElement>;
    headingAttributes?: (column: number) => HTMLAttributes<HTMLElement>;
    /** Stands in place of a cell's text. */
    cell?: Snippet<[PlacedCell]>;
    /** Stands in place of a column's name. */
    heading?: Snippet<[{ text: string; column: number }]>;
    /** Stands in place of the row of names. */
    header?: Snippet;
    caption?: Snippet;
  }

  const {
    name,
    table,
    grid = false,
    leftOut = [],
    onpick,
    current,
    rowKey = (row) => row,
    rowAttributes,
    cellAttributes,
    headingAttributes,
    cell = cellText,
    heading = headingText,
    header,
    caption,
    ...attributes
  }: Props = $props();

  const markAt = $derived(markFinder(table));
  const columns = $derived(
    [...(table.columns ?? table.rows.at(0) ?? []).keys()]
      .filter((column) => !leftOut.includes(column))
      .map((column) => ({ column, number: !grid && isNumeric(table, column) })),
  );
</script>

{#snippet cellText({ value, column }: PlacedCell)}
  {#if onpick && column === 0}<button>{value}</button>{:else}{value}{/if}
{/snippet}

{#snippet headingText({ text }: { text: string })}{text}{/snippet}

<table class={{ data: !grid }} aria-label={name} {...attributes}>
  {@render caption?.()}
  <thead>
    {#if header}
      {@render header()}
    {:else if table.columns}
      <tr>
        {#each columns as { column, number } (column)}
          {#if grid && column === 0 && table.columns[0] === ''}
            <td></td>
          {:else}
            <th scope="col" class={{ number }} {...headingAttributes?.(column)}>
              {@render heading({ text: table.columns[column], column })}
            </th>
          {/if}
        {/each}
      </tr>
    {/if}
  </thead>
  <tbody>
    {#each table.rows as cells, row (rowKey(row))}
      <tr
        class={{ pickable: onpick }}
        aria-current={row === current}
        onclick={() => onpick?.(row)}
        {...rowAttributes?.(row)}
      >
        {#each columns as { column, number } (column)}
          {#if grid && column === 0}
            <th scope="row">{@render cell({ value: cells[column], row, column })}</th>
          {:else}
            {const mark = $derived(markAt(row, column))}
            {const own = $derived(cellAttributes?.(row, column))}
            <td
              {...own}
              class={[{ number }, mark?.emphasis, own?.class]}
              style:background={mark?.tone && `var(--${mark.tone}Soft)`}
            >
              {@render cell({ value: cells[column], row, column })}
            </td>
          {/if}
        {/each}
      </tr>
    {/each}
  </tbody>
</table>
{#if table.key}<p class="muted small">{table.key}</p>{/if}

<style>
  .bold {
    font-weight: 700;
  }

  .ring {
    box-shadow: inset 0 0 0 2px var(--match);
  }
</style>
