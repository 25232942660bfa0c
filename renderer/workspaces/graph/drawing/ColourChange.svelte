<script lang="ts">
  import { regionStyle } from '../../../../shared/figure/styles';
  import { toneNames } from '../../../../shared/graph/views/verdict';
  import type { Colouring } from '../../../../shared/graph/views/view';
  import KeyEntries from '../../../ui/KeyEntries.svelte';
  import type { Explorer } from '../state/explorer.svelte';

  // A view that draws a position once for both players can only colour it for the mover. The
  // others colour it by the winner. This says so whenever one kind gives way to the other.

  const SHOWN_MS = 6000;

  const { explorer, shown }: { explorer: Explorer; shown: boolean } = $props();

  const colouring = $derived.by(() => {
    const { viewIsFresh, withoutHints, colourBy, setup } = explorer;
    const isColoured = shown && !withoutHints && colourBy === 'winner' && setup.highlights.regions;
    return isColoured && viewIsFresh ? explorer.colouring : null;
  });

  let last: Colouring | null = null;
  let announced = $state<Colouring | null>(null);

  $effect(() => {
    if (colouring === null) return;
    if (last !== null && last !== colouring) announced = colouring;
    last = colouring;
  });

  $effect(() => {
    if (announced === null) return;
    const timer = setTimeout(() => (announced = null), SHOWN_MS);
    return () => clearTimeout(timer);
  });

  const entries = $derived.by(() => {
    const names = toneNames(announced ?? 'mover', explorer.overview.sides);
    return (['first', 'second'] as const).map((tone) => ({
      swatch: { node: regionStyle(tone, false) },
      text: names[tone],
    }));
  });
</script>

<div class="anchor" aria-live="polite">
  {#if announced !== null && announced === colouring}
    <p class="row" role="note" aria-label="Change of colours">
      <strong>The colours now mean</strong>
      <KeyEntries {entries} />
    </p>
  {/if}
</div>

<style>
  .anchor {
    position: relative;
    z-index: 2;
    height: 0;
  }

  /* Over the rules in words, where it hides no control and no node. */
  p {
    position: absolute;
    right: 6px;
    bottom: 33px;
    gap: 10px;
    padding: 1px 10px;
    border: 2px solid var(--walked);
    border-radius: 12px;
    background: var(--paper);
    pointer-events: none;
  }
</style>
