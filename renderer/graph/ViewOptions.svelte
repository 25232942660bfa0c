<script lang="ts">
  import { spotKey } from '../../shared/view/types';
  import NumberField from '../controls/NumberField.svelte';
  import type { Explorer } from '../state/explorer.svelte';
  import { EVERY_GENERATION } from '../state/unfolding.svelte';
  import { counted } from '../../shared/model/words';

  const { explorer }: { explorer: Explorer } = $props();

  const tree = $derived(explorer.tree);
  const view = $derived(explorer.painter?.view);

  function show(generations: number): void {
    const { walk } = explorer;
    const length = tree.rootStep + generations;
    if (walk.line.length > length) {
      walk.go({ line: walk.line.slice(0, length), cursor: Math.min(walk.cursor, length - 1) });
    }
    tree.showGenerations(generations);
  }
</script>

<NumberField
  label="Generations"
  value={view?.generations ?? 1}
  least={1}
  most={999}
  onchange={show}
/>
<button
  class="button"
  onclick={() => {
    show(EVERY_GENERATION);
  }}
>
  Unfold all
</button>
<button
  class="button"
  title="Grow the tree from the chosen position"
  disabled={spotKey(tree.root) === spotKey(explorer.walk.spot)}
  onclick={() => {
    tree.rootAt(explorer.walk.spot);
  }}
>
  Root here
</button>
{#if tree.rootStep > 0}
  <button
    class="button"
    onclick={() => {
      tree.rootAt(null);
    }}
  >
    Whole tree
  </button>
{/if}
<label class="row" title="Show a position’s moves only where it first appears">
  <input
    type="checkbox"
    bind:checked={() => tree.cutRepeats ?? explorer.overview.cyclic, (on) => (tree.cutRepeats = on)}
  />
  Cut off repeats
</label>
{#if view?.form === 'tree'}<span class="muted">{counted(view.nodes.length, 'node')}</span>{/if}
