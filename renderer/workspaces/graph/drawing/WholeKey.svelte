<!-- Every highlight, with its tick, its marks and what it means. -->
<script lang="ts">
  import type { LegendEntry } from '../../../../shared/figure/legend';
  import {
    focusKey,
    labelKey,
    type LegendGroup,
  } from '../../../../shared/graph/drawing/highlights';
  import { pickedOutKey } from '../../../../shared/graph/drawing/picked-out';
  import KeyEntries from '../../../ui/figures/KeyEntries.svelte';
  import type { Explorer } from '../state/explorer.svelte';

  interface Row {
    title: string;
    about: string;
    entries: LegendEntry[];
    on: boolean;
    set: (on: boolean) => void;
  }

  const { explorer, groups }: { explorer: Explorer; groups: LegendGroup[] } = $props();

  const { setup, overview } = $derived(explorer);
  const view = $derived(explorer.painter?.view);
  const picked = $derived(view && pickedOutKey(view, explorer.marks));
</script>

{#snippet row({ title, about, entries, on, set }: Row)}
  <label class="row">
    <input type="checkbox" bind:checked={() => on, set} />
    <strong>{title}</strong>
  </label>
  <div>
    <p>{about}</p>
    <div class="marks row wrap"><KeyEntries {entries} off={!on} /></div>
  </div>
{/snippet}

<div class="key">
  {#each groups as { highlight, title, about, entries } (highlight)}
    {@render row({
      title,
      entries,
      about,
      on: explorer.ticked[highlight],
      set: (on) => (explorer.ticked[highlight] = on),
    })}
  {/each}
  {#if picked?.matches}
    {@render row({
      ...picked.matches,
      about: 'The positions that the Ask tab has found.',
      on: setup.ask.highlights,
      set: (on) => (setup.ask.highlights = on),
    })}
  {/if}
  {#if picked?.sheet}
    {@render row({
      ...picked.sheet,
      about: 'The positions on the card, and their moves.',
      on: setup.sheet.marked,
      set: (on) => (setup.sheet.marked = on),
    })}
  {/if}
  {#if view && setup.name === 'network'}
    {@render row({
      title: 'Winning moves only',
      about: 'Of the faint moves, draw only those that keep a win.',
      entries: [],
      on: setup.winningOnly,
      set: (on) => (setup.winningOnly = on),
    })}
    <strong class="plain">A position</strong>
    <div>
      <p>{labelKey(overview.start, overview.reading)}</p>
      <div class="marks row wrap"><KeyEntries entries={focusKey(view)} /></div>
    </div>
  {/if}
</div>

<style>
  .key {
    display: grid;
    grid-template-columns: auto minmax(0, 430px);
    align-items: start;
    gap: 10px 16px;
    padding: 8px 10px;
  }

  label {
    cursor: pointer;
  }

  .plain {
    padding-left: 20px;
  }

  .marks {
    gap: 2px 10px;
  }

  .marks > :global(span) {
    white-space: normal;
  }
</style>
