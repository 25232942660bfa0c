<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import IconButton from './IconButton.svelte';

  interface Props {
    title: string;
    width: number;
    onclose: () => void;
    children: Snippet;
  }

  const { title, width, onclose, children }: Props = $props();
</script>

<dialog
  aria-label={title}
  style:width="{width}px"
  {onclose}
  {@attach (dialog) => {
    dialog.showModal();
    // A dialog that is for typing in marks its field.
    (dialog.querySelector<HTMLElement>('[data-focused]') ?? dialog).focus();
  }}
>
  <header class="row">
    <h2 class="grow">{title}</h2>
    <IconButton icon={X} label="Close" onclick={onclose} />
  </header>
  {@render children()}
</dialog>

<style>
  dialog {
    padding: 14px 18px 18px;
    border: 1px solid var(--border);
    border-radius: 12px;
    outline: none;
    color: var(--ink);
    background: var(--paper);
    box-shadow: 0 12px 48px #0005;
  }

  dialog::backdrop {
    background: #0b101a80;
  }

  header {
    margin-bottom: 10px;
  }

  h2 {
    font-size: 16px;
  }
</style>
