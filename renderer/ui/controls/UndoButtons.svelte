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
</script>

<span class="cluster">
  <IconButton icon={Undo} label="Undo" disabled={!history.canUndo} onclick={() => history.undo()} />
  <IconButton icon={Redo} label="Redo" disabled={!history.canRedo} onclick={() => history.redo()} />
</span>
