<script lang="ts" module>
  import type { GameListing } from '../../../../../shared/graph/model/definition';
  import { MAX_FAMILY_SIDE } from '../../../../../shared/graph/model/family';
  import { USUAL_LAST } from '../../../../../shared/graph/views/table/family';
  import NumberField from '../../../../ui/forms/NumberField.svelte';
  import Census from './Census.svelte';
  import CopyDrawing from '../../parts/CopyDrawing.svelte';
  import FamilyHeatMap from './FamilyHeatMap.svelte';
  import FamilyTable from './FamilyTable.svelte';
  import SizeHeatMap from './SizeHeatMap.svelte';
  import ValueOptions from '../../parts/ValueOptions.svelte';
  import ViewOptions from '../../parts/ViewOptions.svelte';
  import ViewPage from '../../parts/ViewPage.svelte';
  import type { Explorer } from '../../state/explorer.svelte';
  import type { ViewRequest } from '../../../../../shared/graph/views';

  type Sizes = Pick<NonNullable<GameListing['sizeTable']>, 'first' | 'usual' | 'most'>;

  /** How far the table of every size goes, for a game that has one. */
  function sizesOf({ overview, listing }: Explorer): Sizes | null {
    if (overview.family?.axes.length === 2)
      return { first: 0, usual: USUAL_LAST.table, most: MAX_FAMILY_SIDE };
    return overview.noValues === null ? listing.sizeTable : null;
  }

  /** Where the grid has been refused, a heat map stands in for it, or else the overview. */
  function modeOf(explorer: Explorer): 'grid' | 'heatMap' | 'sequence' | 'census' {
    const { census, heatMap } = explorer.setup;
    const refused = explorer.viewRefusal !== undefined;
    if (census) return 'census';
    if (explorer.overview.family?.axes.length === 1) return 'sequence';
    if (sizesOf(explorer) && (heatMap !== null || refused)) return 'heatMap';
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

  const { setup, overview, listing, viewRefusal } = $derived(explorer);
  const mode = $derived(modeOf(explorer));
  const sizes = $derived(sizesOf(explorer));
  const view = $derived(explorer.painter?.view);
  const largest = $derived(
    sizes ? Math.max(sizes.first, Math.min(setup.heatMap ?? sizes.usual, sizes.most)) : 0,
  );
  const absence = $derived.by(() => {
    if (overview.rules.moveLimit) return 'With a limit on moves, a game has no table.';
    if (listing.sizeTable && overview.rules.misere === true && overview.partizan)
      return 'The table by size is of values, and values do not apply in misère play.';
    return viewRefusal;
  });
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
    <span class="muted">{absence} Here is an overview.</span>
  {/if}
  {#if mode === 'grid' || mode === 'heatMap'}
    <ValueOptions {explorer} form={mode}>
      {#if sizes && viewRefusal === undefined}
        <label class="row" title="Every size, whatever the start">
          <input
            type="checkbox"
            bind:checked={
              () => mode === 'heatMap', (on) => (setup.heatMap = on ? sizes.usual : null)
            }
          />
          Heat map
        </label>
      {/if}
      {#if sizes && mode === 'heatMap'}
        <NumberField
          label="Up to"
          value={largest}
          least={sizes.first + 1}
          most={sizes.most}
          onchange={(size) => (setup.heatMap = size)}
        />
        {#if listing.sizeTable}<span class="muted">
            {listing.sizeTable.title}{overview.partizan ? ', by size' : reasonForMap}
          </span>{/if}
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
{:else if mode === 'sequence' && overview.family}
  <FamilyTable {explorer} family={overview.family} />
{:else if mode === 'heatMap' && overview.family}
  <FamilyHeatMap {explorer} family={overview.family} {largest} />
{:else if mode === 'heatMap' && listing.sizeTable}
  <SizeHeatMap
    game={listing}
    table={listing.sizeTable}
    {largest}
    byValue={explorer.colourBy === 'value' || overview.partizan}
  />
{/if}

<style>
  .note {
    flex: 1 1 320px;
  }
</style>
