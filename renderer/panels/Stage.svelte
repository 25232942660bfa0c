<script lang="ts">
  import { COMMANDS } from '../../shared/commands';
  import { VIEW_NAMES, type ViewName } from '../../shared/formats/study-defaults';
  import CensusBench from '../benches/CensusBench.svelte';
  import CompareBench from '../benches/CompareBench.svelte';
  import ExplainBench from '../benches/ExplainBench.svelte';
  import HeatMap from '../benches/HeatMap.svelte';
  import PlanBench from '../benches/PlanBench.svelte';
  import StrategyTable from '../benches/StrategyTable.svelte';
  import SweepBench from '../benches/SweepBench.svelte';
  import Concealed from '../controls/Concealed.svelte';
  import Tabs from '../controls/Tabs.svelte';
  import ZoomButtons from '../controls/ZoomButtons.svelte';
  import GraphPane from '../graph/GraphPane.svelte';
  import Legend from '../graph/Legend.svelte';
  import ReplayBar from '../graph/ReplayBar.svelte';
  import ViewOptions from '../graph/ViewOptions.svelte';
  import Board from '../learn/Board.svelte';
  import type { Explorer } from '../state/explorer.svelte';
  import { learning } from '../state/learning.svelte';
  import { settings } from '../state/settings.svelte';

  const TABS = Object.fromEntries(VIEW_NAMES.map((name) => [name, COMMANDS[name].label])) as Record<
    ViewName,
    string
  >;
  const BENCHES = {
    explain: ExplainBench,
    plan: PlanBench,
    compare: CompareBench,
    sweep: SweepBench,
  };

  const { explorer }: { explorer: Explorer } = $props();

  const { setup } = $derived(settings);
  const Bench = $derived.by(() => {
    const { name } = setup;
    if (name === 'explain' || name === 'plan' || name === 'compare' || name === 'sweep')
      return BENCHES[name];
    if (explorer.census) return CensusBench;
    return name === 'strategy' && setup.strategyAsTable ? StrategyTable : null;
  });
  const concealed = $derived(
    explorer.match.concealed && setup.name !== 'network' && setup.name !== 'tree',
  );
  const graphed = $derived(
    !Bench && !concealed && !explorer.heatMap && explorer.viewRefusal === undefined,
  );
</script>

<div class="bar row wrap">
  <Tabs label="Views" tabs={TABS} more={['plan', 'compare', 'sweep']} bind:current={setup.name} />
  <div class="tools row">
    {#if setup.name === 'network' && !explorer.overview.seated && explorer.overview.seatable}
      <label class="row" title="Count a position with A to move and with B to move as two">
        <input type="checkbox" bind:checked={setup.seated} />
        Tell A from B
      </label>
    {/if}
    {#if graphed}
      <ZoomButtons />
    {/if}
  </div>
</div>
{#if !concealed}<ViewOptions {explorer} />{/if}
{#if graphed}
  <GraphPane {explorer} />
  {#if explorer.replay.labelling}<ReplayBar {explorer} labelling={explorer.replay.labelling} />{/if}
  <Legend {explorer} />
{:else if concealed && learning.quiz}
  {#if explorer.inspection}<Board {explorer} inspection={explorer.inspection} />{/if}
{:else if concealed}
  <Concealed />
{:else if explorer.heatMap}
  {#key explorer.overview.game}
    <HeatMap
      game={explorer.overview.game}
      {...explorer.heatMap}
      byValue={explorer.colourBy === 'value' || explorer.overview.partizan}
    />
  {/key}
{:else if !Bench}
  <p class="refusal muted">{explorer.viewRefusal}</p>
{:else}
  {#key explorer}
    <div class="bench stack"><Bench {explorer} /></div>
  {/key}
{/if}

<style>
  .bar {
    gap: 0 4px;
    padding: 0 6px;
    border-bottom: 1px solid var(--border);
  }

  .tools {
    gap: 2px;
    margin-left: auto;
  }

  .refusal {
    max-width: 420px;
    margin: auto;
    font-size: 14px;
    text-align: center;
  }

  .bench {
    flex: 1;
    gap: 12px;
    padding: 14px 18px;
    overflow: auto;
  }
</style>
