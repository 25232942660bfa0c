<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import FilePlus from '@lucide/svelte/icons/file-plus';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Keyboard from '@lucide/svelte/icons/keyboard';
  import Moon from '@lucide/svelte/icons/moon';
  import Save from '@lucide/svelte/icons/save';
  import Sun from '@lucide/svelte/icons/sun';
  import { COMMANDS } from '../../shared/protocol/commands';
  import { WORKSPACES } from '../../shared/study/defaults';
  import IconButton from '../ui/IconButton.svelte';
  import Tabs from '../ui/Tabs.svelte';
  import GalleryTab from '../workspaces/values/drawing/GalleryTab.svelte';
  import LearnPanel from '../learn/LearnPanel.svelte';
  import { runCommand } from './commands';
  import { learning } from '../learn/learning.svelte';
  import { library } from '../workspaces/graph/state/workspace.svelte';
  import { rulesDesk } from '../workspaces/graph/state/rules-editor.svelte';
  import { settings } from '../core/settings.svelte';
  import { sums } from '../workspaces/values/state/workspace.svelte';
  import PartsTab from '../workspaces/values/parts/PartsTab.svelte';
  import TreeRules from '../workspaces/strategic/TreeRules.svelte';
  import NotesTab from '../workspaces/graph/panels/NotesTab.svelte';
  import RulesTab from '../workspaces/graph/panels/RulesTab.svelte';

  const SECTIONS = [...WORKSPACES, 'learn'] as const;
</script>

<!-- Folded, it stays mounted, so that a lesson or an edit goes on. -->
<aside
  style:display={settings.rulesPanel ? undefined : 'none'}
  aria-label={learning.page ? 'Learn' : 'Rules and notes'}
  class={{
    learning: learning.page,
    wide: !learning.page && settings.workspace === 'games' && rulesDesk.state.shown,
  }}
>
  <header class="row">
    <img src="./icon.svg" alt="" width="24" height="24" />
    <h1 class="grow">Plyscope</h1>
    <IconButton
      icon={settings.dark ? Sun : Moon}
      command={settings.dark ? 'themeLight' : 'themeDark'}
      label={settings.dark ? 'Light theme' : 'Dark theme'}
    />
    <IconButton icon={BookOpen} command="glossary" />
    <IconButton icon={Keyboard} command="shortcuts" />
  </header>
  <nav class="row" aria-label="Sections">
    {#each SECTIONS as name (name)}
      <button
        aria-pressed={name === (learning.page ? 'learn' : settings.workspace)}
        onclick={() => runCommand(name)}
      >
        {COMMANDS[name].label}
      </button>
    {/each}
  </nav>
  {#if learning.page}<LearnPanel />{:else}
    <div class="bar row">
      {#if settings.workspace === 'games'}
        <Tabs
          label="Study"
          tabs={{ rules: 'Rules', notes: 'Notes' }}
          bind:current={settings.leftTab}
        />
      {/if}
      <span class="grow"></span>
      <IconButton icon={FilePlus} command="new" />
      <IconButton icon={FolderOpen} command="open" />
      <IconButton icon={Save} command="save" />
    </div>
    <div class="body">
      {#if settings.workspace === 'trees'}
        <TreeRules />
      {:else if settings.workspace === 'sums' && sums.state.tab === 'hackenbush'}
        <GalleryTab />
      {:else if settings.workspace === 'sums'}
        <PartsTab />
      {:else if settings.leftTab === 'notes' && library.explorer}
        <NotesTab explorer={library.explorer} />
      {:else if library.explorer}
        <RulesTab explorer={library.explorer} />
      {/if}
    </div>
  {/if}
</aside>

<style>
  aside {
    display: flex;
    flex: none;
    flex-direction: column;
    width: 216px;
    overflow-y: auto;
    border-right: 1px solid var(--border);
    background: var(--surface);
  }

  .learning {
    width: clamp(302px, 23vw, 420px);
  }

  .wide {
    width: clamp(300px, 30vw, 620px);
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

  nav {
    gap: 0;
    margin: 6px 10px 0;
    padding: 2px;
    border-radius: 7px;
    background: var(--drawSoft);
  }

  nav button {
    flex: auto;
    height: 24px;
    border-radius: 5px;
    font-weight: 500;
  }

  nav [aria-pressed='true'] {
    background: var(--paper);
    box-shadow: 0 1px 2px #0003;
  }

  .bar {
    min-height: 35px;
    gap: 0;
    padding: 0 6px;
    border-bottom: 1px solid var(--border);
  }

  .body {
    flex: 1;
    padding: 8px 6px;
    overflow-y: auto;
  }

  @media (max-width: 999px) {
    .learning,
    .wide {
      width: 38vw;
      min-width: 216px;
    }
  }

  @media (max-height: 520px) {
    .body {
      flex: 1 0 auto;
    }
  }
</style>
