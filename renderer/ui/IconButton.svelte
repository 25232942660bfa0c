<script lang="ts">
  import type { LucideProps } from '@lucide/svelte';
  import type { Component } from 'svelte';
  import { COMMANDS, type Command } from '../../shared/protocol/commands';
  import { runCommand, shortcutOf } from '../shell/commands';

  type Props = { icon: Component<LucideProps>; disabled?: boolean; pressed?: boolean } & (
    | { command: Command; label?: string; onclick?: never }
    | { command?: never; label: string; onclick: () => void }
  );

  const { icon: Icon, disabled, pressed, command, label, onclick }: Props = $props();

  const name = $derived(label ?? (command && COMMANDS[command].label));
  const shortcut = $derived(command && shortcutOf(command));
</script>

<button
  type="button"
  aria-label={name}
  aria-pressed={pressed}
  title={shortcut ? `${name ?? ''} (${shortcut})` : name}
  {disabled}
  onclick={() => {
    if (command) runCommand(command);
    else onclick();
  }}
>
  <Icon size={16} />
</button>

<style>
  button {
    display: grid;
    flex: none;
    place-items: center;
    width: 28px;
    height: 28px;
    border-radius: 6px;
    color: var(--muted);
  }

  button:enabled:hover {
    color: var(--ink);
    background: var(--drawSoft);
  }
</style>
