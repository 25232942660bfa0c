<script lang="ts">
  import type { LegendEntry } from '../../shared/figure/legend';
  import { swatchSvg } from '../../shared/figure/svg';
  import { getEnvironment } from './context.svelte';

  const { entries, off = false }: { entries: LegendEntry[]; off?: boolean } = $props();

  const { settings } = getEnvironment();
</script>

{#each entries as { swatch, text }, index (index)}
  <span class={['muted', { off, bare: text === '' }]}>
    {#if swatch}
      {const markup = $derived(swatchSvg(swatch, settings.palette))}
      <!-- eslint-disable-next-line svelte/no-at-html-tags -- a swatch holds no text of the user's -->
      <span class="swatch" aria-hidden="true">{@html markup}</span>{/if}
    {text}
  </span>
{/each}

<style>
  span {
    display: inline-flex;
    align-items: center;
    gap: 4px;
    white-space: nowrap;
  }

  .bare {
    margin-right: -7px;
  }

  .off .swatch {
    opacity: 0.35;
  }
</style>
