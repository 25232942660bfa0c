<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { formatCount } from '../../shared/core/text';
  import IconButton from './IconButton.svelte';
  import { library } from '../workspaces/graph/state/workspace.svelte';
  import { notices } from '../core/notices.svelte';
  import { busySessions } from '../core/session.svelte';
  import { settings } from '../core/settings.svelte';
  import { sums } from '../workspaces/values/state/workspace.svelte';
  import { trees } from '../workspaces/strategic/state/workspace.svelte';

  const notice = $derived(notices.current);
</script>

<div class="status stack">
  {#each busySessions as session (session)}
    {const { progress } = $derived(session)}
    <div class="card row">
      <div class="work grow">
        <span>{progress ? `${progress.phase}: ${formatCount(progress.done)}` : 'Working…'}</span>
        {#if progress?.total}
          <progress aria-label="Progress" value={progress.done} max={progress.total}></progress>
        {:else}
          <progress aria-label="Progress"></progress>
        {/if}
        {#if session.outlook !== null && !session.solved}<span class="muted small">
            {session.outlook}
          </span>{/if}
      </div>
      <button
        class="button"
        onclick={() => {
          session.cancel();
        }}
      >
        Cancel
      </button>
    </div>
  {/each}

  {#if library.proposal && settings.workspace === 'games'}
    {const { outlook, choice } = $derived(library.proposal)}
    <div class="card row" role="alert">
      <p class="grow">{outlook}</p>
      <button class="button primary" onclick={() => library.open(choice, true)}>Solve it</button>
      <button class="button" onclick={() => library.revert()}>Undo the change</button>
    </div>
  {/if}

  {#if trees.refused && settings.workspace === 'trees'}
    <div class="card failed row" role="alert">
      <p class="grow">{trees.refused.message.split('\n')[0]}</p>
      <IconButton icon={X} label="Dismiss" onclick={() => (trees.refused = null)} />
    </div>
  {/if}

  {#if library.refusal !== null && settings.workspace === 'games'}
    {const { message, expression } = $derived(library.refusal)}
    <div class="card failed row" role="alert">
      <p class="grow">{message.split('\n')[0]}</p>
      {#if expression !== undefined}
        <button
          class="button"
          onclick={() => {
            sums.show(expression);
            library.revert();
          }}
        >
          Open in Sums
        </button>
      {/if}
      {#if library.explorer}
        <button
          class="button"
          onclick={() => {
            library.revert();
          }}
        >
          Undo the change
        </button>
      {/if}
    </div>
  {/if}

  {#if notice}
    <div
      class={['card row', { failed: notice.kind === 'error' }]}
      role={notice.kind === 'error' ? 'alert' : 'status'}
    >
      <p class="grow">{notice.text}</p>
      {#if notice.action}
        <button
          class="button"
          onclick={() => {
            const { action } = notice;
            notices.current = null;
            action?.run();
          }}
        >
          {notice.action.label}
        </button>
      {/if}
      <IconButton icon={X} label="Dismiss" onclick={() => (notices.current = null)} />
    </div>
  {/if}
</div>

<style>
  .status {
    position: absolute;
    z-index: 2;
    inset: auto 20px 84px;
    align-items: center;
    pointer-events: none;
  }

  .card {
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

  .failed {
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
