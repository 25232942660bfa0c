<script lang="ts">
  import ExportDialog from './dialogs/ExportDialog.svelte';
  import GlossaryDialog from './dialogs/GlossaryDialog.svelte';
  import LibraryDialog from './dialogs/LibraryDialog.svelte';
  import NotationDialog from './dialogs/NotationDialog.svelte';
  import ShortcutsDialog from './dialogs/ShortcutsDialog.svelte';
  import UnsavedDialog from './dialogs/UnsavedDialog.svelte';
  import LineBar from './panels/LineBar.svelte';
  import PositionPanel from './panels/PositionPanel.svelte';
  import Stage from './panels/Stage.svelte';
  import Status from './panels/Status.svelte';
  import StudyPanel from './panels/StudyPanel.svelte';
  import Verdict from './panels/Verdict.svelte';
  import { runCommand, runShortcut } from './state/commands';
  import { library } from './state/library.svelte';
  import { notices } from './state/notices.svelte';
  import { openFile } from './state/open-file';
  import { settings } from './state/settings.svelte';
  import { study } from './state/study.svelte';
  import SumsPane from './sums/SumsPane.svelte';
  import { desktop } from './transport';
  import TreesPane from './trees/TreesPane.svelte';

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
