<script lang="ts">
  import { pluralise } from '../../../../shared/core/text';
  import { positionKey } from '../../../../shared/graph/views/view';
  import { wins } from '../../../../shared/graph/views/verdict';
  import CopyTable from '../../../ui/CopyTable.svelte';
  import NumberField from '../../../ui/NumberField.svelte';
  import SideSelect from '../../../ui/SideSelect.svelte';
  import type { Explorer } from '../state/explorer.svelte';
  import { pickTrap } from '../state/navigation';
  import { onScreen } from '../../../core/on-screen.svelte';
  import { settings } from '../../../core/settings.svelte';
  import { EVERY_GENERATION, type Unfolding } from '../state/unfolding.svelte';
  import ValueOptions from './ValueOptions.svelte';

  const { explorer }: { explorer: Explorer } = $props();

  const { tree, strategy, walk, overview } = $derived(explorer);
  const { setup } = $derived(settings);
  const view = $derived(explorer.painter?.view);
  const valued = $derived(
    ['network', 'tree', 'table'].includes(setup.name) ||
      (setup.name === 'strategy' && !setup.strategyAsTable),
  );

  function unfoldTo(unfolding: Unfolding, generations: number): void {
    walk.cutTo(unfolding.rootStep + generations);
    unfolding.showGenerations(generations);
    if (generations === EVERY_GENERATION) onScreen.camera?.fit();
  }

  async function stepThrough(position: string): Promise<void> {
    await pickTrap(explorer, position);
    walk.stepTo(0);
    walk.animate();
  }
</script>

{#snippet arrangement(unfolding: Unfolding, arranged: boolean)}
  {#if arranged}
    <button class="button" onclick={() => unfoldTo(unfolding, EVERY_GENERATION)}>Unfold all</button>
    <select class="field" aria-label="Arrangement" bind:value={setup.layout}>
      <option value="right">Left to right</option>
      <option value="down">Top down</option>
      <option value="sheet">Spreadsheet</option>
    </select>
  {/if}
  {#if positionKey(unfolding.root) !== positionKey(walk.spot) || unfolding.rootStep === 0}
    <button
      class="button"
      title="Start from the chosen position"
      disabled={positionKey(unfolding.root) === positionKey(walk.spot)}
      onclick={() => unfolding.rootAt(walk.spot)}
    >
      Root here
    </button>
  {/if}
  {#if unfolding.rootStep > 0}
    <button class="button" onclick={() => unfolding.rootAt(null)}>Whole tree</button>
  {/if}
{/snippet}

<div class="options row wrap">
  {#if setup.name === 'tree'}
    <NumberField
      label="Unfold to"
      hint="The generation to unfold every branch to"
      value={view?.generations ?? 1}
      least={1}
      most={999}
      onchange={(generations) => unfoldTo(tree, generations)}
    />
    {@render arrangement(tree, true)}
    <label class="row" title="Show a position’s moves only where it first appears">
      <input
        type="checkbox"
        bind:checked={() => tree.cutRepeats ?? overview.cyclic, (on) => (tree.cutRepeats = on)}
      />
      Cut off repeats
    </label>
    {#if view?.form === 'tree'}<span class="muted">
        {pluralise(view.nodes.length, 'node')}
      </span>{/if}
  {:else if setup.name === 'strategy'}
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
    {@render arrangement(strategy, !setup.strategyAsTable)}
  {:else if setup.name === 'trap' && explorer.shownTrap !== null}
    {const position = $derived(explorer.shownTrap)}
    <span>The trap at <strong>{position}</strong></span>
    <button class="button" onclick={() => stepThrough(position)}>Step through it</button>
    <button
      class="button"
      onclick={() => {
        settings.positionPanel = true;
        settings.sideTab = 'traps';
      }}
    >
      Pick another
    </button>
  {/if}
  {#if setup.name === 'table' && (!explorer.untabled || explorer.heatMap || setup.census)}
    <label class="row" title="Every position, counted by outcome and distance">
      <input type="checkbox" bind:checked={setup.census} />Overview
    </label>
  {:else if setup.name === 'table'}
    <span class="muted">{explorer.viewRefusal} Here is an overview.</span>
  {/if}
  {#if (overview.impartial || overview.partizan) && valued && !explorer.match.concealed && !explorer.census && (explorer.heatMap || explorer.viewRefusal === undefined)}<ValueOptions
      {explorer}
    />{/if}
  {#if setup.name === 'network' && view?.optional}
    <label class="row" title="Show only the positions near the chosen one">
      <input
        type="checkbox"
        bind:checked={() => explorer.nearby ?? view.slice, (on) => (explorer.nearby = on)}
      />Nearby only
    </label>
  {/if}
  {#if view?.table && !explorer.census && explorer.viewIsFresh && !explorer.replay.labelling && onScreen.camera}
    <CopyTable name="the table" table={view.table} />
  {/if}
  {#if setup.name === 'table' && view?.form === 'table' && !explorer.heatMap && !explorer.census}
    <span class="muted small note">{view.note}</span>
  {/if}
</div>

<style>
  .options {
    gap: 4px 10px;
    padding: 6px 14px;
    border-bottom: 1px solid var(--border);
  }

  .options:not(:has(*)) {
    display: none;
  }

  .note {
    flex: 1 1 320px;
  }

  strong {
    font-weight: 600;
  }
</style>
