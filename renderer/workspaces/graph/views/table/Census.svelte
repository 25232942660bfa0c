<script lang="ts">
  import type { Outcome } from '../../../../../shared/core/players';
  import { formatCount, pluralise } from '../../../../../shared/core/text';
  import { GROUP_PAGE, type Band, type Group } from '../../../../../shared/graph/model/census';
  import CopyTable from '../../../../ui/tables/CopyTable.svelte';
  import DataTable from '../../../../ui/tables/DataTable.svelte';
  import NumberField from '../../../../ui/forms/NumberField.svelte';
  import Stepper from '../../../../ui/controls/Stepper.svelte';
  import Waiting from '../../../../ui/controls/Waiting.svelte';
  import type { Explorer } from '../../state/explorer.svelte';
  import { findPosition } from '../../state/navigation';

  const NAMES: Record<Outcome, string> = { win: 'Won', loss: 'Lost', draw: 'Drawn' };
  const SHORT = new Intl.NumberFormat('en', { notation: 'compact' });

  const { explorer }: { explorer: Explorer } = $props();

  const { overview, walk } = $derived(explorer);

  let picked = $state.raw<{ row: number; column: number } | null>(null);
  let page = $state(0);

  // svelte-ignore state_referenced_locally
  const census = explorer.watch('census', () => ({}));
  const { columns, rows } = $derived(census.value ?? { columns: [], rows: [] });
  const most = $derived(Math.max(2, ...rows.flatMap(({ counts }) => counts)));
  const groupAt = (row: number, column: number): Group => ({
    ...columns[column],
    generations: rows[row].generations,
  });
  // svelte-ignore state_referenced_locally
  const members = explorer.watch(
    'members',
    () => picked && { group: groupAt(picked.row, picked.column), page },
  );

  const span = ([first, last]: Band): string =>
    first === last ? formatCount(first) : `${formatCount(first)}–${formatCount(last)}`;
  const ending = ({ outcome, distances }: (typeof columns)[number]): string =>
    outcome === 'draw' ? NAMES.draw : `${NAMES[outcome]} in ${span(distances)}`;
  const described = (row: number, column: number): string =>
    `${ending(columns[column])}, generation ${span(rows[row].generations)}: ${pluralise(rows[row].counts[column], 'position')}`;

  const table = $derived({
    columns: ['Generation', ...columns.map(ending)],
    rows: rows.map(({ generations, counts }) => [span(generations), ...counts]),
  });

  /** By the count's logarithm, so that a few positions still show beside millions. */
  function shade(count: number, outcome: Outcome): string {
    const share = Math.round(12 + (58 * Math.log(count)) / Math.log(most));
    return `color-mix(in srgb, var(--${outcome}Line) ${share}%, var(--paper))`;
  }

  function choose(text: string): void {
    findPosition(explorer, text).catch((error: unknown) => explorer.report(error));
  }

  function pickCell(row: number, column: number): void {
    picked = { row, column };
    page = 0;
  }
</script>

<div class="row" aria-busy={!census.fresh || (picked !== null && !members.fresh)}>
  <p class="grow muted">
    All {pluralise(overview.positions, 'position')}, by how they end for {overview.whose} and in how many
    moves. Choose a cell to list its positions.
  </p>
  <CopyTable name="the overview" {table} />
</div>
{#if census.value}
  <div class="census small">
    <DataTable name="Positions by outcome and distance" {table} grid>
      {#snippet header()}
        <tr>
          <th rowspan="2">Generation</th>
          {#each Object.entries(NAMES) as [outcome, name] (outcome)}
            {const { length } = $derived(columns.filter((each) => each.outcome === outcome))}
            {#if length > 0}<th class="outcome" colspan={length}>
                {name}{outcome === 'draw' ? '' : ' in'}
              </th>{/if}
          {/each}
        </tr>
        <tr>
          {#each columns as { outcome, distances }, column (column)}
            <td class="muted">
              {outcome === 'draw' ? '' : span(distances).replace('–', '–\u200b')}
            </td>
          {/each}
        </tr>
      {/snippet}
      {#snippet cell({ value: count, row, column: place })}
        {const column = $derived(place - 1)}
        {#if typeof count === 'string'}
          <span class="generations muted">{count}</span>
        {:else if count > 0}
          <button
            class="count"
            style:background={shade(count, columns[column].outcome)}
            title={described(row, column)}
            aria-label={described(row, column)}
            aria-pressed={picked?.row === row && picked.column === column}
            onclick={() => pickCell(row, column)}
          >
            {SHORT.format(count)}
          </button>
        {/if}
      {/snippet}
    </DataTable>
  </div>
{:else}
  <Waiting />
{/if}
{#if picked}
  {const pages = $derived(Math.ceil(rows[picked.row].counts[picked.column] / GROUP_PAGE))}
  <div class="row wrap">
    <strong class="grow">{described(picked.row, picked.column)}</strong>
    {#if pages > 1}
      <NumberField
        label="Page"
        wide
        value={page + 1}
        least={1}
        most={pages}
        onchange={(typed) => (page = typed - 1)}
      />
      <span>of {formatCount(pages)}</span>
      <Stepper
        labels={['First page', 'Previous page', 'Next page', 'Last page']}
        step={page}
        last={pages - 1}
        onstep={(next) => (page = next)}
      />
    {/if}
  </div>
  <div class="row wrap members" role="group" aria-label="Positions in the cell">
    {#each members.value ?? [] as { position } (position)}
      <button
        class="button small"
        aria-pressed={position === walk.chosen.position}
        onclick={() => choose(position)}
      >
        {position}
      </button>
    {/each}
  </div>
{/if}

<style>
  .census :global(table) {
    width: 100%;
    border-spacing: 2px;
    text-align: center;
    font-variant-numeric: tabular-nums;
  }

  th {
    font-weight: 600;
  }

  .generations {
    font-weight: 400;
    white-space: nowrap;
  }

  .outcome {
    border-bottom: 1px solid var(--branch);
  }

  .census :global(td) {
    padding: 0;
  }

  .count {
    width: 100%;
    padding: 1px 2px;
    border-radius: 3px;
    text-align: center;
  }

  button[aria-pressed='true'] {
    box-shadow: 0 0 0 2px var(--ink);
  }

  .members {
    gap: 4px;
  }
</style>
