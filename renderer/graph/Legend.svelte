<script lang="ts">
  import { legendOf, type Features, type HighlightName } from '../../shared/view/highlights';
  import { svgUrl } from '../../shared/view/markup';
  import { swatchSvg } from '../../shared/view/svg';
  import type { Colouring } from '../../shared/view/types';
  import { settings } from '../state/settings.svelte';

  const HINTS: Record<HighlightName, string> = {
    regions:
      'Who wins with best play. Certain: whatever anyone plays. By choice: only with the right moves.',
    traps: 'A drawn or won position where one wrong move lets the opponent force a win.',
    shortest: 'The fewest moves from the start to an end, both players helping.',
    longest:
      'The most moves from the start to an end. Where play can loop there is no most, so the loop and the longest forced win are shown.',
    bestPlay: 'The line on which the winner hurries and the loser delays.',
  };

  const { features, colouring }: { features: Features | null; colouring: Colouring } = $props();

  // The last legend stays while the next game's is on its way, so that the graph keeps its size.
  let last: Features | null = null;
  const groups = $derived.by(() => {
    last = features ?? last;
    return last ? legendOf(last, colouring) : [];
  });
</script>

<fieldset class="small" aria-label="Highlights and legend">
  {#each groups as { highlight, title, entries } (highlight)}
    <div class={['group', { off: !settings.highlights[highlight] }]} title={HINTS[highlight]}>
      <label class="entry">
        <input type="checkbox" bind:checked={settings.highlights[highlight]} />
        <strong>{title}</strong>
      </label>
      {#each entries as { swatch, text } (text)}
        <span class="entry muted">
          {#if swatch}<img src={svgUrl(swatchSvg(swatch, settings.palette))} alt="" />{/if}
          {text}
        </span>
      {/each}
    </div>
  {/each}
</fieldset>

<style>
  fieldset {
    display: flex;
    flex-wrap: wrap;
    align-content: center;
    gap: 3px 18px;
    min-height: 50px;
    padding: 5px 12px;
    border-top: 1px solid var(--border);
  }

  .group {
    display: flex;
    flex-wrap: wrap;
    gap: 3px 8px;
  }

  .entry {
    display: inline-flex;
    align-items: center;
    gap: 4px;
    white-space: nowrap;
  }

  label {
    cursor: pointer;
  }

  strong {
    margin-left: 1px;
    font-weight: 600;
  }

  .off img {
    opacity: 0.35;
  }
</style>
