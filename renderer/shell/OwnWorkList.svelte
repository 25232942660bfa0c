<script lang="ts">
  import Code from '@lucide/svelte/icons/code';
  import Copy from '@lucide/svelte/icons/copy';
  import GitFork from '@lucide/svelte/icons/git-fork';
  import Grid from '@lucide/svelte/icons/grid-3x3';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash-2';
  import Waypoints from '@lucide/svelte/icons/waypoints';
  import { tick } from 'svelte';
  import type { OwnWork } from '../../shared/study/own-work';
  import { isRepeatedClick } from '../ui/clicks';
  import { getEnvironment } from '../ui/context.svelte';
  import IconButton from '../ui/controls/IconButton.svelte';
  import type { Application } from './application.svelte';
  import LibrarySection from './LibrarySection.svelte';

  const KINDS = {
    tree: { label: 'Tree', Icon: GitFork },
    rules: { label: 'Rules', Icon: Code },
    graph: { label: 'Graph', Icon: Waypoints },
    board: { label: 'Board game', Icon: Grid },
  };

  const { application, onclose }: { application: Application; onclose: () => void } = $props();

  const { notices } = getEnvironment();

  const { study } = $derived(application.file);
  let renaming = $state<number | null>(null);
  const { removed } = $derived(study.own);

  function open(work: OwnWork): void {
    application.learning.open(null);
    notices.guard(study.openWork(work));
    onclose();
  }

  function rename(work: OwnWork, name: string): void {
    if (renaming === work.id) study.renameWork(work, name);
    renaming = null;
  }

  function onkeydown(
    event: KeyboardEvent & { currentTarget: HTMLInputElement },
    work: OwnWork,
  ): void {
    if (event.key !== 'Enter' && event.key !== 'Escape') return;
    // Escape would otherwise close the dialog too.
    event.preventDefault();
    const row = event.currentTarget.parentElement;
    rename(work, event.key === 'Enter' ? event.currentTarget.value : work.name);
    void tick().then(() => row?.querySelector('button')?.focus());
  }
</script>

{#if study.own.all.length > 0 || removed.length > 0}
  <LibrarySection title="Your own, in this study">
    {#each study.own.all as work (work.id)}
      {const { label, Icon } = $derived(KINDS[work.kind])}
      {const isOpen = $derived(study.isOpen(work))}
      <li class="card row">
        {#if renaming === work.id}
          <input
            class="field grow"
            aria-label="New name"
            maxlength="200"
            value={work.name}
            onblur={({ currentTarget }) => rename(work, currentTarget.value)}
            onkeydown={(event) => onkeydown(event, work)}
            {@attach (input) => input.select()}
          />
        {:else}
          <button class="row grow" title={work.name} onclick={() => open(work)}>
            <Icon size={18} />
            <span class="grow">
              <strong>{work.name}</strong>
              <span class="muted small">{label}{isOpen ? ', in use' : ''}</span>
            </span>
          </button>
          <IconButton
            icon={Pencil}
            label="Rename {work.name}"
            onclick={() => (renaming = work.id)}
          />
          {#if work.kind === 'board'}
            <IconButton
              icon={Copy}
              label="Duplicate {work.name}"
              once
              onclick={() => study.own.duplicate(work)}
            />
          {/if}
          <IconButton
            icon={Trash}
            label="Remove {work.name}{isOpen ? ' (open another first)' : ''}"
            once
            disabled={isOpen}
            onclick={() => study.removeWork(work)}
          />
        {/if}
      </li>
    {/each}
    {#each removed as work (work.id)}
      <li class="card row">
        <span class="grow muted">
          <strong><s>{work.name}</s></strong><span class="small">Removed</span>
        </span>
        <button
          class="link"
          aria-label="Put {work.name} back"
          onclick={(event) => isRepeatedClick(event) || study.own.putBack(work)}
        >
          Put it back
        </button>
      </li>
    {/each}
  </LibrarySection>
{/if}
