<script lang="ts">
  import CircleHelp from '@lucide/svelte/icons/circle-question-mark';
  import FilePlus from '@lucide/svelte/icons/file-plus';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Moon from '@lucide/svelte/icons/moon';
  import Save from '@lucide/svelte/icons/save';
  import Sun from '@lucide/svelte/icons/sun';
  import IconButton from '../controls/IconButton.svelte';
  import Tabs from '../controls/Tabs.svelte';
  import { library } from '../state/library.svelte';
  import { settings } from '../state/settings.svelte';
  import NotesTab from './NotesTab.svelte';
  import RulesTab from './RulesTab.svelte';
</script>

<aside aria-label="Rules and notes">
  <header class="row">
    <img src="./icon.svg" alt="" width="24" height="24" />
    <h1 class="grow">Plyscope</h1>
    <IconButton
      icon={settings.dark ? Sun : Moon}
      command={settings.dark ? 'themeLight' : 'themeDark'}
      label={settings.dark ? 'Light theme' : 'Dark theme'}
    />
    <IconButton icon={CircleHelp} command="help" />
  </header>
  <div class="bar row">
    <Tabs label="Study" tabs={{ rules: 'Rules', notes: 'Notes' }} bind:current={settings.leftTab} />
    <span class="grow"></span>
    <IconButton icon={FilePlus} command="new" />
    <IconButton icon={FolderOpen} command="open" />
    <IconButton icon={Save} command="save" />
  </div>
  <div class="body">
    {#if settings.leftTab === 'notes' && library.explorer}
      <NotesTab explorer={library.explorer} />
    {:else}
      <RulesTab />
    {/if}
  </div>
</aside>

<style>
  aside {
    display: flex;
    flex: none;
    flex-direction: column;
    width: 208px;
    border-right: 1px solid var(--border);
    background: var(--surface);
  }

  header {
    gap: 0;
    padding: 10px 6px 0 12px;
  }

  h1 {
    margin-left: 7px;
    font-size: 16px;
    font-weight: 650;
    letter-spacing: -0.01em;
  }

  .bar {
    gap: 0;
    padding: 0 6px;
    border-bottom: 1px solid var(--border);
  }

  .body {
    padding: 8px 6px;
    overflow-y: auto;
  }
</style>
