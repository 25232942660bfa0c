<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import FileText from '@lucide/svelte/icons/file-text';
  import ListChecks from '@lucide/svelte/icons/list-checks';
  import { getEnvironment } from '../ui/context.svelte';
  import Spoiler from './Spoiler.svelte';

  /** `reports` says whether the workspace can write a report. */
  const { reports = false }: { reports?: boolean } = $props();

  const { commands } = getEnvironment();
</script>

<div class="row" role="group" aria-label="Publish">
  <Spoiler>
    <button
      class="button"
      title="Set what is on screen as an exercise for a class"
      onclick={() => commands.run('exercises')}
    >
      <ListChecks size={15} /><span>Exercises</span>
    </button>
    {#if reports}
      <button
        class="button"
        title="Write up this game as PDF, LaTeX or HTML"
        onclick={() => commands.run('report')}
      >
        <FileText size={15} /><span>Report</span>
      </button>
    {/if}
  </Spoiler>
  <button
    class="button"
    title="Save a figure, a table or the data"
    onclick={() => commands.run('export')}
  >
    <Download size={15} /><span>Export</span>
  </button>
</div>

<style>
  div {
    flex: none;
    gap: 4px;
  }

  .button {
    gap: 5px;
    padding: 0 8px;
  }

  /* In a narrow window, the verdict needs the room. */
  @media (max-width: 1439px) {
    .button :global(svg) {
      display: none;
    }
  }
</style>
