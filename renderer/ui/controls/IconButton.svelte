<script lang="ts">
  import type { LucideProps } from '@lucide/svelte';
  import type { Component } from 'svelte';
  import { COMMANDS, type Command } from '../../../shared/protocol/commands';
  import { isRepeatedClick } from '../clicks';
  import { getEnvironment } from '../context.svelte';
  import { shortcutOf } from '../shortcuts';

  type Props = {
    icon: Component<LucideProps>;
    disabled?: boolean;
    pressed?: boolean;
    /** Whether a double click counts as one, since the second half would hit whatever has taken its place. */
    once?: boolean;
    /** Whether it is of no use for a moment. It keeps the focus. */
    busy?: boolean;
  } & (
    | { command: Command; label?: string; onclick?: never }
    | { command?: never; label: string; onclick: () => void }
  );

  const { icon: Icon, disabled, pressed, once, busy, command, label, onclick }: Props = $props();

  const { commands } = getEnvironment();

  const name = $derived(label ?? (command && COMMANDS[command].label));
  const shortcut = $derived(command && shortcutOf(command));
</script>

<button
  type="button"
  aria-label={name}
  aria-pressed={pressed}
  title={shortcut ? `${name ?? ''} (${shortcut})` : name}
  {disabled}
  aria-disabled={busy || undefined}
  onclick={(event) => {
    if (once && isRepeatedClick(event)) return;
    if (command) commands.run(command);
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
