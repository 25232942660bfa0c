<script lang="ts">
  import { onDestroy } from 'svelte';
  import { getStudy } from '../../study/context';
  import type { Field } from './state/tree-editor.svelte';

  interface Props {
    label: string;
    field: Field['field'];
    place?: number;
    narrow?: boolean;
  }

  const { label, field, place = 0, narrow = false }: Props = $props();

  const { trees } = getStudy();

  const { editor } = trees;

  function onkeydown({ key }: KeyboardEvent): void {
    if (key === 'Enter') void editor.commit();
    else if (key === 'Escape') editor.discard({ field, place });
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
  aria-invalid={editor.errorOf({ field, place }) !== undefined}
  maxlength="2000"
  readonly={trees.reshaping}
  value={editor.textOf({ field, place })}
  oninput={({ currentTarget }) => editor.type({ field, place }, currentTarget.value)}
  onblur={commitSoon}
  {onkeydown}
/>

<style>
  .narrow {
    width: 66px;
  }
</style>
