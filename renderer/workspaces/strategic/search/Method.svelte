<script lang="ts">
  import { algorithmNames } from '../../../../shared/search/settings';
  import type { TreeOverview } from '../../../../shared/strategic/results';
  import type { TreeSlice } from '../../../../shared/strategic/views/tree/slice';
  import { getStudy } from '../../../study/context';
  import Segments from '../../../ui/controls/Segments.svelte';
  import MonteCarlo from './MonteCarlo.svelte';
  import Orders from './Orders.svelte';

  const { overview, slice }: { overview: TreeOverview; slice: TreeSlice | undefined } = $props();

  const { state } = getStudy().trees;
  const settings = $derived(state.search);
</script>

<Segments
  label="Algorithm"
  choices={algorithmNames(overview.hasChance)}
  current={settings.algorithm}
  onchoose={(name) => (settings.algorithm = name)}
/>
{#if settings.algorithm === 'mcts'}
  <MonteCarlo {overview} />
{:else}
  {#if settings.algorithm === 'alpha-beta'}
    <p class="muted">Finds the minimax value, but skips the moves that cannot change it.</p>
    <label class="row" title="Otherwise it cuts as soon as α ≥ β">
      <input
        type="checkbox"
        bind:checked={() => !settings.cutsOnTies, (isStrict) => (settings.cutsOnTies = !isStrict)}
      />
      Cut only when α &gt; β
    </label>
  {:else}
    <p class="muted">
      Reads every leaf. MAX takes the highest value and MIN the lowest{overview.hasChance
        ? ', and chance takes the average'
        : ''}.
    </p>
  {/if}
  {#if settings.depth !== null}
    <p>
      It stops at depth {settings.depth}.
      <button class="link" onclick={() => (state.searchTab = 'depth')}>Change the limit</button>
    </p>
  {/if}
  <Orders {slice} />
{/if}
