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

<div class="status stack">
  {#each [...host.longTasks].filter((task) => !task.shownInPlace) as task (task)}
    {const { progress } = $derived(task)}
    <div class="card row">
      <div class="work grow">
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
  .status {
    position: absolute;
    z-index: 2;
    inset: auto 20px 84px;
    align-items: center;
    pointer-events: none;
  }

  .status :global(.card) {
    gap: 12px;
    max-width: 600px;
    padding: 8px 8px 8px 14px;
    border: 1px solid var(--branch);
    border-radius: 9px;
    background: var(--raised);
    box-shadow: 0 6px 24px #0003;
    overflow-wrap: anywhere;
    pointer-events: auto;
  }

  .status :global(.failed) {
    border-color: var(--trap);
    background: var(--trapSoft);
  }

  .work {
    display: grid;
    flex-basis: 280px;
    width: 280px;
    font-variant-numeric: tabular-nums;
  }

  progress {
    width: 100%;
  }
</style>
