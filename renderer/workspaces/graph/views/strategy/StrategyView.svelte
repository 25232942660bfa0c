<script lang="ts" module>
  import { wins } from '../../../../../shared/graph/words/verdict';
  import SideSelect from '../../../../ui/forms/SideSelect.svelte';
  import CopyDrawing from '../../parts/CopyDrawing.svelte';
  import StrategyUnfolding from './state.svelte';
  import StrategyTable from './StrategyTable.svelte';
  import UnfoldingOptions from '../../parts/UnfoldingOptions.svelte';
  import ValueOptions from '../../parts/ValueOptions.svelte';
  import ViewOptions from '../../parts/ViewOptions.svelte';
  import ViewPage from '../../parts/ViewPage.svelte';
  import type { Explorer } from '../../state/explorer.svelte';
  import type { ViewRequest } from '../../../../../shared/graph/views';

  export function request(explorer: Explorer): ViewRequest | null {
    const { setup } = explorer;
    if (setup.strategyAsTable) return null;
    return {
      ...explorer
        .stateOf(StrategyUnfolding)
        .request(setup.layout, explorer.context.environment.settings),
      cutRepeats: true,
      strategyInDraw: setup.strategySide,
    };
  }

  export function showsGraph({ setup }: Explorer): boolean {
    return !setup.strategyAsTable;
  }
</script>

<script lang="ts">
  const { explorer }: { explorer: Explorer } = $props();

  const { overview, setup } = $derived(explorer);
  const strategy = $derived(explorer.stateOf(StrategyUnfolding));
</script>

<ViewOptions>
  {#if strategy.root.winner === null}
    <SideSelect
      label="Holding the draw for"
      sides={overview.sides}
      bind:side={setup.strategySide}
    />
  {:else}
    <span>How {wins(overview.sides[strategy.root.winner])}</span>
  {/if}
  <label class="row">
    <input type="checkbox" bind:checked={setup.strategyAsTable} />As a table
  </label>
  <UnfoldingOptions {explorer} unfolding={strategy} drawn={!setup.strategyAsTable} />
  {#if !setup.strategyAsTable}<ValueOptions {explorer} />{/if}
  <CopyDrawing {explorer} />
</ViewOptions>
{#if setup.strategyAsTable}<ViewPage><StrategyTable {explorer} /></ViewPage>{/if}
