<script lang="ts">
  import PanelLeft from '@lucide/svelte/icons/panel-left';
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

  /* What the tabs have in common: a sheet that scrolls, a panel beside it, and a value set large. */
  main :global {
    .desk {
      display: flex;
      flex: 1;
      min-height: 0;
    }

    .sheet {
      flex: 1;
      gap: 10px;
      min-width: 0;
      padding: 12px 16px;
      overflow-y: auto;
    }

    .beside {
      flex: none;
      width: clamp(310px, 21vw, 400px);
      border-left: 1px solid var(--border);
      background: var(--surface);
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
