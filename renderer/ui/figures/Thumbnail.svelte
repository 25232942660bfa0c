<script lang="ts">
  import { drawPicture } from '../../../shared/figure/pictures';
  import type { Picture } from '../../../shared/figure/pictures/picture';
  import { getTheme } from '../theme';
  import Shapes from './Shapes.svelte';

  /** A picture with no more shapes than this is always drawn, so that it is never blank for a frame. */
  const FEW_SHAPES = 50;

  interface Props {
    picture: Picture;
    /** The position's text, which it stands in for. */
    name: string;
    /** In a long list: whether a detailed picture is drawn only while it is in sight. */
    lazy?: boolean;
  }

  const { picture, name, lazy = false }: Props = $props();

  const theme = getTheme();

  const { width, height, shapes } = $derived(drawPicture(picture, 'small', theme.palette));
  const waitsForSight = $derived(lazy && shapes.length > FEW_SHAPES);
  let isInSight = $state(false);

  function watchSight(element: Element): () => void {
    const observer = new IntersectionObserver((entries) => {
      isInSight = entries[entries.length - 1].isIntersecting;
    });
    observer.observe(element);
    return () => observer.disconnect();
  }
</script>

<svg
  class="thumbnail"
  role="img"
  aria-label={name}
  viewBox="0 0 {width} {height}"
  {width}
  {height}
  {@attach waitsForSight && watchSight}
>
  <title>{name}</title>
  {#if isInSight || !waitsForSight}<Shapes {shapes} />{/if}
</svg>

<style>
  svg {
    min-width: 0;
    max-width: 60%;
    vertical-align: middle;
  }
</style>
