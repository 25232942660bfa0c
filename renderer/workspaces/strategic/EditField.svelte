<script lang="ts">
  import { onDestroy } from 'svelte';
  import { getStudy } from '../../study/context';
  import type { TreeField, HeldField } from './state/tree-editor.svelte';

  interface Props {
    label: string;
    field: TreeField['field'];
    place?: number;
    narrow?: boolean;
    /** Where it is, if not at the chosen node. */
    at?: Pick<HeldField, 'node' | 'held' | 'revision'>;
  }

  const { label, field, place = 0, narrow = false, at }: Props = $props();

  const { trees } = getStudy();

  const { editor } = trees;
  const own = $derived({ field, place, ...at });

  function onkeydown({ key }: KeyboardEvent): void {
    if (key === 'Enter') void editor.commit();
    else if (key === 'Escape') editor.discard(own);
  }

  /** A field can also lose the focus by being taken off the page, when no state may change. */
  function commitSoon(): void {
    queueMicrotask(() => void editor.commit());
  }

  onDestroy(commitSoon);
</script>

<input
  class={['field', narrow ? 'narrow' : 'grow']}
  aria-label={label}
  aria-invalid={editor.errorOf(own) !== undefined}
  maxlength="2000"
  readonly={trees.edits.reshaping}
  value={editor.textOf(own)}
  oninput={({ currentTarget }) => editor.type(own, currentTarget.value)}
  onblur={commitSoon}
  {onkeydown}
/>

<style>
  .narrow {
    width: 66px;
  }
</style>
