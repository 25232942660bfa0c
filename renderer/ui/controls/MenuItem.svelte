<script lang="ts">
  import { COMMANDS, type Command } from '../../../shared/protocol/commands';
  import { getEnvironment } from '../context.svelte';
  import { shortcutOf } from '../shortcuts';

  interface Props {
    command: Command;
    /** Its name, if not the command's. */
    label?: string;
    about?: string;
    /** Closes the popover that it is in. */
    close: () => void;
  }

  const { command, label, about, close }: Props = $props();

  const { commands } = getEnvironment();

  const id = $props.id();
  const name = $derived(label ?? COMMANDS[command].label);

  function onclick(): void {
    close();
    commands.run(command);
  }
</script>

<div class="item">
  <span class="row">
    <button type="button" class="grow" aria-describedby={about && id} {onclick}>{name}</button>
    <span class="muted">{shortcutOf(command)}</span>
  </span>
  {#if about}<span {id} class="muted">{about}</span>{/if}
</div>

<style>
  div {
    position: relative;
    padding-block: 4px;
  }

  .row {
    gap: 28px;
    white-space: nowrap;
  }

  button {
    font-weight: 500;
    text-align: left;
    outline: none;
  }

  /* The whole row is its to click, though only its name is its label. */
  button::after {
    content: '';
    position: absolute;
    inset: 0;
    border-radius: 6px;
  }

  button:focus-visible::after {
    outline: 2px solid var(--accent);
    outline-offset: -1px;
  }
</style>
