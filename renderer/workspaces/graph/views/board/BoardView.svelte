<script lang="ts" module>
  import { isBoard } from '../../../../../shared/figure/node-picture';
  import { pictureSize } from '../../../../../shared/figure/pictures';
  import { refOf } from '../../../../../shared/graph/drawing/drawing';
  import type { ViewRequest } from '../../../../../shared/graph/views';
  import type { Explorer } from '../../state/explorer.svelte';
  import Board from './Board.svelte';
  import Neighbourhood from './Neighbourhood.svelte';
  import BoardState from './state.svelte';

  /** A picture that is so much wider than high has the neighbourhood under it, and not beside it. */
  const WIDE = 1.45;

  export function request(explorer: Explorer): ViewRequest | null {
    const { room, previous } = explorer.stateOf(BoardState);
    if (!room) return null;
    // A line that has turned the board is drawn as it was played, so its inspection comes first.
    const { inspection } = explorer;
    const symmetries =
      explorer.overview.symmetry && inspection?.symmetry !== undefined
        ? { at: inspection.symmetry, from: inspection.lastMove?.symmetry }
        : undefined;
    const at = symmetries && inspection ? inspection : explorer.walk.chosen;
    return {
      kind: 'board',
      at: refOf(at),
      symmetries,
      from: previous && refOf(previous),
      room,
    };
  }

  /** It draws the neighbourhood itself, small. */
  export function showsGraph(): boolean {
    return false;
  }
</script>

<script lang="ts">
  const { explorer }: { explorer: Explorer } = $props();

  const picture = $derived(explorer.inspection?.picture);
</script>

{#if picture}
  {const size = $derived(pictureSize(picture, 'board'))}
  {const wide = $derived(size.width > WIDE * size.height)}
  <div class={['view', { wide, pictured: isBoard(picture) }]}>
    <Board {explorer} />
    <div class="near"><Neighbourhood {explorer} {wide} /></div>
  </div>
{/if}

<style>
  .view {
    display: flex;
    flex: 1;
    min-height: 0;
  }

  .near {
    display: flex;
    flex: 0 0 clamp(170px, 27%, 320px);
    border-left: 1px solid var(--border);
  }

  .wide {
    flex-direction: column;
  }

  .wide .near {
    flex-basis: clamp(116px, 20%, 200px);
    border-top: 1px solid var(--border);
    border-left: 0;
  }

  /* Two ranks of pictures need more height than two of text. */
  .wide.pictured .near {
    min-height: 150px;
  }
</style>
