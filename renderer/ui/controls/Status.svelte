<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import { formatCount } from '../../../shared/core/text';
  import type { Notice } from '../../core/notices.svelte';
  import { getEnvironment } from '../context.svelte';
  import IconButton from './IconButton.svelte';

  /** `children` are the workspace's own messages, each a card. */
  const { children }: { children?: Snippet } = $props();

  const { host, notices } = getEnvironment();

  const shown = $derived([...notices.pinned, ...(notices.current ? [notices.current] : [])]);

  function act(notice: Notice): void {
    notices.withdraw(notice);
    notice.action?.run();
  }
</script>

<div
  class="status stack"
  {@attach (strip) => void (notices.takenHeight = () => strip.offsetHeight)}
>
  {#each [...host.longTasks].filter((task) => !task.shownInPlace) as task (task)}
    {const { progress } = $derived(task)}
    <div class="card row">
      <div class="work row wrap grow">
        <span>{progress ? `${progress.phase}: ${formatCount(progress.done)}` : 'Working…'}</span>
        {#if progress?.total}
          <progress aria-label="Progress" value={progress.done} max={progress.total}></progress>
        {:else}
          <progress aria-label="Progress"></progress>
        {/if}
        {#if task.outlook !== null}<span class="muted small">{task.outlook}</span>{/if}
      </div>
      <button class="button" onclick={() => task.cancel()}>Cancel</button>
    </div>
  {/each}
  {@render children?.()}
  {#each shown as notice (notice)}
    <div
      class={['card row', { failed: notice.kind === 'error' }]}
      role={notice.kind === 'error' ? 'alert' : 'status'}
    >
      <p class="grow">{notice.text}</p>
      {#if notice.action}
        <button class="button" onclick={() => act(notice)}>{notice.action.label}</button>
      {/if}
      <IconButton icon={X} label="Dismiss" onclick={() => notices.withdraw(notice)} />
    </div>
  {/each}
</div>

<style>
  /* It takes room of its own under the view, so that it covers nothing. */
  .status {
    flex: none;
    gap: 0;
    max-height: 45%;
    overflow-y: auto;
  }

  .status > :global(.card) {
    gap: 12px;
    padding: 3px 6px 3px 14px;
    border-width: 1px 0 0;
    border-radius: 0;
    background: var(--accentSoft);
    box-shadow: inset 3px 0 var(--accent);
    overflow-wrap: anywhere;
  }

  .status > :global(.failed) {
    box-shadow: inset 3px 0 var(--match);
    background: var(--matchSoft);
  }

  .work {
    gap: 2px 12px;
    font-variant-numeric: tabular-nums;
  }

  progress {
    order: -1;
    width: 160px;
  }
</style>
