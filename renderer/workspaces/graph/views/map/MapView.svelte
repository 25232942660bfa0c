<script lang="ts" module>
  import { LIMITS } from '../../../../../shared/core/limits';
  import { USUAL_ASPECT } from '../../../../core/settings.svelte';
  import { getStudy } from '../../../../study/context';
  import { getEnvironment } from '../../../../ui/context.svelte';
  import CopyDrawing from '../../parts/CopyDrawing.svelte';
  import ViewOptions from '../../parts/ViewOptions.svelte';
  import type { Explorer } from '../../state/explorer.svelte';
  import type { ViewRequest } from '../../../../../shared/graph/views';
  import MapTraps from './state.svelte';

  export const fitsPane = true;

  export function tickedTraps(explorer: Explorer): MapTraps {
    return explorer.stateOf(MapTraps);
  }

  export function request(explorer: Explorer): ViewRequest {
    const aspect = explorer.context.environment.settings.aspect ?? USUAL_ASPECT;
    return { kind: 'map', aspect, traps: tickedTraps(explorer).picked };
  }
</script>

<script lang="ts">
  const { explorer }: { explorer: Explorer } = $props();

  const { settings } = getEnvironment();
  const { games } = getStudy();

  const { hints } = $derived(explorer);
  const traps = $derived(tickedTraps(explorer));
  const trap = $derived(hints && hints.trapDepth !== null ? hints.solved : null);
  const mapped = $derived(trap !== null && traps.has(trap.position));
  const hindrance = $derived.by(() => {
    if (!trap) return 'The chosen position is no trap.';
    return mapped || !traps.isFull ? null : `A map holds up to ${LIMITS.pickedTraps} traps.`;
  });

  function showTraps(): void {
    settings.positionPanel = true;
    games.sideTab = 'traps';
  }
</script>

<ViewOptions>
  {#if explorer.features?.trapCount !== 0}
    <button class="button" onclick={showTraps}>Pick traps</button>
    <button
      class="button"
      disabled={hindrance !== null}
      title={hindrance}
      onclick={() => trap && traps.toggle(trap.position, trap.named)}
    >
      {mapped ? 'Remove the chosen trap' : 'Add the chosen trap'}
    </button>
  {/if}
  {#if traps.picked}
    <button class="button" onclick={() => (traps.picked = undefined)}>Default traps</button>
  {/if}
  <CopyDrawing {explorer} />
</ViewOptions>
