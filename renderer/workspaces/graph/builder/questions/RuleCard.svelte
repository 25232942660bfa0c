<!-- A move or an end. Its sentence heads it, and opens its questions. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { Snippet } from 'svelte';
  import IconButton from '../../../../ui/controls/IconButton.svelte';
  import FaultNotes from './FaultNotes.svelte';
  import { faultsWithin, type Form } from './form';
  import KindPicture from './KindPicture.svelte';
  import type { Kind } from './kinds';

  interface Props {
    form: Form;
    path: ['moves' | 'ends', number];
    kind: Kind;
    sentence: string;
    /** The card that is open, as its path joined by a dot. */
    open: string | null;
    onremove: () => void;
    children: Snippet;
  }

  let { form, path, kind, sentence, open = $bindable(), onremove, children }: Props = $props();

  const isOpen = $derived(open === path.join('.'));
  const Chevron = $derived(isOpen ? ChevronUp : ChevronDown);
  let card: HTMLElement;
  let heading: HTMLElement;

  /** A card that has just been added or moved takes the focus from the button that did it. */
  function reveal(): void {
    if (card.closest('section')?.contains(document.activeElement))
      heading.focus({ preventScroll: true });
    card.scrollIntoView({ block: 'nearest' });
  }

  function remove(): void {
    card.closest('section')?.querySelector<HTMLElement>('[popovertarget]')?.focus();
    open = null;
    onremove();
  }
</script>

<div
  class="card stack"
  role="group"
  aria-label="{path[0] === 'moves' ? 'Move' : 'End'}: {kind.name}"
  bind:this={card}
>
  <div class="row">
    <button
      class="heading row grow"
      aria-expanded={isOpen}
      bind:this={heading}
      onclick={() => (open = isOpen ? null : path.join('.'))}
    >
      <KindPicture {kind} />
      <span class="grow">{sentence}</span>
      <Chevron size={16} color="var(--muted)" />
    </button>
    <IconButton icon={Trash} label="Remove" once onclick={remove} />
  </div>
  {#if isOpen}
    <div class="stack fields" {@attach () => queueMicrotask(reveal)}>{@render children()}</div>
  {/if}
  <FaultNotes {form} faults={faultsWithin(form, path)} />
</div>

<style>
  .card {
    gap: 6px;
    padding: 5px 6px;
    background: var(--paper);
  }

  .heading {
    gap: 10px;
    border-radius: 6px;
    font-weight: 500;
    text-align: left;
  }

  .fields {
    padding: 8px 4px 4px;
    border-top: 1px solid var(--border);
  }

  .fields :global(fieldset) {
    column-gap: 10px;
  }

  /* A question on one line: its words, and then its controls. */
  .fields :global(.ask) {
    display: flex;
    align-items: center;
    gap: 6px;
  }

  .fields :global(.ask > span:first-child) {
    flex: none;
    width: 84px;
  }

  .fields :global(.ask > select) {
    flex: 1;
  }
</style>
