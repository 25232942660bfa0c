<script lang="ts" module>
  import { getStudy } from '../../../../study/context';
  import { getEnvironment } from '../../../../ui/context.svelte';
  import Absent from '../../parts/Absent.svelte';
  import CopyDrawing from '../../parts/CopyDrawing.svelte';
  import ViewOptions from '../../parts/ViewOptions.svelte';
  import type { Explorer } from '../../state/explorer.svelte';
  import { TRAP_SOURCE } from '../../state/walk.svelte';
  import type { ViewRequest } from '../../../../../shared/graph/views';
  import { showProof } from '../strategy/state.svelte';
  import TrapChoice, { pickTrap, type TrapRef } from './state.svelte';
  import { positionText } from '../../state/position-text';

  export function request(explorer: Explorer): ViewRequest | null {
    const { shown } = explorer.stateOf(TrapChoice);
    return shown && { kind: 'trap', ...shown };
  }

  export function showsGraph({ features }: Explorer): boolean {
    return features?.trapCount !== 0;
  }
</script>

<script lang="ts">
  const { explorer }: { explorer: Explorer } = $props();

  const { settings } = getEnvironment();
  const { games } = getStudy();

  const { walk, hints } = $derived(explorer);
  const shownTrap = $derived(explorer.stateOf(TrapChoice).shown);
  const elsewhere = $derived(walk.source !== TRAP_SOURCE && hints?.trapDepth === null);

  const trapNode = $derived(
    explorer.viewIsFresh
      ? explorer.painter?.view.nodes.find(({ position }) => position === shownTrap?.position)
      : undefined,
  );

  async function stepThrough({ position, side }: TrapRef): Promise<void> {
    await pickTrap(explorer, position, side);
    walk.stepTo(0);
    walk.animate();
  }

  /** The punishment against every defence is the proof from just after the slowest trap move. */
  async function showEveryDefence({ position, side }: TrapRef): Promise<void> {
    await pickTrap(explorer, position, side);
    walk.stepTo(walk.cursor + 1);
    showProof(explorer);
  }

  function pickAnother(): void {
    settings.positionPanel = true;
    games.sideTab = 'traps';
  }
</script>

{#if !showsGraph(explorer)}
  <Absent>This game has no traps: nobody who is safe can go wrong.</Absent>
{:else if shownTrap}
  <ViewOptions>
    <span>
      {#if trapNode}The trap at <strong>{positionText(explorer, trapNode)}</strong>, {trapNode.player}
        to move{/if}
    </span>
    <button class="button" onclick={() => stepThrough(shownTrap)}>Step through it</button>
    <button
      class="button"
      title="Show the punishment against every defence"
      onclick={() => showEveryDefence(shownTrap)}
    >
      Every defence
    </button>
    <button class="button" onclick={pickAnother}>Pick another</button>
    <CopyDrawing {explorer} />
    {#if elsewhere}<span class="muted small">The chosen position is no trap.</span>{/if}
  </ViewOptions>
{/if}

<style>
  strong {
    font-weight: 600;
  }
</style>
