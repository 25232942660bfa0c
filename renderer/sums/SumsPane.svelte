<script lang="ts">
  import PanelLeft from '@lucide/svelte/icons/panel-left';
  import PanelRight from '@lucide/svelte/icons/panel-right';
  import IconButton from '../controls/IconButton.svelte';
  import Tabs from '../controls/Tabs.svelte';
  import DrawingTab from '../drawing/DrawingTab.svelte';
  import Status from '../panels/Status.svelte';
  import { settings } from '../state/settings.svelte';
  import { sums } from '../state/sums.svelte';
  import BirthdaysTab from './BirthdaysTab.svelte';
  import CalculatorTab from './CalculatorTab.svelte';
  import EquivalenceTab from './EquivalenceTab.svelte';
  import Workbench from './Workbench.svelte';

  const TABS = {
    workbench: 'Workbench',
    calculator: 'Calculator',
    equivalence: 'Equivalence',
    hackenbush: 'Hackenbush',
    birthdays: 'Birthdays',
  };
  const PANES = {
    workbench: Workbench,
    calculator: CalculatorTab,
    equivalence: EquivalenceTab,
    hackenbush: DrawingTab,
    birthdays: BirthdaysTab,
  };

  const Pane = $derived(PANES[sums.state.tab]);
</script>

<main>
  <header class="row">
    <IconButton icon={PanelLeft} command="rulesPanel" pressed={settings.rulesPanel} />
    <Tabs label="Sums" tabs={TABS} bind:current={sums.state.tab} />
    <span class="grow"></span>
    {#if Pane === Workbench || Pane === DrawingTab}<IconButton
        icon={PanelRight}
        command="positionPanel"
        pressed={settings.positionPanel}
      />{/if}
  </header>
  <Pane />
  <Status />
</main>

<style>
  main {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
  }

  /* What the tabs have in common: a sheet that scrolls, and a value set large. */
  main :global {
    .sheet {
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

  header {
    padding: 6px 6px 0;
    border-bottom: 1px solid var(--border);
  }
</style>
