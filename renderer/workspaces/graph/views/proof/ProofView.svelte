<script lang="ts" module>
  import { proofTitle } from '../../../../../shared/graph/views/proof/words';
  import FigureLinks from '../../../../ui/figures/FigureLinks.svelte';
  import StrategyUnfolding from '../strategy/state.svelte';
  import ProofTables from './ProofTables.svelte';
  import UnfoldingOptions from '../../parts/UnfoldingOptions.svelte';
  import ViewOptions from '../../parts/ViewOptions.svelte';
  import ViewPage from '../../parts/ViewPage.svelte';
  import type { Explorer } from '../../state/explorer.svelte';
  import type { ViewRequest } from '../../../../../shared/graph/views';

  /** A win is proved by a tree. A draw has no end to draw, and is proved by tables. */
  function hasTree(explorer: Explorer): boolean {
    return (explorer.stateOf(StrategyUnfolding).root.distance ?? 0) > 0;
  }

  export function showsGraph(explorer: Explorer): boolean {
    return hasTree(explorer) && !explorer.setup.strategyAsTable;
  }

  export function request(explorer: Explorer): ViewRequest | null {
    if (!showsGraph(explorer)) return null;
    return {
      ...explorer
        .stateOf(StrategyUnfolding)
        .request(explorer.setup.layout, explorer.context.environment.settings),
      cutRepeats: true,
      strategyInDraw: 0,
      counted: true,
    };
  }
</script>

<script lang="ts">
  const { explorer }: { explorer: Explorer } = $props();

  const { overview, setup } = $derived(explorer);
  const strategy = $derived(explorer.stateOf(StrategyUnfolding));
  const drawn = $derived(showsGraph(explorer));
</script>

<ViewOptions>
  <strong>{proofTitle(strategy.root, overview.sides)}</strong>
  {#if hasTree(explorer)}
    <label class="row">
      <input type="checkbox" bind:checked={setup.strategyAsTable} />As a table
    </label>
  {/if}
  <UnfoldingOptions {explorer} unfolding={strategy} {drawn} />
  {#if !drawn}<FigureLinks name="the proof" />{/if}
</ViewOptions>
{#if !drawn}<ViewPage><ProofTables {explorer} /></ViewPage>{/if}
