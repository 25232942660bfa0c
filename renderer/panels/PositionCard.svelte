<script lang="ts">
  import type { Inspection } from '../../shared/results';
  import { toneOf } from '../../shared/view/types';
  import { spotVerdict } from '../../shared/view/verdict';
  import Badge from '../controls/Badge.svelte';
  import type { Explorer } from '../state/explorer.svelte';
  import PictureView from './PictureView.svelte';

  const { explorer, inspection }: { explorer: Explorer; inspection: Inspection } = $props();

  const { spot, moves, certain, trapDepth } = $derived(inspection);
  const over = $derived(moves.length === 0);
  const how = $derived.by(() => {
    if (over) return 'No moves are left.';
    if (spot.winner === null) return 'Neither side can force a win.';
    return certain ? 'Certain, whatever anyone plays.' : 'By choice: only with the right moves.';
  });
</script>

<section class="stack" aria-label="Chosen position" aria-live="polite">
  <PictureView picture={inspection.picture} />
  <div>
    <h2>{spot.named}</h2>
    <p class="row wrap">
      <Badge
        tone={toneOf(spot, explorer.colouring)}
        text={spotVerdict(spot, explorer.overview.sides, over)}
      />
      {#if trapDepth !== null}<Badge tone="trap" text="Trap, depth {trapDepth}" />{/if}
    </p>
    <p class="muted small">{how}</p>
  </div>
</section>

<style>
  section {
    gap: 4px;
    padding: 6px 18px 4px;
    text-align: center;
  }

  h2 {
    font-size: 15px;
    font-weight: 600;
  }

  .row {
    justify-content: center;
    margin: 3px 0;
  }
</style>
