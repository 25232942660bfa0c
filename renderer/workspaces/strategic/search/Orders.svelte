<!-- The order in which moves are tried, and the work that each order takes. -->
<script lang="ts">
  import { MOVE_ORDERS } from '../../../../shared/search/settings';
  import { siblingsOf } from '../../../../shared/strategic/views/search-findings/hand-order';
  import {
    countsTable,
    ORDER_NAMES,
  } from '../../../../shared/strategic/views/search-findings/tables';
  import type { TreeSlice } from '../../../../shared/strategic/views/tree/slice';
  import { getStudy } from '../../../study/context';
  import Choices from '../../../ui/controls/Choices.svelte';
  import Waiting from '../../../ui/controls/Waiting.svelte';
  import CopyTable from '../../../ui/tables/CopyTable.svelte';
  import DataTable from '../../../ui/tables/DataTable.svelte';

  const { slice }: { slice: TreeSlice | undefined } = $props();

  const { trees } = getStudy();
  const { state, search } = trees;
  const settings = $derived(state.search);

  const counts = trees.watch('treeSearchCounts', () =>
    search.shown && !search.isPending ? { settings, folds: state.folds } : null,
  );
  const hasHandOrder = $derived(Object.keys(settings.handOrder).length > 0);
  const orders = $derived(
    MOVE_ORDERS.filter((order) => order !== 'hand' || hasHandOrder || settings.order === 'hand'),
  );
  const row = $derived(settings.algorithm === 'minimax' ? 0 : 1 + orders.indexOf(settings.order));

  const siblings = $derived(siblingsOf(slice?.nodes ?? [], state.chosen));
  const place = $derived(siblings.findIndex(({ id }) => id === state.chosen));

  function canMove(by: number): boolean {
    return search.shown !== null && place >= 0 && place + by >= 0 && place + by < siblings.length;
  }

  function move(by: number): void {
    if (slice && canMove(by)) search.moveNode(slice.nodes, state.chosen, place + by);
  }
</script>

<Choices label="Order of moves" across={2} choices={ORDER_NAMES} bind:current={settings.order} />
{#if settings.order === 'hand'}
  <p class="muted">
    Drag a node past its neighbours, or choose one in the tree and move it with these, or with Ctrl
    and an arrow key.
  </p>
  <div class="row wrap">
    <button class="button" disabled={!canMove(-1)} onclick={() => move(-1)}>Try it earlier</button>
    <button class="button" disabled={!canMove(1)} onclick={() => move(1)}>Try it later</button>
    <button class="button" disabled={!hasHandOrder} onclick={() => (settings.handOrder = {})}>
      Reset
    </button>
  </div>
{/if}
{#if search.shown && counts.value && !counts.stopped}
  <div class="row">
    <h3 class="grow">Work done</h3>
    <CopyTable name="the counts" table={countsTable(counts.value, orders, String)} />
  </div>
  <DataTable
    name="Counts"
    aria-busy={!counts.fresh}
    table={countsTable(counts.value, orders)}
    current={row}
  />
  {#if counts.value.alphaBeta && counts.value.alphaBeta.least.leaves !== counts.value.alphaBeta.best.leaves}
    <p class="muted">
      Best first is not the least here: a move that is only good enough for a cut can be cheaper to
      search.
    </p>
  {/if}
{:else if search.shown && counts.refusal !== undefined}
  <p class="error">{counts.refusal}</p>
{:else if search.shown}
  <Waiting />
{/if}
