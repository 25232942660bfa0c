<script lang="ts">
  import { capitalised } from '../../shared/model/words';
  import type { HighlightName, Pathway } from '../../shared/view/highlights';
  import { PATHWAY_WORDS, pathwayLength, type PathwayName } from '../../shared/view/pathway-words';
  import type { Explorer } from '../state/explorer.svelte';
  import { settings } from '../state/settings.svelte';

  const { explorer }: { explorer: Explorer } = $props();

  const names = Object.keys(PATHWAY_WORDS) as PathwayName[];

  function pick(name: PathwayName, { spots }: Pathway): void {
    const forcedWin: HighlightName | null = explorer.overview.cyclic ? 'longest' : null;
    const highlight = name === 'longestForcedWin' ? forcedWin : name;
    if (highlight) settings.highlights[highlight] = true;
    explorer.walk.go({ line: spots, cursor: 0, source: name });
  }
</script>

{#if explorer.pathways}
  <ol aria-label="Pathways">
    {#each names as name (name)}
      {const pathway = $derived(explorer.pathways[name])}
      <li>
        <button
          class="item"
          aria-current={explorer.walk.source === name}
          disabled={!pathway}
          onclick={() => {
            if (pathway) pick(name, pathway);
          }}
        >
          <strong>{PATHWAY_WORDS[name].title}</strong>
          <span>{capitalised(pathwayLength(name, pathway))}</span>
          <span class="muted small">{PATHWAY_WORDS[name].about}</span>
        </button>
      </li>
    {/each}
  </ol>
{/if}

<style>
  .item {
    display: grid;
  }

  strong {
    font-weight: 600;
  }
</style>
