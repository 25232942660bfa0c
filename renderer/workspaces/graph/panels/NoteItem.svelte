<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Star from '@lucide/svelte/icons/star';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { LIMITS } from '../../../../shared/core/limits';
  import type { Note } from '../../../../shared/study/graph-state';
  import { getStudy } from '../../../study/context';
  import { getEnvironment } from '../../../ui/context.svelte';
  import IconButton from '../../../ui/controls/IconButton.svelte';

  interface Props {
    note: Note;
    /** Whether it is on the chosen position. */
    current: boolean;
    /** The name of its rules, if they are not the open ones. */
    rules: string | null;
  }

  const { note, current, rules }: Props = $props();

  const { notices } = getEnvironment();
  const { games } = getStudy();
  const { notebook } = games;

  const name = $derived(note.named ?? note.position);
  /** It is edited here, in the list, so that its position need not be found. */
  let editing = $state(false);

  function remove(): void {
    const text = `The note on ${name} has been removed.`;
    const putBack = notebook.remove(note);
    notices.show({ kind: 'news', text, action: { label: 'Put it back', run: putBack } });
  }

  function finishEditing(): void {
    editing = false;
    if (!note.bookmarked && note.text === '') notebook.remove(note);
  }
</script>

<li>
  <button class="item" aria-current={current} onclick={() => notices.guard(games.visit(note))}>
    <span class="row heading">
      <strong class="grow">{name}</strong>
      {#if note.bookmarked}<Star size={13} fill="currentColor" aria-label="Bookmarked" />{/if}
    </span>
    {#if rules !== null}<span class="link small">{rules}</span>{/if}
    {#if !editing}<span class="text muted small">{note.text}</span>{/if}
  </button>
  <span class="row actions">
    <IconButton icon={Pencil} label="Edit the note on {name}" onclick={() => (editing = true)} />
    <IconButton icon={Trash} label="Remove the note on {name}" once onclick={remove} />
  </span>
  {#if editing}
    <textarea
      class="field"
      aria-label="The note on {name}"
      maxlength={LIMITS.noteLength}
      value={note.text}
      {@attach (field) => field.focus()}
      oninput={({ currentTarget }) => notebook.reword(note, currentTarget.value)}
      onblur={() => queueMicrotask(finishEditing)}></textarea>
  {/if}
</li>

<style>
  li {
    position: relative;
  }

  .heading {
    padding-right: 54px;
    overflow-wrap: anywhere;
  }

  .actions {
    position: absolute;
    top: 1px;
    right: 2px;
    gap: 0;
    color: var(--muted);
  }

  textarea {
    display: block;
    width: calc(100% - 16px);
    min-height: 90px;
    margin: 2px 8px 8px;
    padding: 6px 7px;
    resize: vertical;
  }

  .text {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
    overflow: hidden;
    overflow-wrap: anywhere;
  }
</style>
