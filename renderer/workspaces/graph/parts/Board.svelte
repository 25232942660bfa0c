<script lang="ts">
  import { chartFigure } from '../../../../shared/document/figure';
  import { LIGHT } from '../../../../shared/figure/palette';
  import { drawPicture } from '../../../../shared/figure/pictures';
  import { offerNeutralFigure } from '../../../ui/context.svelte';
  import PictureView from '../../../ui/figures/PictureView.svelte';
  import type { Explorer } from '../state/explorer.svelte';
  import type { ShownPosition } from '../state/shown-position';

  const { explorer, inspection }: { explorer: Explorer; inspection: ShownPosition } = $props();

  const { picture, moves, named } = $derived(inspection);

  offerNeutralFigure('position', () =>
    chartFigure(
      { ...drawPicture(picture, 'board', LIGHT), title: named, key: [] },
      explorer.overview,
    ),
  );
</script>

<section class="stack" aria-label="Board">
  <PictureView {picture} board {moves} onmove={(move) => explorer.makeMove(move)} />
  <strong>{named}</strong>
  <p class="muted small">
    The explanations come back when the exercise is done. To look ahead, press See for the Tree or
    the Network.
  </p>
</section>

<style>
  section {
    width: min(680px, 90%);
    margin: auto;
    text-align: center;
  }

  section :global(svg) {
    max-height: max(240px, 52vh);
  }

  strong {
    font-size: 16px;
  }
</style>
