<script lang="ts">
  import PanelLeft from '@lucide/svelte/icons/panel-left';
  import IconButton from '../controls/IconButton.svelte';
  import Tabs from '../controls/Tabs.svelte';
  import Status from '../panels/Status.svelte';
  import { settings } from '../state/settings.svelte';
  import { sums } from '../state/sums.svelte';
  import EquivalenceTab from './EquivalenceTab.svelte';
  import Workbench from './Workbench.svelte';

  const TABS = { workbench: 'Workbench', equivalence: 'Equivalence' };
  const PANES = { workbench: Workbench, equivalence: EquivalenceTab };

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

  header {
    padding: 6px 6px 0;
    border-bottom: 1px solid var(--border);
  }
</style>
