<script lang="ts">
  import LifeBuoy from '@lucide/svelte/icons/life-buoy';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { RescuedStudy } from '../../shared/study/methods';
  import { getEnvironment } from '../ui/context.svelte';
  import IconButton from '../ui/controls/IconButton.svelte';
  import type { Application } from './application.svelte';
  import LibrarySection from './LibrarySection.svelte';

  const TIME = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

  const { application, onclose }: { application: Application; onclose: () => void } = $props();

  const { host, notices } = getEnvironment();

  let studies = $state.raw<RescuedStudy[]>([]);
  /** The one that the user has asked to delete, and has still to confirm. */
  let doomed = $state<string | null>(null);

  async function list(): Promise<void> {
    studies = await host.call('rescuedStudies', {});
  }

  async function erase(name: string): Promise<void> {
    doomed = null;
    await host.call('deleteRescued', { name });
    await list();
  }

  function open(name: string): void {
    notices.guard(application.open({ rescued: name }));
    onclose();
  }

  notices.guard(list());
</script>

{#if studies.length > 0}
  <LibrarySection title="Rescued from other windows">
    {#snippet remark()}
      {#if doomed !== null}
        {const name = $derived(doomed)}
        Delete {name} for good?
        <button class="link" onclick={() => notices.guard(erase(name))}>Delete it</button> ·
        <button class="link" onclick={() => (doomed = null)}>Keep it</button>
      {/if}
    {/snippet}
    {#each studies as { name, time, about } (name)}
      <li class="card row">
        <button class="row grow" title={name} onclick={() => open(name)}>
          <LifeBuoy size={18} />
          <span class="grow">
            <strong>{about}</strong><span class="muted small">{TIME.format(time)}</span>
          </span>
        </button>
        <IconButton icon={Trash} label="Delete {name}" onclick={() => (doomed = name)} />
      </li>
    {/each}
  </LibrarySection>
{/if}
