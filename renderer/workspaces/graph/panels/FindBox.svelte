<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import { tick } from 'svelte';
  import { isRefusal } from '../../../core/connection.svelte';
  import { getEnvironment, offerCommands } from '../../../ui/context.svelte';
  import IconButton from '../../../ui/controls/IconButton.svelte';
  import type { Explorer } from '../state/explorer.svelte';
  import { findPosition, settlePosition } from '../state/navigation';
  import { positionText } from '../state/position-text';

  const { explorer }: { explorer: Explorer } = $props();

  const { asking, settings } = getEnvironment();

  let input: HTMLInputElement;
  let text = $state('');
  let problem = $state.raw<{ reason: string; unreached?: string } | null>(null);

  offerCommands({
    find: () => {
      settings.positionPanel = true;
      void tick().then(() => {
        input.focus();
        input.select();
      });
    },
  });

  // A complaint lasts until another position is chosen.
  $effect(() => {
    if (explorer.walk.chosen.position) problem = null;
  });

  async function find(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    try {
      const typed = text;
      const settled = await settlePosition(explorer, asking, typed);
      if (settled === null) return;
      if (text === typed) text = settled;
      const found = await findPosition(explorer, settled);
      problem = 'line' in found ? null : found;
    } catch (error) {
      if (isRefusal(error)) problem = { reason: error.message };
      else explorer.report(error);
    }
  }
</script>

<form class="row" role="search" onsubmit={find}>
  <input
    class="field grow"
    aria-label="Find a position"
    aria-invalid={problem !== null}
    placeholder="Find a position, like {positionText(explorer, explorer.overview.start)}"
    maxlength="1000"
    autocomplete="off"
    bind:this={input}
    bind:value={text}
    oninput={() => (problem = null)}
  />
  {#if explorer.walk.canGoBack || explorer.walk.canGoForward}
    <IconButton icon={ArrowLeft} command="back" disabled={!explorer.walk.canGoBack} />
    <IconButton icon={ArrowRight} command="forward" disabled={!explorer.walk.canGoForward} />
  {/if}
</form>
{#if problem}
  {const { reason, unreached } = $derived(problem)}
  <p class="error" role="alert">
    {reason}
    {#if unreached !== undefined}
      <button
        class="link"
        onclick={() => {
          explorer.solveFrom(unreached);
        }}
      >
        Solve from there
      </button>
    {/if}
  </p>
{/if}

<style>
  form {
    gap: 0;
    padding: 9px 6px 4px;
  }

  input {
    margin: 0 6px;
  }

  p {
    margin: 2px 12px;
  }
</style>
