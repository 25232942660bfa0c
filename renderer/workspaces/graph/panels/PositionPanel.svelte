<script lang="ts">
  import type { SideTab } from '../../../../shared/study/defaults';
  import Concealed from '../../../ui/Concealed.svelte';
  import Tabs from '../../../ui/Tabs.svelte';
  import type { Explorer } from '../state/explorer.svelte';
  import { settings } from '../../../core/settings.svelte';
  import FindBox from './FindBox.svelte';
  import MoveList from './MoveList.svelte';
  import PathwayList from './PathwayList.svelte';
  import PlayTab from './PlayTab.svelte';
  import PositionCard from './PositionCard.svelte';
  import SummaryTab from './SummaryTab.svelte';
  import TrapTable from './TrapTable.svelte';

  const TABS: Record<SideTab, string> = {
    moves: 'Moves',
    traps: 'Traps',
    pathways: 'Pathways',
    summary: 'Summary',
    play: 'Play',
  };

  const { explorer }: { explorer: Explorer } = $props();

  const inspection = $derived(explorer.inspection);
</script>

<aside aria-label="Position and findings" class="beside">
  <FindBox {explorer} />
  {#if inspection}
    <PositionCard {explorer} {inspection} />
    <div class="tabs"><Tabs label="Findings" tabs={TABS} bind:current={settings.sideTab} /></div>
    {#key settings.sideTab}
      <div class="body" role="tabpanel" aria-label={TABS[settings.sideTab]}>
        {#if settings.sideTab === 'moves'}
          <MoveList {explorer} {inspection} />
        {:else if explorer.match.concealed && settings.sideTab !== 'play'}
          <Concealed />
        {:else if settings.sideTab === 'traps'}
          <TrapTable {explorer} />
        {:else if settings.sideTab === 'pathways'}
          <PathwayList {explorer} />
        {:else if settings.sideTab === 'play'}
          <PlayTab {explorer} {inspection} />
        {:else}
          <SummaryTab {explorer} />
        {/if}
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
