<script lang="ts">
  import { desktop } from '../core/transport';
  import StudyScope from '../study/StudyScope.svelte';
  import { setEnvironment, setFigureWords } from '../ui/context.svelte';
  import { runShortcut } from '../ui/shortcuts';
  import { applyTheme, setTheme } from '../ui/theme';
  import type { Application } from './application.svelte';
  import { windowCommands } from './commands';
  import { figureWordsOf } from './figure-words';
  import { laterParts } from './later.svelte';
  import LibraryDialog from './LibraryDialog.svelte';
  import { openFile } from './open-file';
  import PaletteDialog from './PaletteDialog.svelte';
  import ReadingDialog from './ReadingDialog.svelte';
  import StudyPanel from './StudyPanel.svelte';
  import UnsavedDialog from './UnsavedDialog.svelte';
  import { WORKSPACE_PARTS } from './workspaces';

  const { application }: { application: Application } = $props();

  // svelte-ignore state_referenced_locally
  const { environment, file, learning } = application;
  const { settings, notices, commands, onScreen, asking } = environment;
  setEnvironment(environment);
  setTheme(settings);
  // svelte-ignore state_referenced_locally
  setFigureWords(figureWordsOf(application));
  // svelte-ignore state_referenced_locally
  commands.offer(windowCommands(application));
  desktop?.onCommand((command) => commands.run(command));

  const study = $derived(application.shown);
  const { Pane } = $derived(WORKSPACE_PARTS[study.workspace]());
  const title = $derived.by(() => {
    const name = file.name ?? file.study.games.explorer?.overview.title;
    return name === undefined ? 'Plyscope' : `${file.changed ? '• ' : ''}${name} – Plyscope`;
  });

  $effect.pre(() => applyTheme(settings));

  function ondrop(event: DragEvent): void {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    notices.guard(openFile(application, event.dataTransfer.files[0]));
  }

  const exportables = $derived(
    settings.dialog === 'export' ? (settings.exportIntent.only ?? onScreen.exportables) : [],
  );
  // What was being exported may go, as when another file is opened.
  $effect(() => {
    if (settings.dialog === 'export' && exportables.length === 0) onclose();
  });

  function onclose(): void {
    settings.dialog = null;
  }
</script>

<svelte:window
  onkeydown={(event) => runShortcut(event, commands)}
  ondragover={(event) => event.preventDefault()}
  {ondrop}
/>
<svelte:head><title>{title}</title></svelte:head>

<div class={['window', { folded: !settings.positionPanel }]}>
  <StudyPanel {application} />
  {#if learning.coversStudy}
    {const Contents = $derived(laterParts()?.Contents)}
    <Contents {learning} />
  {:else}
    {#key study}
      <StudyScope {study}><Pane /></StudyScope>
    {/key}
  {/if}
</div>

{#if file.decide}
  <UnsavedDialog name={file.name} decide={file.decide} />
{:else if asking.pending}
  {#key asking.pending}<ReadingDialog pending={asking.pending} />{/key}
{:else if settings.dialog === 'export'}
  {const ExportDialog = $derived(laterParts()?.ExportDialog)}
  {#if exportables.length > 0}
    {#key settings.exportIntent}<ExportDialog
        request={settings.exportIntent}
        {exportables}
        onclose={() => (settings.dialog = settings.exportIntent.back ?? null)}
      />{/key}
  {/if}
{:else if settings.dialog === 'exercises'}
  {const ExercisesDialog = $derived(laterParts()?.ExercisesDialog)}
  {#key study}<ExercisesDialog {learning} shown={study} {onclose} />{/key}
{:else if settings.dialog === 'library'}
  <LibraryDialog {application} {onclose} />
{:else if settings.dialog === 'palette'}
  <PaletteDialog {application} {onclose} />
{:else if settings.dialog === 'glossary'}
  {const GlossaryDialog = $derived(laterParts()?.GlossaryDialog)}
  <GlossaryDialog {onclose} />
{:else if settings.dialog === 'shortcuts'}
  {const ShortcutsDialog = $derived(laterParts()?.ShortcutsDialog)}
  <ShortcutsDialog {onclose} />
{/if}

<style>
  .window {
    display: flex;
    height: 100%;
    overflow: clip;
  }
</style>
