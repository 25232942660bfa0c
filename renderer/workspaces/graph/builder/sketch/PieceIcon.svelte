<script lang="ts">
  import type { Side } from '../../../../../shared/core/players';
  import type { BoardLayout } from '../../../../../shared/figure/pictures/board/layout';
  import {
    drawLine,
    inkOf,
    PIECE_DRAWERS,
  } from '../../../../../shared/figure/pictures/board/pieces';
  import { getEnvironment } from '../../../../ui/context.svelte';
  import Shapes from '../../../../ui/figures/Shapes.svelte';

  const SIZE = 20;

  /** A shared piece has no owner. */
  const { owner, layout }: { owner: Side | null; layout: BoardLayout } = $props();

  const { settings } = getEnvironment();

  const shapes = $derived.by(() => {
    const { palette } = settings;
    if (layout.form === 'lines')
      return drawLine(
        [
          { x: -6, y: 6 },
          { x: 6, y: -6 },
        ],
        4,
        owner,
        palette,
      );
    return PIECE_DRAWERS[layout.pieces]({ x: 0, y: 0 }, SIZE, owner, inkOf(owner, palette));
  });
</script>

<svg
  class="fixed"
  width={SIZE}
  height={SIZE}
  viewBox="{-SIZE / 2} {-SIZE / 2} {SIZE} {SIZE}"
  aria-hidden="true"
>
  <Shapes {shapes} />
</svg>
