<script lang="ts">
  import { courseChart } from '../../../../shared/graph/figures/charts';
  import { courseOf, mistakesIn } from '../../../../shared/graph/words/line-tables';
  import ChartView from '../../../ui/figures/ChartView.svelte';
  import type { Explorer } from '../state/explorer.svelte';
  import { beginsWith } from '../state/walk.svelte';

  const { explorer }: { explorer: Explorer } = $props();

  /** While a game is being played it is that game, whatever line is being browsed. */
  const line = $derived(explorer.match.played ?? explorer.walk.line);
  // svelte-ignore state_referenced_locally
  const review = explorer.watch('review', () => ({ line: explorer.walk.withParts(line) }));
  const steps = $derived(review.value ?? []);
  const mistakes = $derived(mistakesIn(steps));
  const { sides } = $derived(explorer.overview);
</script>

{#if steps.length > 1}
  <div class="chart">
    <ChartView
      subject={explorer.overview}
      draw={(palette) =>
        courseChart(
          steps.map(({ solved }) => solved),
          mistakes.map(({ step }) => step),
          sides,
          palette,
        )}
      table={courseOf(steps, sides)}
      current={beginsWith(line, explorer.walk.soFar) ? explorer.walk.cursor : undefined}
      onpoint={(cursor) => explorer.walk.go({ line, cursor })}
    />
  </div>
  <ol aria-label="Mistakes">
    {#each mistakes as { step, text } (step)}
      <li>
        <button class="item" onclick={() => explorer.walk.go({ line, cursor: step - 1 })}>
          <strong>Move {step}.</strong>
          {text}
        </button>
      </li>
    {:else}
      <li class="chart muted">Nobody has made a mistake.</li>
    {/each}
  </ol>
{/if}

<style>
  /* Last in the tab, so that a new mistake does not push the list of moves away. */
  ol {
    order: 1;
  }

  .chart {
    padding: 8px 8px 4px;
  }
</style>
