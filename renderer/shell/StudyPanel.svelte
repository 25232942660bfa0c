<script lang="ts">
  import Search from '@lucide/svelte/icons/search';
  import { TOUR } from '../../shared/lessons/set/tour';
  import { COMMANDS } from '../../shared/protocol/commands';
  import TourOffer from '../learn/TourOffer.svelte';
  import StudyScope from '../study/StudyScope.svelte';
  import { getEnvironment } from '../ui/context.svelte';
  import IconButton from '../ui/controls/IconButton.svelte';
  import Segments from '../ui/controls/Segments.svelte';
  import Tabs from '../ui/controls/Tabs.svelte';
  import type { Application } from './application.svelte';
  import { laterParts } from './later.svelte';
  import MainMenu from './MainMenu.svelte';
  import { WORKSPACE_PARTS } from './workspaces';

  const SECTIONS = {
    games: COMMANDS.games.label,
    sums: COMMANDS.sums.label,
    trees: COMMANDS.trees.label,
    learn: COMMANDS.learn.label,
  };

  const { application }: { application: Application } = $props();

  const { commands, settings } = getEnvironment();

  const { learning } = $derived(application);
  const { study } = $derived(application.file);
  const { Sidebar } = $derived(WORKSPACE_PARTS[study.workspace]());
</script>

<!-- Folded, it stays mounted, so that a lesson or an edit goes on. -->
<aside
  style:display={settings.rulesPanel ? undefined : 'none'}
  aria-label={learning.page ? 'Learn' : 'Rules and notes'}
  class={{
    // The tour leaves the first picture the size that it was.
    learning: learning.page !== null && learning.page !== TOUR,
    asking: !learning.page && study.workspace === 'games' && settings.leftTab === 'ask',
    wide: !learning.page && study.workspace === 'games' && study.games.editor.shown,
  }}
>
  <header class="row">
    <img src="./icon.svg" alt="" width="24" height="24" />
    <h1 class="grow">Plyscope</h1>
    <IconButton icon={Search} command="palette" />
    <MainMenu />
  </header>
  <Segments
    label="Sections"
    choices={SECTIONS}
    current={learning.page ? 'learn' : study.workspace}
    onchoose={(name) => commands.run(name)}
  />
  {#if learning.page}
    {const LearnPanel = $derived(laterParts()?.LearnPanel)}
    <LearnPanel {learning} />
  {:else}
    {#if study.workspace === 'games'}
      <div class="bar">
        <Tabs
          label="Study"
          tabs={{ rules: 'Rules', ask: 'Ask', notes: 'Notes' }}
          bind:current={settings.leftTab}
        />
      </div>
    {/if}
    <div class="body">
      {#key study}<StudyScope {study}><Sidebar /></StudyScope>{/key}
    </div>
    <TourOffer {learning} />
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

  .asking {
    width: clamp(256px, 20vw, 400px);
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

  aside > :global(nav) {
    --segmentPadding: 2px;
    margin: 6px 5px 0;
  }

  .bar {
    padding: 0 7px;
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
