<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import SquarePlus from '@lucide/svelte/icons/square-plus';
  import Star from '@lucide/svelte/icons/star';
  import { abridge, formatCount } from '../../../../shared/core/text';
  import type { Inspection } from '../../../../shared/graph/results';
  import { toneOf } from '../../../../shared/graph/views/view';
  import { positionVerdict } from '../../../../shared/graph/views/verdict';
  import Badge from '../../../ui/Badge.svelte';
  import Glossed from '../../../ui/Glossed.svelte';
  import IconButton from '../../../ui/IconButton.svelte';
  import type { Explorer } from '../state/explorer.svelte';
  import { notebook } from '../state/notebook.svelte';
  import { sums } from '../../values/state/workspace.svelte';
  import PictureView from '../../../ui/PictureView.svelte';

  const { explorer, inspection }: { explorer: Explorer; inspection: Inspection } = $props();

  const { spot, moves, certain, trapDepth, expression } = $derived(inspection);
  const { match } = $derived(explorer);
  const over = $derived(moves.length === 0);
  const how = $derived.by(() => {
    if (over) return 'No moves are left.';
    if (spot.winner === null) return 'Neither side can force a win.';
    return certain ? 'Certain, whatever anyone plays.' : 'By choice: only with the right moves.';
  });
</script>

<section class="stack" aria-label="Chosen position" aria-live="polite">
  <PictureView
    picture={inspection.picture}
    board={match.active}
    moves={match.computersTurn ? [] : moves}
    onmove={({ to }) => explorer.play(spot, to)}
  />
  <div>
    <h2 class="row">
      {spot.named}
      <IconButton
        icon={Star}
        command="bookmark"
        pressed={notebook.at(explorer.choice, spot.position)?.bookmarked ?? false}
      />
      {#if spot.position !== explorer.overview.start.position && !match.active && !match.concealed}
        <IconButton
          icon={Flag}
          label="Solve from here"
          onclick={() => explorer.solveFrom(spot.named)}
        />
      {/if}
      {#if expression !== null && !match.concealed}
        <IconButton
          icon={SquarePlus}
          label="Add to the sum"
          onclick={() => sums.add(expression, explorer.choice)}
        />
      {/if}
    </h2>
    {#if !explorer.concealed}
      <p class="row wrap">
        <Badge
          linked
          tone={toneOf(spot, explorer.colouring)}
          text={positionVerdict(spot, explorer.overview.sides, over)}
        />
        {#if spot.grundy !== null}<Badge
            linked
            tone="draw"
            text="Grundy value {spot.grundy}"
          />{/if}
        {#if spot.value !== undefined}<Badge
            linked
            tone="draw"
            text="Value {abridge(spot.value, 30)}"
          />{/if}
        {#if trapDepth !== null}<Badge
            linked
            tone="trap"
            text="Trap, depth {formatCount(trapDepth)}"
          />{/if}
      </p>
      <p class="muted small"><Glossed text={how} /></p>
    {/if}
  </div>
</section>

<style>
  section {
    gap: 4px;
    padding: 6px 18px 4px;
    text-align: center;
  }

  h2.row {
    gap: 2px;
    margin: -4px 0 -2px 30px;
    font-size: 15px;
    overflow-wrap: anywhere;
  }

  h2 :global([aria-pressed='true'] svg) {
    fill: var(--walked);
  }

  .row {
    justify-content: center;
    margin: 3px 0;
  }
</style>
