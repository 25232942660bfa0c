<script lang="ts">
  import { onMount } from 'svelte';
  import type { Fault } from '../../../shared/conditions/fault';
  import type { Completion } from '../../../shared/conditions/vocabulary';
  import { LIMITS } from '../../../shared/core/limits';
  import { formatCount } from '../../../shared/core/text';
  import type { ConditionEditor } from './condition-editor';
  import { getEnvironment } from '../context.svelte';

  interface Props {
    id: string;
    label: string;
    text: string;
    /** Shown while it is empty. */
    example: string;
    completions: readonly Completion[];
    fault: Fault | null;
    onenter?: () => void;
  }

  let { id, label, text = $bindable(), example, completions, fault, onenter }: Props = $props();

  /** In milliseconds. Half a word is no mistake, so a fault waits for a pause in the typing. */
  const FAULT_DELAY = 500;

  const { notices } = getEnvironment();

  let host: HTMLElement;
  let editor = $state.raw<ConditionEditor>();
  let shownFault = $state.raw<Fault | null>(null);

  onMount(() => {
    let mounted = true;
    const loading = import('./condition-editor').then(({ conditionEditor }) => {
      if (!mounted) return;
      const hadFocus = document.activeElement === host;
      editor = conditionEditor(host, {
        text,
        label,
        example,
        completions: () => completions,
        onchange: (typed) => (text = typed),
        onenter: () => onenter?.(),
        onlong: () =>
          notices.tell(
            `A condition can have up to ${formatCount(LIMITS.conditionLength)} characters.`,
          ),
      });
      if (hadFocus) editor.focus();
    });
    notices.guard(loading);
    return () => {
      mounted = false;
      editor?.destroy();
    };
  });

  $effect(() => editor?.setText(text));
  $effect(() => editor?.mark(shownFault));

  $effect(() => {
    const found = fault;
    shownFault = null;
    const timer = found && setTimeout(() => (shownFault = found), FAULT_DELAY);
    return () => clearTimeout(timer ?? undefined);
  });

  /** The box passes its focus on to the editor inside it. */
  function onfocus(): void {
    if (!host.shadowRoot?.activeElement) editor?.focus();
  }
</script>

<div {id} class={['box', { faulty: shownFault }]} tabindex="-1" bind:this={host} {onfocus}></div>
{#if shownFault}<p class="error small" role="alert">{shownFault.message}</p>{/if}

<style>
  .box {
    min-height: 30px;
    border: 1px solid var(--border);
    border-radius: 6px;
    background: var(--raised);
    cursor: text;
  }

  .box:focus-within {
    outline: 2px solid var(--accent);
    outline-offset: -1px;
  }

  .box.faulty {
    border-color: var(--match);
    outline-color: var(--match);
  }
</style>
