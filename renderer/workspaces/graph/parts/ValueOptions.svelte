<script lang="ts">
  import type { Snippet } from 'svelte';
  import Spoiler from '../../../study/Spoiler.svelte';
  import type { Explorer } from '../state/explorer.svelte';

  interface Props {
    explorer: Explorer;
    /** What the values are shown on. */
    form?: 'graph' | 'grid' | 'heatMap';
    /** The view's own controls for values. */
    children?: Snippet;
  }

  const { explorer, form = 'graph', children }: Props = $props();

  const { overview, replay, setup } = $derived(explorer);
  const applies = $derived(
    (overview.impartial || overview.partizan) &&
      (form === 'heatMap' || explorer.viewRefusal === undefined),
  );
  const label = $derived(form === 'graph' ? 'Colour by' : 'Show');
  const colourBy = $derived(
    form === 'heatMap' && explorer.colourBy === 'winner' ? 'class' : explorer.colourBy,
  );

  /** The reasons for a label speak of the values that the moves lead to. */
  function beginReplay(): void {
    if (form === 'graph' && overview.impartial && colourBy !== 'class') setup.values = true;
    replay.goTo(0);
  }
</script>

{#if applies}
  <Spoiler>
    {#if overview.impartial}
      <label class="row">
        {label}
        <select
          class="field"
          aria-label={label}
          bind:value={() => colourBy, (by) => (setup.colourBy = by)}
        >
          {#if form !== 'heatMap'}<option value="winner">
              {form === 'grid' ? 'Moves to the end' : 'Winner'}
            </option>{/if}
          <option value="class">N and P</option>
          <option value="value" disabled={overview.noValues !== null}>Grundy value</option>
        </select>
      </label>
    {:else if form !== 'heatMap' && overview.noValues === null}
      <label class="row">
        Colour by
        <select
          class="field"
          aria-label="Colour by"
          bind:value={() => colourBy, (by) => (setup.colourBy = by)}
        >
          <option value="winner">Winner</option>
          <option value="temperature">Temperature</option>
        </select>
      </label>
    {/if}
    {#if form === 'graph' && overview.noValues === null}
      <label class="row" title="Write each position’s value in its node">
        <input
          type="checkbox"
          disabled={colourBy === 'value' || colourBy === 'temperature'}
          bind:checked={() => explorer.showsValues, (on) => (setup.values = on)}
        />
        {overview.impartial ? 'Grundy values' : 'Values'}
      </label>
    {/if}
    {@render children?.()}
    {#if form !== 'heatMap' && !replay.labelling}
      <button class="button" onclick={beginReplay}>
        {form === 'grid' ? 'Fill step by step' : 'Replay the labelling'}
      </button>
    {/if}
    {#if overview.noValues !== null}
      <button class="link small" title={overview.noValues} onclick={() => (setup.name = 'explain')}>
        No {overview.partizan ? '' : 'Grundy '}values: why?
      </button>
    {/if}
  </Spoiler>
{/if}
