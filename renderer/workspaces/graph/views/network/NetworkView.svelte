<script lang="ts" module>
  import { refOf } from '../../../../../shared/graph/drawing/drawing';
  import CopyDrawing from '../../parts/CopyDrawing.svelte';
  import ValueOptions from '../../parts/ValueOptions.svelte';
  import ViewOptions from '../../parts/ViewOptions.svelte';
  import type { Explorer } from '../../state/explorer.svelte';
  import type { ViewRequest } from '../../../../../shared/graph/views';
  import Slicing from './state.svelte';

  export const fitsPane = true;

  export function request(explorer: Explorer): ViewRequest | null {
    const { setup, overview, walk } = explorer;
    const { aspect } = explorer.context.environment.settings;
    if (aspect === null) return null;
    return {
      kind: 'network',
      seated: setup.seated && overview.seatable,
      aspect,
      centre: explorer.stateOf(Slicing).sliced ? refOf(walk.chosen) : undefined,
      nearby: setup.nearby,
    };
  }

  export { tools };
</script>

<script lang="ts">
  const { explorer }: { explorer: Explorer } = $props();

  const { setup } = $derived(explorer);
  const view = $derived(explorer.painter?.view);
</script>

{#snippet tools(shown: Explorer)}
  {#if !shown.overview.seated && shown.overview.seatable}
    <label class="row" title="Count a position with A to move and with B to move as two">
      <input
        type="checkbox"
        bind:checked={() => shown.setup.seated, (on) => (shown.setup.seated = on)}
      />
      Show whose turn it is
    </label>
  {/if}
{/snippet}

<ViewOptions>
  <ValueOptions {explorer} />
  {#if view?.kind === 'network' && view.optional}
    <label class="row" title="Show only the positions near the chosen one">
      <input
        type="checkbox"
        bind:checked={() => setup.nearby ?? view.slice, (on) => (setup.nearby = on)}
      />Nearby only
    </label>
  {/if}
  <CopyDrawing {explorer} />
</ViewOptions>
