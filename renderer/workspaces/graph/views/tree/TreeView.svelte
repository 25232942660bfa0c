<script lang="ts" module>
  import { pluralise } from '../../../../../shared/core/text';
  import CopyDrawing from '../../parts/CopyDrawing.svelte';
  import UnfoldingOptions from '../../parts/UnfoldingOptions.svelte';
  import ValueOptions from '../../parts/ValueOptions.svelte';
  import ViewOptions from '../../parts/ViewOptions.svelte';
  import type { Explorer } from '../../state/explorer.svelte';
  import type { ViewRequest } from '../../../../../shared/graph/views';
  import TreeUnfolding from './state.svelte';

  export function request(explorer: Explorer): ViewRequest {
    return explorer
      .stateOf(TreeUnfolding)
      .request(explorer.setup.layout, explorer.context.environment.settings);
  }
</script>

<script lang="ts">
  const { explorer }: { explorer: Explorer } = $props();

  const { overview } = $derived(explorer);
  const tree = $derived(explorer.stateOf(TreeUnfolding));
  const view = $derived(explorer.painter?.view);
</script>

<ViewOptions>
  <UnfoldingOptions {explorer} unfolding={tree} drawn />
  <label class="row" title="Show a position’s moves only where it first appears">
    <input
      type="checkbox"
      bind:checked={() => tree.cutRepeats ?? overview.cyclic, (on) => (tree.cutRepeats = on)}
    />
    Cut off repeats
  </label>
  {#if view?.form === 'tree'}<span class="muted">{pluralise(view.nodes.length, 'node')}</span>{/if}
  <ValueOptions {explorer} />
  <CopyDrawing {explorer} />
</ViewOptions>
