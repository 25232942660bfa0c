<script lang="ts">
  import { chartFigure } from '../../../../shared/document/figure';
  import { LIGHT } from '../../../../shared/figure/palette';
  import { drawPicture } from '../../../../shared/figure/pictures';
  import type { Inspection } from '../../../../shared/graph/results';
  import { offerFigure } from '../../../ui/context.svelte';
  import PictureView from '../../../ui/PictureView.svelte';
  import type { Explorer } from '../state/explorer.svelte';

  const { explorer, inspection }: { explorer: Explorer; inspection: Inspection } = $props();

  const { picture, moves, solved: position } = $derived(inspection);

  offerFigure('position', () =>
    chartFigure(
      { ...drawPicture(picture, 'board', LIGHT), title: position.named, key: [] },
      explorer.overview,
    ),
  );
</script>

<section class="stack" aria-label="Board">
  <PictureView {picture} board {moves} onmove={({ to }) => explorer.play(position, to)} />
  <strong>{position.named}</strong>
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
