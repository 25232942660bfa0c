<!-- A position, or the parts of a sum side by side. A move can be played on them. -->
<script lang="ts">
  import { drawPicture } from '../../../shared/figure/pictures';
  import type { Frame, OfferedMove } from '../../../shared/lessons/subject';
  import PictureView from '../../ui/figures/PictureView.svelte';
  import { getTheme } from '../../ui/theme';

  interface Props {
    frames: Frame[];
    /** Those that can be played now. */
    moves: OfferedMove[];
    /** A move to draw on its picture. */
    marked?: OfferedMove;
    onmove: (move: OfferedMove) => void;
  }

  const { frames, moves, marked, onmove }: Props = $props();

  /** A picture is enlarged until it meets either of these. The height is in pixels. */
  const ALONE = { zoom: 2, height: 300 };
  const AMONG_OTHERS = { zoom: 1.6, height: 220 };

  const theme = getTheme();

  function widthOf({ picture }: Frame): number {
    const most = frames.length === 1 ? ALONE : AMONG_OTHERS;
    const { width, height } = drawPicture(picture, 'large', theme.palette);
    if (picture.kind === 'text') return width;
    return width * Math.min(most.zoom, most.height / height);
  }
</script>

<div class="frames">
  {#each frames as frame, index (index)}
    {const nextMove = $derived(marked?.frame === index ? marked.gestures.at(0) : undefined)}
    {const own = $derived(moves.filter((move) => move.frame === index))}
    <figure class="stack" style:--width="{widthOf(frame)}px">
      <PictureView picture={{ ...frame.picture, nextMove }} board={false} moves={own} {onmove} />
      <figcaption>{frame.caption}</figcaption>
    </figure>
  {/each}
</div>

<style>
  .frames {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    justify-content: center;
    gap: 16px 32px;
    padding-block: 6px;
  }

  figure {
    max-width: 100%;
  }

  .frames figure > :global(svg) {
    align-self: center;
    width: var(--width);
    max-width: 100%;
    max-height: none;
  }

  /* The choice between moves that are made alike must not move the pictures about. */
  .frames figure > :global(div) {
    contain: inline-size;
    max-height: none;
  }

  .frames figure :global(.button) {
    flex: initial;
    white-space: normal;
  }

  figcaption {
    font-weight: 500;
    text-align: center;
  }
</style>
