<script lang="ts">
  import { formatCount } from '../../../../../shared/core/text';
  import type { WatchedSheet } from './finder.svelte';

  const { search }: { search: WatchedSheet } = $props();

  $effect(() => search.showProgressInPlace());
</script>

<!-- Stands in for a cheat sheet that is refused, or is still being searched for. -->
{#if search.refusal !== null}
  <p class="card" role="status">{search.refusal}</p>
{:else}
  {const { progress } = $derived(search)}
  <div class="card row" aria-busy="true">
    <p class="grow">
      Searching for the fewest positions to remember.
      {#if progress}<br />{progress.phase}: {formatCount(progress.done)}.{/if}
    </p>
    <button class="button" onclick={() => search.stop()}>Take the best so far</button>
  </div>
{/if}

<style>
  /* After a moment, so that a sheet that comes quickly does not flicker. */
  div {
    animation: appear 0s 300ms both;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
