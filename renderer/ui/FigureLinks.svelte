<script lang="ts">
  import type { Figure } from '../../shared/figure/figure';
  import { getEnvironment } from './context.svelte';
  import { copyFigure, saveFigure } from './figure';

  interface Props {
    /** What it is a figure of, for a screen reader, and the file's name without its ending. */
    name: string;
    stem: string;
    figure: () => Figure;
  }

  const { name, stem, figure }: Props = $props();

  const environment = getEnvironment();
  const { notices } = environment;
</script>

<span class="row small">
  <button
    class="link"
    aria-label="Copy image of {name}"
    onclick={() => notices.guard(copyFigure(environment, figure()))}
  >
    Copy image
  </button>
  <span class="muted">Save</span>
  {#each ['SVG', 'PNG'] as format (format)}
    <button
      class="link"
      aria-label="Save {name} as {format}"
      onclick={() =>
        notices.guard(saveFigure(environment, figure(), `${stem}.${format.toLowerCase()}`))}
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
