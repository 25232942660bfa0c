<script lang="ts">
  import PanelLeft from '@lucide/svelte/icons/panel-left';
  import PanelRight from '@lucide/svelte/icons/panel-right';
  import IconButton from '../../ui/IconButton.svelte';
  import Tabs from '../../ui/Tabs.svelte';
  import DrawingTab from './views/HackenbushView.svelte';
  import Status from '../../ui/Status.svelte';
  import { settings } from '../../core/settings.svelte';
  import { sums } from './state/workspace.svelte';
  import BirthdaysTab from './views/BirthdaysView.svelte';
  import CalculatorTab from './views/CalculatorView.svelte';
  import EquivalenceTab from './views/EquivalenceView.svelte';
  import Workbench from './views/WorkbenchView.svelte';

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
