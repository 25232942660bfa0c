<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Remedy, Warning } from '../../../shared/core/warning';
  import IconButton from './IconButton.svelte';
  import Warnings from './Warnings.svelte';

  const { warnings, onremedy }: { warnings: Warning[]; onremedy: (remedy: Remedy) => void } =
    $props();

  /** They come back whenever the game is solved again, since each new verdict rests on them too. */
  let dismissed = $state.raw<Warning[] | null>(null);
</script>

{#if warnings.length > 0 && warnings !== dismissed}
  <div class="warnings">
    <div>
      {#if warnings.length > 1}<p class="count small">{warnings.length} warnings</p>{/if}
      <Warnings {warnings} {onremedy} />
    </div>
    <span>
      <IconButton icon={X} label="Dismiss the warnings" onclick={() => (dismissed = warnings)} />
    </span>
  </div>
{/if}

<style>
  .warnings {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr) auto;
    margin-top: 4px;
    background: var(--accentSoft);
  }

  .count {
    padding: 6px 12px 0;
    border-left: 3px solid var(--accent);
    font-weight: 600;
  }

  span {
    padding: 4px 8px 0 0;
  }
</style>
