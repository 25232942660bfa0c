<script lang="ts">
  import ExportDialog from '../workspaces/graph/dialogs/ExportDialog.svelte';
  import GlossaryDialog from './GlossaryDialog.svelte';
  import LibraryDialog from './LibraryDialog.svelte';
  import NotationDialog from '../workspaces/graph/dialogs/NotationDialog.svelte';
  import ShortcutsDialog from './ShortcutsDialog.svelte';
  import UnsavedDialog from './UnsavedDialog.svelte';
  import LineBar from '../workspaces/graph/panels/LineBar.svelte';
  import PositionPanel from '../workspaces/graph/panels/PositionPanel.svelte';
  import Stage from '../workspaces/graph/Stage.svelte';
  import Status from '../ui/Status.svelte';
  import StudyPanel from './StudyPanel.svelte';
  import Verdict from '../workspaces/graph/panels/Verdict.svelte';
  import { runCommand, runShortcut } from './commands';
  import { library } from '../workspaces/graph/state/workspace.svelte';
  import { notices } from '../core/notices.svelte';
  import { openFile } from './open-file';
  import { settings } from '../core/settings.svelte';
  import { study } from './study-file.svelte';
  import SumsPane from '../workspaces/values/SumsPane.svelte';
  import { desktop } from '../core/transport';
  import TreesPane from '../workspaces/strategic/TreesPane.svelte';

  const explorer = $derived(library.explorer);

  desktop?.onCommand(runCommand);

  $effect.pre(() => {
    const { style } = document.documentElement;
    style.colorScheme = settings.dark ? 'dark' : 'light';
    for (const [name, colour] of Object.entries(settings.palette))
      style.setProperty(`--${name}`, colour);
  });

  function ondrop(event: DragEvent): void {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    notices.guard(openFile(event.dataTransfer.files[0]));
  }

  function onclose(): void {
    settings.dialog = null;
  }
</script>

<svelte:window onkeydown={runShortcut} ondragover={(event) => event.preventDefault()} {ondrop} />
<svelte:head>
  <title
    >{explorer
      ? `${study.changed ? '• ' : ''}${study.name ?? explorer.overview.title} – `
      : ''}Plyscope</title
  >
</svelte:head>

<div class={['window', { folded: !settings.positionPanel }]}>
  <StudyPanel />
  {#if settings.workspace === 'trees'}
    <TreesPane />
  {:else if settings.workspace === 'sums'}
    <SumsPane />
  {:else}
    <div class="work">
      <div class="split">
        <main>
          {#if explorer}
            <Verdict {explorer} />
            <Stage {explorer} />
          {/if}
          <Status />
        </main>
        {#if explorer}
          {#key explorer}<PositionPanel {explorer} />{/key}
        {/if}
      </div>
      {#if explorer}<LineBar {explorer} />{/if}
    </div>
  {/if}
</div>

{#if study.decide}
  <UnsavedDialog decide={study.decide} />
{:else if settings.dialog === 'notation' && explorer}
  {#key explorer}<NotationDialog {explorer} {onclose} />{/key}
{:else if settings.dialog === 'library'}
  <LibraryDialog {onclose} />
{:else if settings.dialog === 'glossary'}
  <GlossaryDialog {onclose} />
{:else if settings.dialog === 'shortcuts'}
  <ShortcutsDialog {onclose} />
{:else if settings.dialog === 'export' && explorer && settings.workspace === 'games'}
  {#key explorer}<ExportDialog {explorer} {onclose} />{/key}
{/if}

<style>
  .window {
    display: flex;
    height: 100%;
    overflow: clip;
  }

  .work,
  main {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
  }
</style>
