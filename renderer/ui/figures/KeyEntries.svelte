<script lang="ts">
  import type { LegendEntry } from '../../../shared/figure/legend';
  import { swatchGraphic } from '../../../shared/figure/scene-shapes';
  import { getTheme } from '../theme';
  import Shapes from './Shapes.svelte';

  const { entries, off = false }: { entries: LegendEntry[]; off?: boolean } = $props();

  const theme = getTheme();
</script>

{#each entries as { swatch, text, tip }, index (index)}
  <span class={['muted', { off, bare: text === '' }]} title={tip}>
    {#if swatch}
      {const { width, height, shapes } = $derived(swatchGraphic(swatch, theme.palette))}
      <svg class="swatch" aria-hidden="true" {width} {height}><Shapes {shapes} /></svg>{/if}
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
