<script lang="ts">
  import Menu from '@lucide/svelte/icons/menu';
  import type { Command } from '../../shared/protocol/commands';
  import { getEnvironment } from '../ui/context.svelte';
  import MenuItem from '../ui/controls/MenuItem.svelte';
  import Popover from '../ui/controls/Popover.svelte';

  const FILE: Command[] = ['new', 'build', 'open', 'save', 'saveAs'];
  const WINDOW: Command[] = ['rulesPanel', 'positionPanel', 'overviewMap'];
  const HELP: Command[] = ['glossary', 'shortcuts'];

  const { settings } = getEnvironment();
</script>

<Popover label="Menu">
  {#snippet face()}<Menu size={16} />{/snippet}
  {#snippet children(close)}
    {#each FILE as command (command)}<MenuItem {command} {close} />{/each}
    <hr />
    <MenuItem
      command={settings.dark ? 'themeLight' : 'themeDark'}
      label={settings.dark ? 'Light theme' : 'Dark theme'}
      {close}
    />
    {#each WINDOW as command (command)}<MenuItem {command} {close} />{/each}
    <hr />
    {#each HELP as command (command)}<MenuItem {command} {close} />{/each}
  {/snippet}
</Popover>

<style>
  hr {
    margin: 5px 8px;
    border: 0;
    border-top: 1px solid var(--border);
  }
</style>
