<script lang="ts" module>
  import type { GameListing } from '../../../../shared/graph/model/definition';
  import type { ViewRequest } from '../../../../shared/graph/service/methods';
  import NumberField from '../../../ui/NumberField.svelte';
  import Census from '../parts/Census.svelte';
  import CopyDrawing from '../parts/CopyDrawing.svelte';
  import HeatMap from '../parts/HeatMap.svelte';
  import ValueOptions from '../parts/ValueOptions.svelte';
  import ViewOptions from '../parts/ViewOptions.svelte';
  import ViewPage from '../parts/ViewPage.svelte';
  import type { Explorer } from '../state/explorer.svelte';

  /** The table of every size, for a game that has one. */
  function sizeTableOf({ overview, listing }: Explorer): GameListing['sizeTable'] {
    return overview.noValues === null ? listing.sizeTable : null;
  }

  /** Where the grid has been refused, a heat map stands in for it, or else the overview. */
  function modeOf(explorer: Explorer): 'grid' | 'heatMap' | 'census' {
    const { census, heatMap } = explorer.setup;
    const refused = explorer.viewRefusal !== undefined;
    if (census) return 'census';
    if (sizeTableOf(explorer) && (heatMap !== null || refused)) return 'heatMap';
    return refused ? 'census' : 'grid';
  }

  export function request({ colourBy }: Explorer): ViewRequest {
    return { kind: 'table', show: colourBy };
  }

  export function showsGraph(explorer: Explorer): boolean {
    return modeOf(explorer) === 'grid';
  }
</script>

<script lang="ts">
  const { explorer }: { explorer: Explorer } = $props();

  const { setup, overview, viewRefusal } = $derived(explorer);
  const mode = $derived(modeOf(explorer));
  const table = $derived(sizeTableOf(explorer));
  const view = $derived(explorer.painter?.view);
  const largest = $derived(
    table ? Math.max(table.first, Math.min(setup.heatMap ?? table.usual, table.most)) : 0,
  );
  const reasonForMap = $derived(
    viewRefusal === undefined ? '' : ', as the open game is too large for a grid',
  );
</script>

<ViewOptions>
  {#if mode !== 'census' || setup.census}
    <label class="row" title="Every position, counted by outcome and distance">
      <input type="checkbox" bind:checked={setup.census} />Overview
    </label>
  {:else}
    <span class="muted">{viewRefusal} Here is an overview.</span>
  {/if}
  {#if mode !== 'census'}
    <ValueOptions {explorer} form={mode}>
      {#if table && viewRefusal === undefined}
        <label class="row" title="Every size, whatever the start">
          <input
            type="checkbox"
            bind:checked={
              () => mode === 'heatMap', (on) => (setup.heatMap = on ? table.usual : null)
            }
          />
          Heat map
        </label>
      {/if}
      {#if table && mode === 'heatMap'}
        <NumberField
          label="Up to"
          value={largest}
          least={table.first + 1}
          most={table.most}
          onchange={(size) => (setup.heatMap = size)}
        />
        <span class="muted">{table.title}{overview.partizan ? ', by size' : reasonForMap}</span>
      {/if}
    </ValueOptions>
  {/if}
  <CopyDrawing {explorer} />
  {#if mode === 'grid' && view?.form === 'table'}<span class="muted small note">
      {view.note}
    </span>{/if}
</ViewOptions>

{#if mode === 'census'}
  <ViewPage><Census {explorer} /></ViewPage>
{:else if mode === 'heatMap' && table}
  <HeatMap
    game={overview.game}
    {table}
    {largest}
    byValue={explorer.colourBy === 'value' || overview.partizan}
  />
{/if}

<style>
  .note {
    flex: 1 1 320px;
  }
</style>
