<script lang="ts">
  import { pluralise } from '../../../shared/core/text';
  import type { TreeOverview } from '../../../shared/strategic/results';
  import {
    normalFormColumns,
    normalFormTable,
    strategyHeading,
  } from '../../../shared/strategic/views/tables';
  import { getStudy } from '../../study/context';
  import { offerExports } from '../../ui/context.svelte';
  import CopyTable from '../../ui/CopyTable.svelte';
  import { tableExport } from '../../ui/export/offers';
  import ReducedSelect from './ReducedSelect.svelte';

  const { overview }: { overview: TreeOverview } = $props();

  const { trees } = getStudy();

  const { state } = trees;
  const answer = trees.watch('treeNormalForm', () => ({ reduced: state.picks.reduced }));
  const form = $derived(answer.fresh ? answer.value : undefined);

  const columns = $derived(form ? normalFormColumns(form) : []);
  const equilibria = $derived(form?.cells.filter(({ best }) => best.every(Boolean)).length ?? 0);
  const table = $derived(form && normalFormTable(form, overview.players, state.answers));

  offerExports('ofView', () =>
    table
      ? [
          {
            ...tableExport('the normal form', table, `${overview.title}: the normal form`),
            id: 'normalForm',
          },
        ]
      : [],
  );

  function pick(indices: number[]): void {
    state.picks.indices = indices.map(String);
    state.tab = 'strategies';
  }
</script>

{#snippet heading(player: number, index: number)}
  {#if form}
    {const strategy = $derived(form.strategies[player][index])}
    {const by = $derived(state.answers ? strategy.dominatedBy : null)}
    <span class={{ muted: by }} title={by && `Dominated by ${by}`}>
      {strategyHeading(strategy, overview.players, player, state.answers)}
    </span>
  {/if}
{/snippet}

<div class="options row wrap">
  <ReducedSelect />
  <span class="grow" role="status">
    {#if form && state.answers}{equilibria === 0
        ? 'No pure equilibrium'
        : pluralise(equilibria, 'pure equilibrium', 'pure equilibria')}.{/if}
  </span>
  {#if table}<CopyTable name="the normal form" {table} />{/if}
</div>
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div
  class="sheet"
  role="region"
  aria-label="The normal form"
  tabindex="0"
  aria-busy={!answer.fresh}
>
  {#if answer.refusal !== undefined}
    <p class="muted refusal">{answer.refusal}</p>
  {:else if form}
    <table aria-label="Normal form">
      <thead>
        <tr>
          <th class="corner">{table?.columns?.[0]}</th>
          {#each columns as column, index (index)}
            <th scope="col">
              {#each column as strategy, i (i)}{@render heading(
                  i + 1,
                  strategy,
                )}{:else}Payoff{/each}
            </th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each form.strategies[0], row (row)}
          <tr>
            <th scope="row">{@render heading(0, row)}</th>
            {#each columns as column, index (index)}
              {const { payoffs, best } = $derived(form.cells[row * columns.length + index])}
              {const equilibrium = $derived(state.answers && best.every(Boolean))}
              <td
                class={{
                  equilibrium,
                  picked: String([row, ...column]) === String(state.picks.indices),
                }}
                onclick={() => pick([row, ...column])}
              >
                {#each payoffs as payoff, player (player)}{player > 0 ? ', ' : ''}<span
                    class={{ best: state.answers && best[player] }}
                  >
                    {payoff}
                  </span>{/each}{equilibrium ? ' *' : ''}
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
</div>
{#if form}
  <footer class="muted small">
    {#if state.answers}
      <p>
        * A pure equilibrium. Underlined: a best response. ‡ Strictly and † weakly dominated by
        another pure strategy.
      </p>
    {/if}
    {#each form.orders as order, player (player)}
      <p title={order}>
        A strategy of {overview.players[player]} names these choices in turn: {order}
      </p>
    {/each}
  </footer>
{/if}

<style>
  .options {
    gap: 4px 10px;
    padding: 6px 14px;
  }

  .sheet {
    flex: 1;
    margin: 0 14px 6px;
    overflow: auto;
  }

  .refusal {
    max-width: 420px;
    margin: 20vh auto 0;
    font-size: 14px;
    text-align: center;
  }

  table {
    border-spacing: 0;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  th,
  td {
    padding: 4px 9px;
    border: solid var(--border);
    border-width: 0 1px 1px 0;
    text-align: center;
  }

  th {
    position: sticky;
    top: 0;
    left: 0;
    font-weight: 600;
    background: var(--surface);
  }

  th span {
    display: block;
  }

  thead th {
    left: auto;
    z-index: 1;
  }

  tbody th {
    top: auto;
  }

  thead .corner {
    left: 0;
    z-index: 2;
  }

  td {
    cursor: pointer;
  }

  .best {
    text-decoration: underline;
    text-underline-offset: 3px;
  }

  .equilibrium {
    font-weight: 700;
    background: var(--thirdSoft);
  }

  td:hover,
  .picked {
    box-shadow: inset 0 0 0 2px var(--accent);
  }

  footer {
    padding: 5px 14px;
    border-top: 1px solid var(--border);
  }

  footer p {
    overflow: hidden;
    white-space: nowrap;
    text-overflow: ellipsis;
  }
</style>
