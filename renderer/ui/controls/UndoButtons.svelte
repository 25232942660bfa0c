<script lang="ts">
  import Redo from '@lucide/svelte/icons/redo-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { offerCommands } from '../context.svelte';
  import IconButton from './IconButton.svelte';

  interface Undoable {
    canUndo: boolean;
    canRedo: boolean;
    undo(): unknown;
    redo(): unknown;
  }

  const { history }: { history: Undoable } = $props();

  offerCommands({ undo: () => history.undo(), redo: () => history.redo() });

  let buttons: HTMLElement;

  /** The usual keys work too, except in a field, which has its own history, and behind a dialog. */
  function onkeydown(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || !['z', 'y'].includes(key)) return;
    const { target } = event;
    if (target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement) return;
    if (document.querySelector('dialog') !== buttons.closest('dialog')) return;
    event.preventDefault();
    if (key === 'y' || event.shiftKey) history.redo();
    else history.undo();
  }
</script>

<svelte:window {onkeydown} />

<span class="cluster" bind:this={buttons}>
  <IconButton icon={Undo} label="Undo" disabled={!history.canUndo} onclick={() => history.undo()} />
  <IconButton icon={Redo} label="Redo" disabled={!history.canRedo} onclick={() => history.redo()} />
</span>
