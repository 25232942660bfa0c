<script lang="ts">
  import { hides } from '../../core/hiding';
  import { getStudy } from '../../study/context';
  import Spoiler from '../../study/Spoiler.svelte';
  import PositionsChoice from '../../ui/controls/PositionsChoice.svelte';
  import ZoomButtons from '../../ui/controls/ZoomButtons.svelte';
  import GraphPane from './drawing/GraphPane.svelte';
  import ReplayBar from './drawing/ReplayBar.svelte';
  import Absent from './parts/Absent.svelte';
  import ViewPage from './parts/ViewPage.svelte';
  import type { Explorer } from './state/explorer.svelte';
  import { VIEWS } from './view-contract';
  import ViewTabs from './ViewTabs.svelte';
  import { GRAPH_VIEWS } from '../../../shared/graph/views';
  import Board from './views/board/Board.svelte';

  const { explorer }: { explorer: Explorer } = $props();

  const study = getStudy();
  const { setup } = $derived(explorer);
  const view = $derived(VIEWS[setup.name]);
  const wantsGraph = $derived(
    !hides(study.hiding, GRAPH_VIEWS[setup.name]) &&
      (view.showsGraph?.(explorer) ?? view.request !== undefined),
  );
  const graphShown = $derived(wantsGraph && explorer.viewRefusal === undefined);

  $effect.pre(() => {
    const shown = explorer;
    const { request } = view;
    shown.wantedDrawing = () => request?.(shown) ?? null;
  });

  $effect.pre(() => {
    explorer.graphShown = graphShown;
  });
</script>

<div class="bar row wrap">
  <ViewTabs bind:current={setup.name} />
  <div class="tools row">
    {@render view.tools?.(explorer)}
    {#if graphShown}
      <PositionsChoice content={setup} />
      <ZoomButtons />
    {/if}
  </div>
</div>

{#snippet board()}
  {#key explorer}<Board {explorer} />{/key}
  <p class="muted">
    The explanations come back when the exercise is done. To look ahead, turn to the Tree or the
    Network.
  </p>
{/snippet}

<Spoiler of={GRAPH_VIEWS[setup.name]} instead={study.exercise ? board : undefined} explained>
  {#key explorer}
    {#if view.request}
      <view.default {explorer} />
    {:else}
      {#key view}<ViewPage><view.default {explorer} /></ViewPage>{/key}
    {/if}
  {/key}
</Spoiler>

{#if graphShown}
  <GraphPane {explorer} />
  {#if explorer.replay.labelling}<ReplayBar {explorer} labelling={explorer.replay.labelling} />{/if}
{:else if wantsGraph}
  <Absent>{explorer.viewRefusal}</Absent>
{/if}

<style>
  .bar {
    gap: 0 2px;
    padding: 0 8px;
    border-bottom: 1px solid var(--border);
  }

  p {
    padding: 0 14px 10px;
    text-align: center;
  }

  .tools {
    gap: 8px;
    margin-left: auto;
  }
</style>
