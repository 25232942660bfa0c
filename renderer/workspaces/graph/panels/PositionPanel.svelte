<script lang="ts">
  import { SIDE_TABS } from '../../../../shared/study/views';
  import Spoiler from '../../../study/Spoiler.svelte';
  import { getStudy } from '../../../study/context';
  import Tabs from '../../../ui/controls/Tabs.svelte';
  import { tabsOf } from '../../../ui/views';
  import type { Explorer } from '../state/explorer.svelte';
  import FindBox from './FindBox.svelte';
  import MoveList from './MoveList.svelte';
  import PathwayList from './PathwayList.svelte';
  import PlayTab from './PlayTab.svelte';
  import PositionCard from './PositionCard.svelte';
  import SummaryTab from './SummaryTab.svelte';
  import TrapTable from './TrapTable.svelte';

  const { explorer }: { explorer: Explorer } = $props();

  const { games } = getStudy();

  const inspection = $derived(explorer.inspection);
</script>

<aside aria-label="Position and findings" class="beside">
  <FindBox {explorer} />
  {#if inspection}
    <PositionCard {explorer} {inspection} />
    <div class="tabs">
      <Tabs label="Findings" {...tabsOf(SIDE_TABS)} bind:current={games.sideTab} />
    </div>
    {#key games.sideTab}
      <div class="body" role="tabpanel" aria-label={SIDE_TABS[games.sideTab].label}>
        <Spoiler of={SIDE_TABS[games.sideTab]} explained>
          {#if games.sideTab === 'moves'}
            <MoveList {explorer} {inspection} />
          {:else if games.sideTab === 'traps'}
            <TrapTable {explorer} />
          {:else if games.sideTab === 'pathways'}
            <PathwayList {explorer} />
          {:else if games.sideTab === 'play'}
            <PlayTab {explorer} {inspection} />
          {:else}
            <SummaryTab {explorer} />
          {/if}
        </Spoiler>
      </div>
    {/key}
  {/if}
</aside>

<style>
  .tabs {
    padding: 0 6px;
    border-bottom: 1px solid var(--border);
  }

  .body {
    flex: 1;
    padding: 6px;
    overflow-y: auto;
  }
</style>
