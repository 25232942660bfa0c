<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Remedy, Warning } from '../../shared/core/warning';
  import IconButton from './IconButton.svelte';
  import Warnings from './Warnings.svelte';

  const { warnings, onremedy }: { warnings: Warning[]; onremedy: (remedy: Remedy) => void } =
    $props();

  /** By their words, since solving the same file again gives new objects. */
  let dismissed = $state.raw<string[]>([]);

  const shown = $derived(warnings.filter(({ message }) => !dismissed.includes(message)));

  function dismiss(): void {
    dismissed = warnings.map(({ message }) => message);
  }
</script>

{#if shown.length > 0}
  <div class="warnings">
    <Warnings warnings={shown} {onremedy} />
    <span><IconButton icon={X} label="Dismiss the warnings" onclick={dismiss} /></span>
  </div>
{/if}

<style>
  .warnings {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr) auto;
    margin-top: 4px;
    background: var(--secondPanel);
  }

  span {
    padding: 4px 8px 0 0;
  }
</style>
