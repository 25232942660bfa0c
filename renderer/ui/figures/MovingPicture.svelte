<!-- A picture that moves from one position to the next. It goes inside an <svg>. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import type { Point } from '../../../shared/figure/geometry';
  import { drawPicture } from '../../../shared/figure/pictures';
  import type { PictureScale } from '../../../shared/figure/pictures/drawing';
  import {
    layersBetween,
    MOTION_TIME,
    pieceOn,
    type Layer,
  } from '../../../shared/figure/pictures/motion';
  import type { Picture } from '../../../shared/figure/pictures/picture';
  import { getTheme } from '../theme';
  import Shapes from './Shapes.svelte';

  interface Props {
    picture: Picture;
    scale: PictureScale;
    /** The part whose piece is being dragged, and how far it has been. */
    held?: { part: string; offset: Point };
  }

  const { picture, scale, held }: Props = $props();

  const theme = getTheme();

  /** A fresh copy of the same picture must not cut its motion short. */
  const content = $derived(JSON.stringify(picture));
  let last: { picture: Picture; content: string } | undefined;

  const layers: Layer[] = $derived.by(() => {
    const shown = untrack(() => picture);
    const previous = last;
    last = { picture: shown, content };
    if (previous && previous.content !== content && !prefersReducedMotion.current)
      return layersBetween(previous.picture, shown, scale, theme.palette);
    return [{ motion: 'still', shapes: drawPicture(shown, scale, theme.palette).shapes }];
  });

  const heldPart = $derived(held?.part);
  const lifted = $derived.by(() => {
    if (heldPart === undefined) return undefined;
    const { shapes, parts } = drawPicture(picture, scale, theme.palette);
    const part = parts.find(({ id }) => id === heldPart);
    const piece = part ? pieceOn(shapes, part) : [];
    return { piece, rest: shapes.filter((shape) => !piece.includes(shape)) };
  });
</script>

{#key layers}
  {#each layers as { motion, offset, shapes }, index (index)}
    <g
      class={[motion, { covered: lifted }]}
      style:--offset={offset && `${offset.x}px ${offset.y}px`}
      style:animation-duration="{MOTION_TIME}ms"
    >
      <Shapes {shapes} />
    </g>
  {/each}
{/key}
{#if held && lifted}
  <Shapes shapes={lifted.rest} />
  <g class="held" transform="translate({held.offset.x} {held.offset.y})">
    <Shapes shapes={lifted.piece} />
  </g>
{/if}

<style>
  /* They stay in the page, or they would move again when the piece is put back. */
  .covered {
    visibility: hidden;
  }

  .held {
    pointer-events: none;
  }

  .appear {
    animation: appear ease-out;
  }

  .vanish {
    visibility: hidden;
    animation: vanish ease-out;
  }

  .slide {
    animation: slide ease-in-out;
  }

  .strike {
    animation: strike ease-in-out;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }

  @keyframes vanish {
    from {
      visibility: visible;
    }

    to {
      opacity: 0;
    }
  }

  @keyframes slide {
    from {
      translate: var(--offset);
    }
  }

  @keyframes strike {
    50% {
      translate: var(--offset);
    }
  }
</style>
