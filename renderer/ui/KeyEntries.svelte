<script lang="ts">
  import type { LegendEntry } from '../../shared/figure/legend';
  import { svgUrl } from '../../shared/figure/markup';
  import { swatchSvg } from '../../shared/figure/svg';
  import { settings } from '../core/settings.svelte';

  const { entries, off = false }: { entries: LegendEntry[]; off?: boolean } = $props();
</script>

{#each entries as { swatch, text }, index (index)}
  <span class={['muted', { off, bare: text === '' }]}>
    {#if swatch}<img src={svgUrl(swatchSvg(swatch, settings.palette))} alt="" />{/if}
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

  .off img {
    opacity: 0.35;
  }
</style>
