<!-- The moves that have been played. Each leads back to its position. -->
<script lang="ts">
  import type { Visit } from '../../../shared/graph/snapshot/reader';
  import { moveTitle } from '../../../shared/figure/pictures/move';
  import type { Sitting } from './sitting.svelte';

  const MAX_SHOWN = 60;

  const { sitting, onshow }: { sitting: Sitting; onshow: (line: Visit[]) => void } = $props();

  const { line } = $derived(sitting);
  const first = $derived(Math.max(1, line.length - MAX_SHOWN));
</script>

{#if line.length > 1}
  <section aria-label="The game so far">
    <h2>The game so far</h2>
    <ol class="row wrap">
      {#each line.slice(first) as { lastMove }, index (index)}
        {const step = $derived(first + index)}
        <li>
          <button
            class="button small"
            aria-current={step === line.length - 1}
            onclick={() => onshow(line.slice(0, step + 1))}
          >
            <span class="muted fixed">{step}. {lastMove?.player}</span>
            <span class="one-line">{lastMove && moveTitle(lastMove)}</span>
          </button>
        </li>
      {/each}
    </ol>
  </section>
{/if}

<style>
  li,
  button {
    max-width: 100%;
  }

  [aria-current='true'] {
    box-shadow: inset 0 -3px var(--walked);
  }
</style>
