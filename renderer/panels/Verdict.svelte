<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import PanelLeft from '@lucide/svelte/icons/panel-left';
  import PanelRight from '@lucide/svelte/icons/panel-right';
  import IconButton from '../controls/IconButton.svelte';
  import { runCommand } from '../state/commands';
  import type { Explorer } from '../state/explorer.svelte';
  import { learning } from '../state/learning.svelte';
  import { settings } from '../state/settings.svelte';

  const { explorer }: { explorer: Explorer } = $props();

  const overview = $derived(explorer.overview);
  const headline = $derived.by(() => {
    if (learning.quiz) return 'An exercise, so who wins is hidden.';
    if (explorer.match.concealed) return 'A game in progress, with hints off.';
    return explorer.concealed
      ? 'Labelling the positions, from the ends backward.'
      : overview.verdict;
  });
</script>

<header>
  <IconButton icon={PanelLeft} command="rulesPanel" pressed={settings.rulesPanel} />
  <h2 aria-live="polite">
    {headline}
  </h2>
  <button
    class="button"
    onclick={() => {
      runCommand('export');
    }}
  >
    <Download size={15} />Export
  </button>
  <IconButton icon={PanelRight} command="positionPanel" pressed={settings.positionPanel} />
  <p class="muted small">
    {overview.title}. {overview.words}
    {#if overview.from !== null}
      Solved from {overview.from}.
      <button
        class="link"
        onclick={() => {
          explorer.solveFrom(undefined);
        }}
      >
        Return to the usual start
      </button>
    {/if}
  </p>
</header>

<style>
  header {
    display: grid;
    grid-template-columns: auto 1fr auto auto;
    align-items: center;
    column-gap: 6px;
    padding: 9px 6px 0;
  }

  h2 {
    font-size: 17px;
    font-weight: 600;
    line-height: 1.2;
    letter-spacing: -0.01em;
  }

  p {
    grid-column: 2 / -1;
  }
</style>
