<script lang="ts">
  import ExportDialog from './dialogs/ExportDialog.svelte';
  import HelpDialog from './dialogs/HelpDialog.svelte';
  import LineBar from './panels/LineBar.svelte';
  import PositionPanel from './panels/PositionPanel.svelte';
  import RulesPanel from './panels/RulesPanel.svelte';
  import Stage from './panels/Stage.svelte';
  import Status from './panels/Status.svelte';
  import Verdict from './panels/Verdict.svelte';
  import { runCommand, runShortcut } from './state/commands';
  import { library } from './state/library.svelte';
  import { settings } from './state/settings.svelte';
  import { desktop } from './transport';

  const explorer = $derived(library.explorer);

  desktop?.onCommand(runCommand);

  $effect.pre(() => {
    const { style } = document.documentElement;
    style.colorScheme = settings.dark ? 'dark' : 'light';
    for (const [name, colour] of Object.entries(settings.palette))
      style.setProperty(`--${name}`, colour);
  });

  function onclose(): void {
    settings.dialog = null;
  }
</script>

<svelte:window onkeydown={runShortcut} />
<svelte:head><title>{explorer ? `${explorer.overview.title} – ` : ''}Plyscope</title></svelte:head>

<div class="window">
  {#if settings.rulesPanel}<RulesPanel />{/if}
  <div class="work">
    <div class="panes">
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
</div>

{#if settings.dialog === 'help'}
  <HelpDialog {onclose} />
{:else if settings.dialog === 'export' && explorer}
  <ExportDialog {explorer} {onclose} />
{/if}

<style>
  .window {
    display: flex;
    height: 100%;
  }

  .work,
  main {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
  }

  .panes {
    display: flex;
    flex: 1;
    min-height: 0;
  }
</style>
