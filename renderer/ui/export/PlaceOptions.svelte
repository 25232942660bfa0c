<script lang="ts">
  import {
    ORIENTATIONS,
    PAPERS,
    PLACE_LABELS,
    PLACE_NAMES,
    placeLabel,
    PLACES,
    type Orientation,
  } from '../../../shared/document/places';
  import { getEnvironment } from '../context.svelte';
  import type { Export } from './export.svelte';

  const RESOLUTIONS = [96, 150, 300, 600];
  const ORIENTATION_LABELS: Record<Orientation, string> = {
    best: 'Whichever suits it',
    upright: 'Upright',
    sideways: 'On its side',
  };

  const { job }: { job: Export } = $props();

  const kept = getEnvironment().settings.exports;
  // Only for TikZ does wide text differ from the usual.
  const places = $derived(
    PLACE_NAMES.filter(
      (name) => name !== 'wide' || job.offer.name === 'tikz' || job.place === name,
    ),
  );
</script>

{#if job.onPaper}
  <label class="named">
    <strong>Paper</strong>
    <select class="field" aria-label="Paper" bind:value={kept.paper}>
      {#each PAPERS as name (name)}<option value={name}>{PLACE_LABELS[name]}</option>{/each}
    </select>
  </label>
{:else}
  <label class="named" title="Where the figure will stand. It is laid out for that place.">
    <strong>Place</strong>
    <select
      class="field"
      aria-label="Place"
      bind:value={() => job.place, (name) => job.choosePlace(name)}
    >
      {#each places as name (name)}<option value={name}>
          {placeLabel(name, job.offer.name)}
        </option>{/each}
    </select>
  </label>
{/if}
{#if job.offer.kind === 'picture' && PLACES[job.place]?.turns}
  <label class="named">
    Way up
    <select class="field" aria-label="Way up" bind:value={kept.orientation}>
      {#each ORIENTATIONS as name (name)}<option value={name}>
          {ORIENTATION_LABELS[name]}
        </option>{/each}
    </select>
  </label>
{/if}
{#if job.offer.kind === 'picture' && (job.onePage || job.isCut || job.proof.place)}
  <label class="row" title="Its labels will be smaller than 8 pt">
    <input type="checkbox" bind:checked={job.onePage} />Reduce it to one page
  </label>
{/if}
{#if job.offer.name === 'png'}
  <label class="named">
    Resolution
    <select class="field" aria-label="Resolution" bind:value={kept.dpi}>
      {#each RESOLUTIONS as dpi (dpi)}<option value={dpi}>{dpi} dots to the inch</option>{/each}
    </select>
  </label>
{/if}
