<!-- What is wrong at one place, or what is still to be done there, each with its cure. -->
<script lang="ts">
  import { withChanges } from '../../../../../shared/board/changes';
  import { Unfinished, type RulesFault } from '../../../../../shared/board/fault';
  import type { Form } from './form';

  const { form, faults }: { form: Form; faults: RulesFault[] } = $props();

  /** A next step does not pull the column away from a question that is being answered. */
  function reveal(note: HTMLElement): void {
    const isAnswering = note.closest('.questions')?.contains(document.activeElement);
    if (note.role === 'alert' || !isAnswering) note.scrollIntoView({ block: 'nearest' });
  }
</script>

{#each faults as fault (fault.message)}
  {const { problem, cure, remedy } = $derived(fault)}
  {const isGentle = $derived(fault instanceof Unfinished)}
  <div
    class={['stack', isGentle ? 'success' : 'error']}
    role={isGentle ? 'status' : 'alert'}
    {@attach reveal}
  >
    <p>{problem} {cure}</p>
    {#if remedy}
      <button class="button" onclick={() => form.onchange(withChanges(form.data, remedy.changes))}>
        {remedy.label}
      </button>
    {/if}
  </div>
{/each}

<style>
  div {
    align-items: start;
    gap: 6px;
  }
</style>
