<!-- What is wrong at one place, or what is still to be done there, each with its cure. -->
<script lang="ts">
  import { withChanges } from '../../../../../shared/board/changes';
  import { Unfinished, type Remedy, type RulesFault } from '../../../../../shared/board/fault';
  import type { Form } from './form';

  const { form, faults }: { form: Form; faults: RulesFault[] } = $props();

  /** A next step does not pull the column away from a question that is being answered. */
  function reveal(note: HTMLElement): void {
    const isAnswering = note.closest('.questions')?.contains(document.activeElement);
    if (note.role === 'alert' || !isAnswering) note.scrollIntoView({ block: 'nearest' });
  }

  /** An answer on the same card may make it taller, and push the note out of sight. */
  function follow(note: HTMLElement): void {
    const isInUse = faults.length > 0 && note.closest('.card')?.contains(document.activeElement);
    if (isInUse && note.role === 'alert') note.scrollIntoView({ block: 'nearest' });
  }

  function apply({ changes }: Remedy, button: HTMLElement): void {
    button.closest('section')?.focus({ preventScroll: true });
    form.onchange(withChanges(form.data, changes));
  }
</script>

{#each faults as fault (fault.message)}
  {const { problem, cure, remedies } = $derived(fault)}
  {const isGentle = $derived(fault instanceof Unfinished)}
  <div
    class={['stack', isGentle ? 'success' : 'error']}
    role={isGentle ? 'status' : 'alert'}
    {@attach reveal}
    {@attach follow}
  >
    <p>{problem} {cure}</p>
    {#if remedies.length > 0}
      <div class="row wrap">
        {#each remedies as remedy (remedy.label)}
          <button class="button" onclick={({ currentTarget }) => apply(remedy, currentTarget)}>
            {remedy.label}
          </button>
        {/each}
      </div>
    {/if}
  </div>
{/each}

<style>
  .stack {
    gap: 6px;
  }
</style>
