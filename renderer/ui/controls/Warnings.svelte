<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Remedy, Warning } from '../../../shared/core/warning';

  const { warnings, onremedy }: { warnings: Warning[]; onremedy?: (remedy: Remedy) => void } =
    $props();
</script>

{#if warnings.length > 0}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <ul class="small" aria-label="Warnings" aria-live="polite" tabindex="0">
    {#each warnings as { message, remedy }, index (index)}
      <li class="row">
        <TriangleAlert size={15} />
        <p class="grow">{message}</p>
        {#if remedy && onremedy}
          <button class="button" onclick={() => onremedy(remedy)}>{remedy.label}</button>
        {/if}
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    flex: none;
    max-height: 26vh;
    padding: 2px 12px;
    overflow-y: auto;
    border-left: 3px solid var(--accent);
    background: var(--accentSoft);
  }

  li {
    gap: 8px;
    padding: 4px 0;
    overflow-wrap: anywhere;
  }
</style>
