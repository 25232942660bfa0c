<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import Download from '@lucide/svelte/icons/download';
  import { getEnvironment } from '../ui/context.svelte';
  import MenuItem from '../ui/controls/MenuItem.svelte';
  import Popover from '../ui/controls/Popover.svelte';
  import { getStudy } from './context';
  import Spoiler from './Spoiler.svelte';

  /** `reports` says whether the workspace can write a report. */
  const { reports = false }: { reports?: boolean } = $props();

  const { commands } = getEnvironment();
  const study = getStudy();
</script>

<div class="cluster" role="group" aria-label="Publish">
  <button
    class="button"
    title="Save a figure, a table or the data"
    onclick={() => commands.run('export')}
  >
    <Download size={15} />Export
  </button>
  <Spoiler>
    <Popover label="More to publish" framed>
      {#snippet face()}<ChevronDown size={14} />{/snippet}
      {#snippet children(close)}
        {#if reports}
          <MenuItem
            command="report"
            label="Report"
            about="Write up this game as PDF, Word, LaTeX or HTML"
            {close}
          />
        {/if}
        {#if study.workspace === 'games'}
          <MenuItem
            command="playPage"
            label="Page to play"
            about="One HTML file in which anybody can play this game"
            {close}
          />
        {/if}
        <MenuItem
          command="exercises"
          label="Exercises"
          about="Set what is on screen as an exercise for a class"
          {close}
        />
      {/snippet}
    </Popover>
  </Spoiler>
</div>

<style>
  /* The two buttons are joined into one. */
  .button:not(:only-child) {
    border-radius: 6px 0 0 6px;
  }

  div > .button + :global(.button) {
    margin-left: -1px;
    border-radius: 0 6px 6px 0;
  }
</style>
