<script lang="ts">
  import LayoutGrid from '@lucide/svelte/icons/layout-grid';
  import { getEnvironment } from '../context.svelte';
  import { shortcutOf } from '../shortcuts';

  /** `title` is that of the game that is open. */
  const { title }: { title: string } = $props();

  const { commands } = getEnvironment();
</script>

<button
  class="button"
  title="Choose a game ({shortcutOf('library')})"
  onclick={() => commands.run('library')}
>
  <span class="grow">{title}</span><span class="row link small">
    <LayoutGrid size={14} />Change
  </span>
</button>

<style>
  button {
    width: 100%;
    height: auto;
    min-height: 30px;
    padding: 3px 8px;
    font-weight: 600;
    line-height: 1.2;
    text-align: left;
    white-space: normal;
  }

  .grow {
    overflow-wrap: anywhere;
  }

  .row {
    gap: 4px;
  }
</style>
