<script lang="ts" module>
  import { positionKey, refOf } from '../../../../../shared/graph/drawing/drawing';
  import CopyDrawing from '../../parts/CopyDrawing.svelte';
  import ValueOptions from '../../parts/ValueOptions.svelte';
  import ViewOptions from '../../parts/ViewOptions.svelte';
  import type { Explorer } from '../../state/explorer.svelte';
  import type { ViewRequest } from '../../../../../shared/graph/views';
  import NearbyTick from './NearbyTick.svelte';
  import Slicing from './state.svelte';

  export const fitsPane = true;

  export function request(explorer: Explorer): ViewRequest | null {
    const { setup, overview, walk } = explorer;
    const { aspect } = explorer.context.environment.settings;
    if (aspect === null) return null;
    // A slice lies around the start unless it is told otherwise, and is not worth asking for twice.
    const hasLeftStart = positionKey(walk.chosen) !== positionKey(overview.start);
    return {
      kind: 'network',
      seated: setup.seated && overview.seatable,
      aspect,
      centre: explorer.stateOf(Slicing).sliced && hasLeftStart ? refOf(walk.chosen) : undefined,
      nearby: setup.nearby,
    };
  }

  function asksWhoseTurn({ overview }: Explorer): boolean {
    return !overview.seated && overview.seatable;
  }

  export { tools };
</script>

<script lang="ts">
  const { explorer }: { explorer: Explorer } = $props();
</script>

<!-- A row that came only for one tick would reshape the pane, and have the network laid out twice. -->
{#snippet tools(shown: Explorer)}
  {#if asksWhoseTurn(shown)}
    <label class="row" title="Count a position with A to move and with B to move as two">
      <input
        type="checkbox"
        bind:checked={() => shown.setup.seated, (on) => (shown.setup.seated = on)}
      />
      Show whose turn it is
    </label>
  {:else}
    <NearbyTick explorer={shown} />
  {/if}
{/snippet}

<ViewOptions>
  <ValueOptions {explorer} />
  {#if asksWhoseTurn(explorer)}<NearbyTick {explorer} />{/if}
  <CopyDrawing {explorer} />
</ViewOptions>
