<!-- Some sites: an edge from a menu, or any that are clicked on the board. -->
<script lang="ts">
  import { onDestroy, onMount, type Snippet } from 'svelte';
  import type { DataPath } from '../../../../../shared/board/fault';
  import { placesText } from '../../../../../shared/board/nouns';
  import Answer from './Answer.svelte';
  import type { Form } from './form';

  interface Props {
    form: Form;
    path: DataPath;
    label: string;
    names: string[] | undefined;
    /** What it means to name none. Without this, some must be named. */
    usual?: string;
    prompt: string;
    joiner?: string;
    /** More controls, at the end of its line. */
    children?: Snippet;
  }

  const EDGES = ['top', 'bottom', 'left', 'right'];

  const { form, path, label, names, usual, prompt, joiner, children }: Props = $props();

  const isPicking = $derived(form.picking?.onchoose === onchoose);
  const current = $derived.by(() => {
    if (!names) return 'usual';
    return names.length === 1 && EDGES.includes(names[0]) ? names[0] : 'picked';
  });
  const choices: Record<string, string> = $derived({
    ...(usual && { usual }),
    ...Object.fromEntries(EDGES.map((edge) => [edge, placesText([edge])])),
    ...(current === 'picked' && { picked: names?.length ? placesText(names, joiner) : 'none yet' }),
  });

  function onchoose(chosen: string[]): void {
    form.set(path, usual && chosen.length === 0 ? undefined : chosen);
  }

  function pick(): void {
    form.onpick({
      prompt,
      onchoose,
      // Read afresh, so that the board follows each click and each Undo.
      get chosen() {
        return names ?? [];
      },
    });
  }

  onMount(() => {
    if (names?.length === 0) pick();
  });
  onDestroy(() => {
    if (isPicking) form.onpick(null);
  });
</script>

<svelte:window onkeydown={({ key }) => isPicking && key === 'Escape' && form.onpick(null)} />

<div class="ask" role="group" aria-label={label}>
  <span>{label}</span>
  <Answer
    {label}
    {choices}
    {current}
    onchoose={(name) => onchoose(name === 'usual' ? [] : [name])}
  />
  <button
    class={['button', { primary: isPicking }]}
    onclick={() => (isPicking ? form.onpick(null) : pick())}
  >
    {isPicking ? 'Done' : 'Pick on board'}
  </button>
  {@render children?.()}
</div>
