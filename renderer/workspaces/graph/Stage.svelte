<script lang="ts">
  import { COMMANDS } from '../../../shared/protocol/commands';
  import { VIEW_NAMES, type ViewName } from '../../../shared/study/defaults';
  import Census from './parts/Census.svelte';
  import CompareView from './views/CompareView.svelte';
  import ExplainView from './views/ExplainView.svelte';
  import HeatMap from './parts/HeatMap.svelte';
  import PlanView from './views/PlanView.svelte';
  import StrategyTable from './parts/StrategyTable.svelte';
  import SweepView from './views/SweepView.svelte';
  import Concealed from '../../ui/Concealed.svelte';
  import Tabs from '../../ui/Tabs.svelte';
  import ZoomButtons from '../../ui/ZoomButtons.svelte';
  import GraphPane from './drawing/GraphPane.svelte';
  import Legend from './drawing/Legend.svelte';
  import ReplayBar from './drawing/ReplayBar.svelte';
  import ViewOptions from './drawing/ViewOptions.svelte';
  import Board from './parts/Board.svelte';
  import type { Explorer } from './state/explorer.svelte';
  import { learning } from '../../learn/learning.svelte';
  import { settings } from '../../core/settings.svelte';

  const TABS = Object.fromEntries(VIEW_NAMES.map((name) => [name, COMMANDS[name].label])) as Record<
    ViewName,
    string
  >;
  const BENCHES = {
    explain: ExplainView,
    plan: PlanView,
    compare: CompareView,
    sweep: SweepView,
  };

  const { explorer }: { explorer: Explorer } = $props();

  const { setup } = $derived(settings);
  const Bench = $derived.by(() => {
    const { name } = setup;
    if (name === 'explain' || name === 'plan' || name === 'compare' || name === 'sweep')
      return BENCHES[name];
    if (explorer.census) return Census;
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
