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

  const name = $derived(label ?? COMMANDS[command].label);

  function onclick(): void {
    close();
    commands.run(command);
  }
</script>

<button type="button" class="item" aria-label={name} {onclick}>
  <span class="row">
    <span class="name grow">{name}</span><span class="muted">{shortcutOf(command)}</span>
  </span>
  {#if about}<span class="muted">{about}</span>{/if}
</button>

<style>
  button {
    padding-block: 4px;
  }

  .row {
    gap: 28px;
    white-space: nowrap;
  }

  .name {
    font-weight: 500;
  }
</style>
