<!-- A picture that moves from one position to the next. It goes inside an <svg>. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import { drawPicture } from '../../../shared/figure/pictures';
  import type { PictureScale } from '../../../shared/figure/pictures/drawing';
  import { layersBetween, MOTION_TIME, type Layer } from '../../../shared/figure/pictures/motion';
  import type { Picture } from '../../../shared/figure/pictures/picture';
  import { getEnvironment } from '../context.svelte';
  import Shapes from './Shapes.svelte';

  const { picture, scale }: { picture: Picture; scale: PictureScale } = $props();

  const { settings } = getEnvironment();

  /** A fresh copy of the same picture must not cut its motion short. */
  const content = $derived(JSON.stringify(picture));
  let last: { picture: Picture; content: string } | undefined;

  const layers: Layer[] = $derived.by(() => {
    const shown = untrack(() => picture);
    const previous = last;
    last = { picture: shown, content };
    if (previous && previous.content !== content && !prefersReducedMotion.current)
      return layersBetween(previous.picture, shown, scale, settings.palette);
    return [{ motion: 'still', shapes: drawPicture(shown, scale, settings.palette).shapes }];
  });
</script>

{#key layers}
  {#each layers as { motion, offset, shapes }, index (index)}
    <g
      class={motion}
      style:--offset={offset && `${offset.x}px ${offset.y}px`}
      style:animation-duration="{MOTION_TIME}ms"
    >
      <Shapes {shapes} />
    </g>
  {/each}
{/key}

<style>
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
