<script lang="ts" module>
  import PanelLeft from '@lucide/svelte/icons/panel-left';
  import PanelRight from '@lucide/svelte/icons/panel-right';
  import type { Component } from 'svelte';
  import { onMount } from 'svelte';
  import { VALUES_VIEWS } from '../../../shared/study/views';
  import { getStudy } from '../../study/context';
  import Spoiler from '../../study/Spoiler.svelte';
  import { getEnvironment } from '../../ui/context.svelte';
  import IconButton from '../../ui/controls/IconButton.svelte';
  import PublishButtons from '../../study/PublishButtons.svelte';
  import Status from '../../ui/controls/Status.svelte';
  import Tabs from '../../ui/controls/Tabs.svelte';
  import UndoButtons from '../../ui/controls/UndoButtons.svelte';
  import { matchViews, tabsOf } from '../../ui/views';
  import SumBoard from './parts/SumBoard.svelte';

  /** What a file in `views` exports. `hasPanel` says that it has a right panel, which can be folded away. */
  interface ValuesView {
    default: Component;
    hasPanel?: boolean;
    /** Whether it is about the workspace's sum, and so Undo goes back through that. */
    showsSum?: boolean;
  }

  const VIEWS = matchViews(
    VALUES_VIEWS,
    import.meta.glob<ValuesView>('./views/*View.svelte', { eager: true }),
  );
</script>

<script lang="ts">
  const { settings } = getEnvironment();
  const { sums } = getStudy();
  const view = $derived(VIEWS[sums.state.tab]);

  // A game that was left on the computer's turn goes on. One that has not begun waits to be started.
  onMount(() => {
    if (sums.state.cursor > 0) sums.play.resume();
  });
</script>

<main class="column">
  <header class="row">
    <IconButton icon={PanelLeft} command="rulesPanel" pressed={settings.rulesPanel} />
    <Spoiler>
      <Tabs label="Sums" {...tabsOf(VALUES_VIEWS)} bind:current={sums.state.tab} />
      {#snippet instead()}
        <h2>An exercise, so the values are hidden.</h2>
      {/snippet}
    </Spoiler>
    <span class="grow"></span>
    {#if view.showsSum}<Spoiler><UndoButtons history={sums} /></Spoiler>{/if}
    <PublishButtons />
    {#if view.hasPanel}<Spoiler>
        <IconButton icon={PanelRight} command="positionPanel" pressed={settings.positionPanel} />
      </Spoiler>{/if}
  </header>
  <Spoiler><view.default />{#snippet instead()}<SumBoard />{/snippet}</Spoiler>
  <Status />
</main>

<style>
  main {
    position: relative;
  }

  /* What the tabs have in common: a sheet that scrolls, and a value set large. */
  main :global {
    .desk {
      flex: 1;
      gap: 10px;
      min-width: 0;
      padding: 12px 16px;
      overflow-y: auto;
    }

    .stale {
      opacity: 0.4;
    }

    .total {
      max-height: 130px;
      font-size: 22px;
      overflow: auto;
      overflow-wrap: anywhere;
    }
  }

  header > :global([role='group']) {
    margin-bottom: 4px;
  }

  header {
    padding: 6px 6px 0;
    border-bottom: 1px solid var(--border);
  }
</style>
