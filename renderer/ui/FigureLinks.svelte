<script lang="ts">
  import type { Figure } from '../../shared/figure/figure';
  import { copyFigure, saveFigure } from './figure';
  import { notices } from '../core/notices.svelte';

  interface Props {
    /** What it is a figure of, for a screen reader, and the file's name without its ending. */
    name: string;
    stem: string;
    figure: () => Figure;
  }

  const { name, stem, figure }: Props = $props();
</script>

<span class="row small">
  <button
    class="link"
    aria-label="Copy image of {name}"
    onclick={() => notices.guard(copyFigure(figure()))}
  >
    Copy image
  </button>
  <span class="muted">Save</span>
  {#each ['SVG', 'PNG'] as format (format)}
    <button
      class="link"
      aria-label="Save {name} as {format}"
      onclick={() => notices.guard(saveFigure(figure(), `${stem}.${format.toLowerCase()}`))}
    >
      {format}
    </button>
  {/each}
</span>

<style>
  .row {
    flex: none;
  }
</style>
