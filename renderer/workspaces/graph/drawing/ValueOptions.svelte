<script lang="ts">
  import NumberField from '../../../ui/NumberField.svelte';
  import type { Explorer } from '../state/explorer.svelte';
  import { settings } from '../../../core/settings.svelte';

  const { explorer }: { explorer: Explorer } = $props();

  const { setup } = $derived(settings);
  const { overview, replay, heatMap } = $derived(explorer);
  const tabled = $derived(setup.name === 'table');
  const table = $derived(tabled && overview.noValues === null ? explorer.listing.sizeTable : null);
</script>

{#if overview.impartial}
  <label class="row">
    {tabled ? 'Show' : 'Colour by'}
    <select
      class="field"
      aria-label={tabled ? 'Show' : 'Colour by'}
      bind:value={
        () => (heatMap && explorer.colourBy === 'winner' ? 'class' : explorer.colourBy),
        (by) => (setup.colourBy = by)
      }
    >
      {#if !heatMap}<option value="winner">{tabled ? 'Moves to the end' : 'Winner'}</option>{/if}
      <option value="class">N and P</option>
      <option value="value" disabled={overview.noValues !== null}>Grundy value</option>
    </select>
  </label>
{/if}
{#if table && !explorer.untabled}
  <label class="row" title="Every size, whatever the start">
    <input
      type="checkbox"
      bind:checked={() => heatMap !== null, (on) => (setup.heatMap = on ? table.usual : null)}
    />
    Heat map
  </label>
{/if}
{#if heatMap}
  <NumberField
    label="Up to"
    value={heatMap.largest}
    least={heatMap.table.first + 1}
    most={heatMap.table.most}
    onchange={(largest) => (setup.heatMap = largest)}
  />
  <span class="muted">
    {heatMap.table.title}{overview.partizan
      ? ', by size'
      : explorer.untabled
        ? ', as the open game is too large for a grid'
        : ''}
  </span>
{:else if !replay.labelling}
  <button class="button" onclick={() => replay.goTo(0)}>
    {tabled ? 'Fill step by step' : 'Replay the labelling'}
  </button>
{/if}
{#if overview.noValues !== null}
  <button class="link small" title={overview.noValues} onclick={() => (setup.name = 'explain')}>
    No {overview.partizan ? '' : 'Grundy '}values: why?
  </button>
{/if}
